/* The C library's calls on files, passed to the host. Emscripten's own are fixed when the program
 * is linked, to either the disk or memory; these let one module use both. */
#include "host.h"

#include <dirent.h>
#include <emscripten/threading.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <wasi/api.h>

enum { RETRY_MILLISECONDS = 1 };

static int get_status(const char *call, intptr_t file, intptr_t out) {
    int64_t fields[6];
    int result = host_call(call, file, (intptr_t)fields, 0);
    if (result == 0)
        *(struct stat *)out = (struct stat){.st_mode = (mode_t)fields[0],
                                            .st_size = fields[1],
                                            .st_dev = (dev_t)fields[2],
                                            .st_ino = (ino_t)fields[3],
                                            .st_nlink = (nlink_t)fields[4],
                                            .st_mtime = fields[5]};
    return result;
}

int __syscall_stat64(intptr_t path, intptr_t out) {
    return get_status("stat", path, out);
}

int __syscall_lstat64(intptr_t path, intptr_t out) {
    return get_status("lstat", path, out);
}

int __syscall_fstat64(int file, intptr_t out) {
    return get_status("fstat", file, out);
}

/* litcube names every file from the working folder, so `at` is always AT_FDCWD. */
int __syscall_newfstatat(int at, intptr_t path, intptr_t out, int flags) {
    return get_status(flags & AT_SYMLINK_NOFOLLOW ? "lstat" : "stat", path, out);
}

int __syscall_openat(int at, intptr_t path, int flags, ...) {
    return host_call(flags & O_DIRECTORY ? "openFolder" : "open", path, flags, 0);
}

int __syscall_faccessat(int at, intptr_t path, int mode, int flags) {
    return host_call("access", path, mode, 0);
}

int __syscall_fchmod(int file, int mode) {
    return host_call("fchmod", file, mode, 0);
}

/* These two are linked in by libraries, on paths that litcube does not take. */
int __syscall_getcwd(intptr_t out, size_t size) {
    return -ENOSYS;
}

int __syscall_chmod(intptr_t path, int mode) {
    return -ENOSYS;
}

int __syscall_mkdirat(int at, intptr_t path, int mode) {
    return host_call("mkdir", path, 0, 0);
}

int __syscall_rmdir(intptr_t path) {
    return host_call("rmdir", path, 0, 0);
}

int __syscall_unlinkat(int at, intptr_t path, int flags) {
    return host_call(flags & AT_REMOVEDIR ? "rmdir" : "unlink", path, 0, 0);
}

int __syscall_renameat(int from_at, intptr_t from, int to_at, intptr_t to) {
    return host_call("rename", from, to, 0);
}

int __syscall_linkat(int from_at, intptr_t from, int to_at, intptr_t to, int flags) {
    return host_call("link", from, to, 0);
}

int __syscall_readlinkat(int at, intptr_t path, intptr_t out, size_t size) {
    return host_call("readlink", path, out, (intptr_t)size);
}

/* The C library's own would take a Windows drive for a folder's name. */
char *realpath(const char *path, char *out) {
    char real[PATH_MAX];
    int length = host_call("realpath", (intptr_t)path, (intptr_t)real, sizeof real);
    if (length < 0) {
        errno = -length;
        return NULL;
    }
    return out ? strcpy(out, real) : strdup(real);
}

int __syscall_getdents64(int folder, intptr_t out, size_t size) {
    struct dirent *entry = (struct dirent *)out;
    *entry = (struct dirent){.d_ino = 1, .d_reclen = sizeof *entry};
    int length = host_call("nextName", folder, (intptr_t)entry->d_name, sizeof entry->d_name);
    return length > 0 ? (int)sizeof *entry : length;
}

/* Only an output stream is duplicated, and the host never closes the standard ones. */
int __syscall_dup(int file) {
    return file;
}

/* The only lock is on a whole file, until it is closed. */
int __syscall_fcntl64(int file, int command, ...) {
    return command == F_SETLK ? host_call("lock", file, 0, 0) : 0;
}

int __syscall_ioctl(int file, int request, ...) {
    return -ENOTTY;
}

/* Says that there is room, since a write that finds none waits a moment and writes nothing. */
int __syscall_poll(intptr_t files, int count, int milliseconds) {
    if (count == 0)
        emscripten_thread_sleep(milliseconds);
    return count;
}

static __wasi_errno_t transfer(const char *call, __wasi_fd_t file, const __wasi_ciovec_t *parts,
                               size_t count, size_t *total) {
    *total = 0;
    for (const __wasi_ciovec_t *part = parts; part < parts + count; part++) {
        if (part->buf_len == 0)
            continue;
        int moved = host_call(call, (intptr_t)file, (intptr_t)part->buf, (intptr_t)part->buf_len);
        if (moved < 0)
            return *total > 0 ? 0 : (__wasi_errno_t)-moved;
        *total += (size_t)moved;
        if ((size_t)moved < part->buf_len)
            break;
    }
    return 0;
}

__wasi_errno_t __wasi_fd_read(__wasi_fd_t file, const __wasi_iovec_t *parts, size_t count,
                              size_t *total) {
    return transfer("read", file, (const __wasi_ciovec_t *)parts, count, total);
}

__wasi_errno_t __wasi_fd_write(__wasi_fd_t file, const __wasi_ciovec_t *parts, size_t count,
                               size_t *total) {
    __wasi_errno_t failure = transfer("write", file, parts, count, total);
    if (failure != EAGAIN)
        return failure;
    emscripten_thread_sleep(RETRY_MILLISECONDS);
    return 0;
}

/* litcube reads each file whole, from its start. */
__wasi_errno_t __wasi_fd_seek(__wasi_fd_t file, __wasi_filedelta_t offset, __wasi_whence_t whence,
                              __wasi_filesize_t *position) {
    return ESPIPE;
}

__wasi_errno_t __wasi_fd_sync(__wasi_fd_t file) {
    return (__wasi_errno_t)-host_call("fsync", (intptr_t)file, 0, 0);
}

__wasi_errno_t __wasi_fd_close(__wasi_fd_t file) {
    return (__wasi_errno_t)-host_call("close", (intptr_t)file, 0, 0);
}

/* Whether a file is a terminal, for isatty(). */
__wasi_errno_t __wasi_fd_fdstat_get(__wasi_fd_t file, __wasi_fdstat_t *status) {
    *status = (__wasi_fdstat_t){.fs_filetype = host_call("isTerminal", (intptr_t)file, 0, 0)
                                                   ? __WASI_FILETYPE_CHARACTER_DEVICE
                                                   : __WASI_FILETYPE_REGULAR_FILE};
    return 0;
}
