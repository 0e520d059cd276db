#include "base/transaction.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef enum { CHANGE_NONE, CHANGE_FOLDER, CHANGE_RENAME, CHANGE_STREAM, CHANGE_REMOVE } ChangeKind;

struct Change {
    ChangeKind kind;
    const char *path, *temporary;
    const Buffer *content;
    Change *older, *newer;
};

enum { POLL_MILLISECONDS = 50 };

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static void hold_stop_signals(sigset_t *before) {
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++)
        sigaddset(&held, STOP_SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &held, before);
}

/* Takes a waiting signal, so that the caller lives to say what happened. */
static bool was_interrupted(Error *error) {
    sigset_t pending, one;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        struct sigaction action;
        sigaction(STOP_SIGNALS[i], NULL, &action);
        if (!sigismember(&pending, STOP_SIGNALS[i]) || action.sa_handler == SIG_IGN)
            continue;
        int taken = 0;
        sigemptyset(&one);
        sigaddset(&one, STOP_SIGNALS[i]);
        sigwait(&one, &taken);
        error_set(error, STATUS_FAILED, "interrupted; no file was changed");
        return true;
    }
    return false;
}

void transaction_init(Transaction *transaction, const Report *report) {
    *transaction = (Transaction){.report = report};
    hold_stop_signals(&transaction->signals_before);
}

void transaction_free(Transaction *transaction) {
    for (const Change *change = transaction->newest; change; change = change->older) {
        if (change->kind == CHANGE_RENAME)
            unlink(change->temporary);
        else if (change->kind == CHANGE_FOLDER)
            rmdir(change->path);
    }
    arena_free(&transaction->arena);
    pthread_sigmask(SIG_SETMASK, &transaction->signals_before, NULL);
}

static Change *add_change(Transaction *transaction, ChangeKind kind, const char *path) {
    if (path)
        path = arena_format(&transaction->arena, "%s", path);
    Change *change = arena_alloc(&transaction->arena, 1, sizeof *change);
    if (!change)
        return NULL;
    *change = (Change){.kind = kind, .path = path, .older = transaction->newest};
    if (change->older)
        change->older->newer = change;
    transaction->newest = change;
    return change;
}

bool transaction_make_folder(Transaction *transaction, const char *path, Error *error) {
    for (size_t end = 1; end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        Change *change = add_change(transaction, CHANGE_NONE, NULL);
        if (change)
            change->path = arena_copy(&transaction->arena, path, end);
        if (!change || transaction->arena.failed)
            return FAIL_MEMORY(error);
        if (path_is_folder(change->path))
            continue;
        if (mkdir(change->path, 0777) != 0)
            return FAIL(error, "cannot make the folder %s: %s", change->path, strerror(errno));
        change->kind = CHANGE_FOLDER;
    }
    return true;
}

static bool cannot_write(const char *path, Error *error) {
    return FAIL(error, "cannot write %s: %s", path ? path : "to standard output", strerror(errno));
}

/* A pipe can stay full for ever, so it is fed only what it has room for, with an eye on Ctrl-C. */
static bool write_all(int descriptor, const Change *change, const char *name, Error *error) {
    const Buffer *content = change->content;
    size_t most = change->kind == CHANGE_STREAM ? PIPE_BUF : SSIZE_MAX;
    for (size_t done = 0; done < content->length;) {
        size_t left = content->length - done;
        bool has_room = poll(&(struct pollfd){descriptor, POLLOUT}, 1, POLL_MILLISECONDS) != 0;
        ssize_t step =
            has_room ? write(descriptor, content->data + done, left < most ? left : most) : 0;
        if (step < 0)
            return cannot_write(name, error);
        if (was_interrupted(error))
            return false;
        done += (size_t)step;
    }
    return true;
}

static bool write_and_close(int descriptor, const Change *change, const char *name, Error *error) {
    bool ok = write_all(descriptor, change, name, error);
    return close(descriptor) == 0 ? ok : ok && cannot_write(name, error);
}

static bool is_planned(const Transaction *transaction, const char *path) {
    for (const Change *change = transaction->newest; change; change = change->older)
        if (change->kind == CHANGE_RENAME && strcmp(change->path, path) == 0)
            return true;
    return false;
}

/* Follows links, so that a link stays a link and two names of one file compare equal. */
static const char *resolve(Arena *arena, const char *path) {
    char real[PATH_MAX];
    if (realpath(path, real))
        return arena_format(arena, "%s", real);
    return realpath(path_folder(arena, path), real) ? path_join(arena, real, path_name(path))
                                                    : path;
}

bool transaction_write(Transaction *transaction, const char *path, const Buffer *content,
                       Error *error) {
    Arena *arena = &transaction->arena;
    struct stat old;
    bool exists = path && stat(path, &old) == 0;
    if (exists && S_ISDIR(old.st_mode))
        return FAIL(error, "cannot write %s: it is a folder", path);
    if (!path || (exists && !S_ISREG(old.st_mode))) {
        Change *stream = add_change(transaction, CHANGE_STREAM, path);
        if (!stream)
            return FAIL_MEMORY(error);
        stream->content = content;
        return true;
    }
    if (report_has_input(transaction->report, path))
        return FAIL(error, "%s is also an input; choose another output path", path);
    if (exists && access(path, W_OK) != 0)
        return cannot_write(path, error);
    const char *target = resolve(arena, path);
    if (is_planned(transaction, target))
        return FAIL(error, "%s is named as two different outputs", path);
    const char *temporary = arena_format(arena, "%s.litcube-%ld-%u.tmp", path_folder(arena, target),
                                         (long)getpid(), transaction->serial++);
    Change *change = add_change(transaction, CHANGE_NONE, target);
    if (!change || transaction->report->inputs.failed)
        return FAIL_MEMORY(error);
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return cannot_write(path, error);
    change->kind = CHANGE_RENAME;
    change->temporary = temporary;
    change->content = content;
    if (exists)
        fchmod(descriptor, old.st_mode & 0777);
    return write_and_close(descriptor, change, path, error);
}

void transaction_remove(Transaction *transaction, const char *path) {
    if (!report_has_input(transaction->report, path))
        add_change(transaction, CHANGE_REMOVE, path);
}

/* Opening a named pipe waits for its reader, and Ctrl-C must get through that too. */
static bool write_stream(const Change *change, Error *error) {
    struct stat status;
    bool is_pipe = change->path && stat(change->path, &status) == 0 && S_ISFIFO(status.st_mode);
    int descriptor = -1;
    while ((descriptor = change->path ? open(change->path, O_WRONLY | (is_pipe ? O_NONBLOCK : 0))
                                      : dup(STDOUT_FILENO)) < 0) {
        if (!is_pipe || errno != ENXIO)
            return cannot_write(change->path, error);
        poll(NULL, 0, POLL_MILLISECONDS);
        if (was_interrupted(error))
            return false;
    }
    return write_and_close(descriptor, change, change->path, error);
}

bool transaction_commit(Transaction *transaction, Error *error) {
    if (transaction->arena.failed)
        return FAIL_MEMORY(error);
    Change *oldest = NULL;
    for (Change *change = transaction->newest; change; change = change->older) {
        if (change->kind == CHANGE_STREAM && !write_stream(change, error))
            return false;
        oldest = change;
    }
    if (was_interrupted(error))
        return false;
    for (Change *change = oldest; change; change = change->newer) {
        if (change->kind == CHANGE_RENAME && rename(change->temporary, change->path) != 0)
            return cannot_write(change->path, error);
        if (change->kind == CHANGE_REMOVE)
            unlink(change->path);
        change->kind = CHANGE_NONE;
    }
    return true;
}
