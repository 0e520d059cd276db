#include "base/transaction.h"

#include "base/destination.h"
#include "base/digest.h"
#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef enum {
    CHANGE_NONE,
    CHANGE_FOLDER,
    CHANGE_LOCK,
    CHANGE_RENAME,
    CHANGE_STREAM,
    CHANGE_REMOVE
} ChangeKind;

struct Change {
    ChangeKind kind;
    const char *path, *temporary;
    const Buffer *content;
    int descriptor; /* a lock's; or a stream's, where it is open already, else -1 */
    Change *older, *newer;
};

enum { POLL_MILLISECONDS = 50 };

#define LOCK_NAME ".litcube-lock"

/* A temporary file's name holds its family and its process. The family of a file that is written
 * with no lock is a digest of its name. */
#define TEMPORARY_PREFIX ".litcube-%.8s-"
#define FOLDER_FAMILY "folder"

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

/* The name goes first, so that whoever gets the lock next sees that it is stale. */
static void release_lock(const Change *lock) {
    unlink(lock->path);
    close(lock->descriptor);
}

void transaction_free(Transaction *transaction) {
    for (const Change *change = transaction->newest; change; change = change->older) {
        if (change->kind == CHANGE_RENAME)
            unlink(change->temporary);
        else if (change->kind == CHANGE_FOLDER)
            rmdir(change->path);
        else if (change->kind == CHANGE_LOCK)
            release_lock(change);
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
    *change = (Change){.kind = kind, .path = path, .descriptor = -1, .older = transaction->newest};
    if (change->older)
        change->older->newer = change;
    transaction->newest = change;
    return change;
}

/* The length of the longest start of the path that is a folder. What lies above that need not be
 * one: //server is not, though //server/share is. */
static size_t existing_length(Arena *arena, const char *path) {
    size_t end = strlen(path);
    while (end > 0 &&
           !((path[end] == '/' || !path[end]) && path_is_folder(arena_copy(arena, path, end))))
        end--;
    return end;
}

static bool make_folder(Transaction *transaction, const char *path, Error *error) {
    for (size_t end = existing_length(&transaction->arena, path) + 1; end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        Change *change = add_change(transaction, CHANGE_NONE, NULL);
        if (change)
            change->path = arena_copy(&transaction->arena, path, end);
        if (!change || transaction->arena.failed)
            return FAIL_MEMORY(error);
        if (path_is_folder(change->path))
            continue;
        Destination destination = destination_of(&transaction->arena, change->path);
        int cause = destination.cause                    ? destination.cause
                    : mkdir(destination.path, 0777) == 0 ? 0
                                                         : errno;
        /* Another run may have made it just now. */
        if (cause && !path_is_folder(change->path))
            return FAIL(error, "cannot make the folder %s: %s", change->path, strerror(cause));
        change->path = destination.path;
        change->kind = cause ? CHANGE_NONE : CHANGE_FOLDER;
    }
    return true;
}

static bool cannot_write(const char *path, Error *error) {
    return FAIL(error, "cannot write %s: %s", path ? path : "to standard output", strerror(errno));
}

/* A file system that has no locks is written without one. */
static bool try_lock(int descriptor, const char *path) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(descriptor, F_SETLK, &whole) != 0 && (errno == EACCES || errno == EAGAIN))
        return false;
    struct stat held, named;
    return fstat(descriptor, &held) == 0 && lstat(path, &named) == 0 && held.st_ino == named.st_ino;
}

static bool has_ended(const char *process) {
    long id = strtol(process, NULL, 10);
    return id > 0 && id <= INT_MAX && kill((pid_t)id, 0) != 0 && errno == ESRCH;
}

/* Removes the temporary files of killed runs. With the folder's lock, that is all of a family. */
static void sweep(Transaction *transaction, const char *folder, const char *family,
                  bool is_locked) {
    const char *prefix = arena_format(&transaction->arena, TEMPORARY_PREFIX, family);
    DIR *listing = *prefix ? opendir(folder) : NULL;
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strncmp(entry->d_name, prefix, strlen(prefix)) == 0 &&
            strcmp(path_extension(entry->d_name), "tmp") == 0 &&
            (is_locked || has_ended(entry->d_name + strlen(prefix))))
            unlink(path_join(&transaction->arena, folder, entry->d_name));
    closedir(listing);
}

