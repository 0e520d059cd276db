#ifndef LITCUBE_CLI_HELP_H
#define LITCUBE_CLI_HELP_H

#include "options/command.h"

void help_overview(Buffer *out);
void help_command(Buffer *out, const Command *command);

#endif
