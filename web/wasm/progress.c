/* For a host that listens, progress is passed on as it comes, in place of the terminal's bar. The
 * linker's --wrap sends the program's calls here. */
#include "cli/progress.h"
#include "host.h"

ProgressListener *__real_progress_start(ProgressLine *progress);
void __real_progress_stop(ProgressLine *progress);

enum { STEPS = 1000 };

static void pass_on(ProgressListener *listener, const char *task, double share) {
    if (task)
        host_call("progress", (intptr_t)task, (intptr_t)(share * STEPS), STEPS);
}

ProgressListener *__wrap_progress_start(ProgressLine *progress) {
    if (!host_call("hearsProgress", 0, 0, 0))
        return __real_progress_start(progress);
    progress->listener = (ProgressListener){pass_on};
    return &progress->listener;
}

void __wrap_progress_stop(ProgressLine *progress) {
    if (!host_call("hearsProgress", 0, 0, 0))
        __real_progress_stop(progress);
}
