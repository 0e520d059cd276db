/* Changes several files together or not at all.
 *
 * New content goes to temporary files, and is renamed into place once all of it is written.
 * Ctrl-C and SIGTERM are held back meanwhile, and cancel the commit. The temporary files of
 * a run that is killed are removed by the next one that writes the same file or folder. */
#ifndef LITCUBE_BASE_TRANSACTION_H
#define LITCUBE_BASE_TRANSACTION_H

#include "base/arena.h"
#include "base/report.h"

#include <signal.h>

typedef struct Change Change;

typedef struct {
    Arena arena;
    const Report *report; /* its inputs are never replaced */
    const char *folder;   /* the one that was taken, with its links followed */
    Change *newest;
    unsigned serial;
    sigset_t signals_before;
} Transaction;

void transaction_init(Transaction *transaction, const Report *report);

/* Undoes whatever was not committed. */
void transaction_free(Transaction *transaction);

/* Makes the folder if need be, and waits until no other run has it. It is held until the free. */
bool transaction_take_folder(Transaction *transaction, const char *path, Error *error);

/* A NULL path is standard output. For that, a pipe or a descriptor, `content` must outlive the
 * commit. */
bool transaction_write(Transaction *transaction, const char *path, const Buffer *content,
                       Error *error);

/* For a file in the folder that was taken. One path may be written twice. `is_new` says that
 * nothing has that name, not even a link, which spares looking again. */
bool transaction_write_in_folder(Transaction *transaction, const char *path, const Buffer *content,
                                 bool is_new, Error *error);
void transaction_remove(Transaction *transaction, const char *path);

/* Applies the changes in the order that they were made. */
bool transaction_commit(Transaction *transaction, Error *error);

#endif
