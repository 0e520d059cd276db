/* The calc command: a transformed vector, as CSS or MathML. */
#ifndef LITCUBE_CALC_CALC_H
#define LITCUBE_CALC_CALC_H

#include "options/command.h"

extern const Command calc_command;

#endif
