#ifndef LITCUBE_CLI_PRINT_H
#define LITCUBE_CLI_PRINT_H

#include "base/buffer.h"

/* Writes to standard output. A failed buffer, a closed pipe or a full disk is an error. */
bool print_text(const Buffer *text, Error *error);

#endif
