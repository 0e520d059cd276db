#include "cli/check.h"

#include "validate/validate.h"

#include <stdint.h>
#include <stdio.h>

/* Every file is checked. The last problem is the command's error, and the others are printed here.
 */
static bool run(const Request *request, void *own, Report *report, Error *error) {
    (void)own;
    bool ok = true;
    for (size_t i = 0; i < request->input_count; i++) {
        Error problem;
        report_progress(report, "checking",
                        i > 0 ? (double)i / (double)request->input_count : SHARE_UNKNOWN);
        if (validate_file(request->inputs[i], &problem)) {
            report_line(report, "%s is valid", request->inputs[i]);
            continue;
        }
        report_progress(report, NULL, 0);
        if (!ok)
            fprintf(stderr, "litcube: %s\n", error->message);
        *error = problem;
        ok = false;
    }
    return ok;
}

const Command check_command = {
    .name = "check",
    .operands = "FILE...",
    .summary = "validate pages, as every command does before it writes",
    .description =
        "Checks that each page or fragment is well-formed as both HTML and XML, is valid, "
        "holds no script, has its alt text and unique ids, and names only files that exist.",
    .examples = (const char *const[]){"litcube check earth.html", NULL},
    .least_inputs = 1,
    .most_inputs = SIZE_MAX,
    .run = run};
