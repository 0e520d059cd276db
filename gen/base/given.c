#include "base/given.h"

#include <string.h>

bool given_has(const GivenOption *list, const char *name) {
    for (; list && list->name; list++)
        if (strcmp(list->name, name) == 0)
            return true;
    return false;
}

void given_heed(GivenOption *list, const char *name) {
    for (; list && list->name; list++)
        if (strcmp(list->name, name) == 0)
            list->needs = NULL;
}

void given_report_unheeded(GivenOption *list, Report *report) {
    for (; list && list->name; list++)
        if (list->needs) {
            report_line(report, "warning: --%s had no effect: it needs %s", list->name,
                        list->needs);
            given_heed(list, list->name);
        }
}
