#include "cli/progress.h"

#include <stdio.h>
#include <string.h>

/* Each call is one write, so threads do not garble it. */
void progress_show(const char *task, double share) {
    static const char done[] = "##############################";
    int width = (int)strlen(done);
    fprintf(stderr, "\rlitcube: %s [%-*.*s] %3d%%", task, width, (int)(share * width), done,
            (int)(share * 100));
}

void progress_clear(void) {
    fputs("\r\033[K", stderr);
}