bool transaction_take_folder(Transaction *transaction, const char *path, Error *error) {
    const char *lock_path = path_join(&transaction->arena, path, LOCK_NAME);
    /* A run that fails takes away the folder that it made, so each try starts from there. */
    while (make_folder(transaction, path, error)) {
        Change *lock = add_change(transaction, CHANGE_NONE, lock_path);
        if (!lock || transaction->arena.failed)
            return FAIL_MEMORY(error);
        lock->descriptor = open(lock_path, O_WRONLY | O_CREAT | O_NOFOLLOW, 0666);
        if (lock->descriptor < 0 && (errno != ENOENT || path_is_folder(path)))
            return cannot_write(path, error);
        if (lock->descriptor >= 0 && try_lock(lock->descriptor, lock_path)) {
            lock->kind = CHANGE_LOCK;
            transaction->folder = path_folder(&transaction->arena,
                                              destination_of(&transaction->arena, lock_path).path);
            sweep(transaction, path, FOLDER_FAMILY, true);
            report_progress(transaction->report, "writing", SHARE_UNKNOWN);
            return true;
        }
        if (lock->descriptor >= 0)
            close(lock->descriptor);
        report_progress(transaction->report, "waiting for another run", SHARE_UNKNOWN);
        poll(NULL, 0, POLL_MILLISECONDS);
        if (was_interrupted(error))
            return false;
    }
    return false;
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
        if (step < 0 && errno != EAGAIN)
            return cannot_write(name, error);
        if (was_interrupted(error))
            return false;
        done += step > 0 ? (size_t)step : 0;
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

static bool add_stream(Transaction *transaction, const char *path, int descriptor,
                       const Buffer *content, Error *error) {
    Change *stream = add_change(transaction, CHANGE_STREAM, path);
    if (!stream)
        return FAIL_MEMORY(error);
    stream->descriptor = descriptor;
    stream->content = content;
    return true;
}

static const char *name_temporary(Transaction *transaction, const char *target, bool is_locked) {
    const char *folder = path_folder(&transaction->arena, target), *name = path_name(target);
    Digest own = digest_of(name, strlen(name));
    if (!is_locked)
        sweep(transaction, folder, own.hex, false);
    return arena_format(&transaction->arena, "%s" TEMPORARY_PREFIX "%ld-%u.tmp", folder,
                        is_locked ? FOLDER_FAMILY : own.hex, (long)getpid(), transaction->serial++);
}

/* `old` is the file that it will replace, or NULL. */
static bool add_rename(Transaction *transaction, const char *path, const char *target,
                       const struct stat *old, const Buffer *content, bool is_locked,
                       Error *error) {
    const char *temporary = name_temporary(transaction, target, is_locked);
    Change *change = add_change(transaction, CHANGE_NONE, target);
    if (!change || transaction->report->inputs.failed)
        return FAIL_MEMORY(error);
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return cannot_write(path, error);
    change->kind = CHANGE_RENAME;
    change->temporary = temporary;
    change->content = content;
    if (old)
        fchmod(descriptor, old->st_mode & 0777);
    return write_and_close(descriptor, change, path, error);
}

static bool add_write(Transaction *transaction, const char *path, const Buffer *content,
                      bool is_locked, Error *error) {
    Arena *arena = &transaction->arena;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && S_ISDIR(old.st_mode))
        return FAIL(error, "cannot write %s: it is a folder", path);
    if (report_has_input(transaction->report, path))
        return FAIL(error, "%s is also an input; choose another output path", path);
    Destination destination = destination_of(arena, path);
    if (destination.cause)
        return FAIL(error, "cannot write %s: %s", path, strerror(destination.cause));
    if (destination.is_open || (exists && !S_ISREG(old.st_mode)))
        return add_stream(transaction, path, destination.descriptor, content, error);
    if (exists && access(path, W_OK) != 0)
        return cannot_write(path, error);
    const char *target = destination.path;
    if (!is_locked && is_planned(transaction, target))
        return FAIL(error, "%s is named as two different outputs", path);
    return add_rename(transaction, path, target, exists ? &old : NULL, content, is_locked, error);
}

bool transaction_write(Transaction *transaction, const char *path, const Buffer *content,
                       Error *error) {
    return path ? add_write(transaction, path, content, false, error)
                : add_stream(transaction, NULL, STDOUT_FILENO, content, error);
}

bool transaction_write_in_folder(Transaction *transaction, const char *path, const Buffer *content,
                                 bool is_new, Error *error) {
    const char *target = path_join(&transaction->arena, transaction->folder, path_name(path));
    return is_new ? add_rename(transaction, path, target, NULL, content, true, error)
                  : add_write(transaction, path, content, true, error);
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
    int flags = O_WRONLY | (is_pipe ? O_NONBLOCK : O_APPEND);
    while ((descriptor = change->path && change->descriptor < 0 ? open(change->path, flags)
                                                                : dup(change->descriptor)) < 0) {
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
    report_progress(transaction->report, NULL, 0);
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
        if (change->kind != CHANGE_LOCK)
            change->kind = CHANGE_NONE;
    }
    return true;
}
