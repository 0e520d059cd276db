/* The reference text that the manual page and docs/options.md share. */
#ifndef LITCUBE_MANUAL_REFERENCE_H
#define LITCUBE_MANUAL_REFERENCE_H

#include "base/buffer.h"

/* How one format writes each part. The text that it gets is plain. */
typedef struct {
    void (*section)(Buffer *out, const char *title);
    void (*heading)(Buffer *out, const char *title);
    void (*paragraph)(Buffer *out, const char *text);
    void (*code)(Buffer *out, const char *lines);
    const char *table_start, *table_end;
    void (*row)(Buffer *out, const char *usage, const char *fallback, const char *help);
} Typesetter;

void reference_write(Buffer *out, const Typesetter *set);

#endif
