#include "host.h"

#include <emscripten.h>
#include <errno.h>
#include <string.h>

#define NAMED(code)                                                                                \
    { #code, code }

/* Systems number their errors differently, so the host names them. */
static const struct {
    const char *name;
    int number;
} ERRORS[] = {NAMED(EACCES), NAMED(EAGAIN),  NAMED(EBADF),  NAMED(EBUSY),        NAMED(EDQUOT),
              NAMED(EEXIST), NAMED(EFBIG),   NAMED(EINVAL), NAMED(EISDIR),       NAMED(ELOOP),
              NAMED(EMFILE), NAMED(ENOENT),  NAMED(ENOSPC), NAMED(ENAMETOOLONG), NAMED(ENOTDIR),
              NAMED(ENXIO),  NAMED(ENOTSUP), NAMED(EPERM),  NAMED(ENOTEMPTY),    NAMED(EPIPE),
              NAMED(EROFS),  NAMED(ESPIPE),  NAMED(EXDEV),  NAMED(ENOMEM),       NAMED(ENOSYS)};

int host_call(const char *name, intptr_t first, intptr_t second, intptr_t third) {
    char failure[16] = "";
    int answer = MAIN_THREAD_EM_ASM_INT("return Module['answer']($0, $1, $2, $3, $4)", name, first,
                                        second, third, failure);
    for (size_t i = 0; *failure && i < sizeof ERRORS / sizeof *ERRORS; i++)
        if (strcmp(ERRORS[i].name, failure) == 0)
            return -ERRORS[i].number;
    return *failure ? -EIO : answer;
}
