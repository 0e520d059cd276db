#ifndef LITCUBE_CLI_CHECK_H
#define LITCUBE_CLI_CHECK_H

#include "options/command.h"

extern const Command check_command;

#endif
