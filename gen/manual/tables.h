/* Every command and option, in each form that is installed or committed. */
#ifndef LITCUBE_MANUAL_TABLES_H
#define LITCUBE_MANUAL_TABLES_H

#include "base/buffer.h"

void tables_man(Buffer *out);
void tables_markdown(Buffer *out);
void tables_bash(Buffer *out);
void tables_zsh(Buffer *out);
void tables_json(Buffer *out);

#endif
