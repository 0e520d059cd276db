/* Preloaded into litcube to make one call go wrong. The environment says which, counting from 1:
 *
 *     FAIL_ALLOCATION=N    that malloc, calloc or realloc returns NULL
 *     FILL_DISK=N          that write puts half of its bytes, and later ones find no space
 *     INTERRUPT=N          Ctrl-C arrives in the middle of that write
 *     KILL_AT_RENAME=N     SIGKILL arrives before that rename
 *
 * With COUNT_CALLS set, it prints how many allocations and writes there were. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): glibc's own names */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */

static atomic_long allocations, writes, renames;
static long failing_allocation, filling_write, interrupted_write, fatal_rename;

static long setting(const char *name) {
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : 0;
}

/* This runs after the libraries' own start-up code, which is not litcube's to guard. */
__attribute__((constructor)) static void start(void) {
    allocations = 0;
    failing_allocation = setting("FAIL_ALLOCATION");
    filling_write = setting("FILL_DISK");
    interrupted_write = setting("INTERRUPT");
    fatal_rename = setting("KILL_AT_RENAME");
}

__attribute__((destructor)) static void finish(void) {
    if (getenv("COUNT_CALLS"))
        fprintf(stderr, "%ld %ld\n", allocations, writes);
}

static bool may_allocate(void) {
    if (++allocations != failing_allocation)
        return true;
    errno = ENOMEM;
    return false;
}

void *malloc(size_t size) {
    return may_allocate() ? __libc_malloc(size) : NULL;
}

void *calloc(size_t nmemb, size_t size) {
    return may_allocate() ? __libc_calloc(nmemb, size) : NULL;
}

void *realloc(void *ptr, size_t size) {
    return may_allocate() ? __libc_realloc(ptr, size) : NULL;
}

int rename(const char *old, const char *new) {
    if (++renames == fatal_rename)
        kill(getpid(), SIGKILL);
    return renameat(AT_FDCWD, old, AT_FDCWD, new);
}

ssize_t write(int fd, const void *buf, size_t n) {
    long number = ++writes;
    if (filling_write && number > filling_write) {
        errno = ENOSPC;
        return -1;
    }
    if (number == interrupted_write)
        kill(getpid(), SIGINT);
    bool is_cut = number == filling_write || number == interrupted_write;
    return writev(fd, &(struct iovec){(void *)buf, is_cut ? n / 2 : n}, 1);
}
