/* The options that a run was given, and which of them it has read. */
#ifndef LITCUBE_BASE_GIVEN_H
#define LITCUBE_BASE_GIVEN_H

#include "base/report.h"

/* A list of these ends with one that has no name. A NULL list is empty. */
typedef struct {
    const char *name;  /* without its dashes */
    const char *needs; /* what it takes to have an effect; NULL once it has had one */
    bool is_typed;     /* and not from a preset, of whose settings nobody is warned */
} GivenOption;

bool given_has(const GivenOption *list, const char *name);

/* Says that the option's value is used. Not for worker threads. */
void given_heed(GivenOption *list, const char *name);

/* Says that this run has no use for an option that usually counts, and what it would take. */
void given_ignore(GivenOption *list, const char *name, const char *needs);

/* Warns once of each option that was never heeded. */
void given_report_unheeded(GivenOption *list, Report *report);

#endif
