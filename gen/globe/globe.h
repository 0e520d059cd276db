/* A round planet. */
#ifndef LITCUBE_GLOBE_GLOBE_H
#define LITCUBE_GLOBE_GLOBE_H

#include "options/command.h"

extern const Command globe_command;

#endif
