#ifndef LITCUBE_CLI_COMMANDS_H
#define LITCUBE_CLI_COMMANDS_H

#include "options/command.h"

/* In the order that --help lists them. The last is NULL. */
extern const Command *const COMMANDS[];

#endif
