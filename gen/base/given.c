#include "base/given.h"

#include <string.h>

bool given_has(const GivenOption *list, const char *name) {
    for (; list && list->name; list++)
        if (strcmp(list->name, name) == 0)
            return true;
    return false;
}

void given_ignore(GivenOption *list, const char *name, const char *needs) {
    for (; list && list->name; list++)
        if (strcmp(list->name, name) == 0)
            list->needs = needs;
}

void given_heed(GivenOption *list, const char *name) {
    given_ignore(list, name, NULL);
}

void given_report_unheeded(GivenOption *list, Report *report) {
    for (; list && list->name; list++)
        if (list->needs && list->is_typed) {
            report_line(report, "warning: --%s had no effect: it needs %s", list->name,
                        list->needs);
            given_heed(list, list->name);
        }
}
