/* A progress bar on standard error. */
#ifndef LITCUBE_CLI_PROGRESS_H
#define LITCUBE_CLI_PROGRESS_H

void progress_show(const char *task, double share);
void progress_clear(void);

#endif
