/* Excel for the Mac writes its CSV in Mac OS Roman, the one usual encoding that musl's iconv lacks.
 * The host has its table. The linker's --wrap sends the program's calls here. */
#include "host.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

__typeof__(iconv_open) __real_iconv_open, __wrap_iconv_open;
__typeof__(iconv) __real_iconv, __wrap_iconv;

/* Musl's own converters are odd numbers or allocated, and it frees the even ones. */
#define FROM_MAC_ROMAN ((iconv_t)-3)

iconv_t __wrap_iconv_open(const char *to, const char *from) {
    bool is_mac = strcasecmp(from, "macintosh") == 0 || strcasecmp(from, "mac") == 0;
    return is_mac && strcmp(to, "UTF-8") == 0 ? FROM_MAC_ROMAN : __real_iconv_open(to, from);
}

size_t __wrap_iconv(iconv_t converter, char **restrict from, size_t *restrict left,
                    char **restrict to, size_t *restrict room) {
    if (converter != FROM_MAC_ROMAN)
        return __real_iconv(converter, from, left, to, room);
    /* A byte becomes at most three, and the host ends them with a NUL. */
    size_t fitting = *room > 0 ? (*room - 1) / 3 : 0, taken = *left < fitting ? *left : fitting;
    size_t made =
        (size_t)host_call("fromMacRoman", (intptr_t)*from, (intptr_t)taken, (intptr_t)*to);
    *from += taken, *left -= taken;
    *to += made, *room -= made;
    errno = E2BIG;
    return *left > 0 ? (size_t)-1 : 0;
}
