#include "base/destination.h"

#include "base/file.h"
#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40, MOST_DIGITS = 9 };

static bool is_number(const char *name) {
    size_t digits = strspn(name, "0123456789");
    return digits > 0 && digits <= MOST_DIGITS && !name[digits];
}

static bool lists_own_descriptors(Arena *arena, const char *folder) {
    return strcmp(folder, "/dev/fd") == 0 ||
           starts_with_any_case(folder, arena_format(arena, "/proc/%ld/", (long)getpid()));
}

static bool lists_descriptors(const char *folder) {
    return strcmp(folder, "/dev/fd") == 0 ||
           (starts_with_any_case(folder, "/proc/") && ends_with_any_case(folder, "/fd"));
}

/* realpath() alone would stop at a link to nothing, and would pass a descriptor for its file. */
Destination destination_of(Arena *arena, const char *path) {
    for (int links = 0; links <= MOST_LINKS; links++) {
        char folder[PATH_MAX], target[PATH_MAX] = "";
        const char *name = path_name(path);
        if (!realpath(path_folder(arena, path), folder))
            return (Destination){path, .descriptor = -1, .cause = arena->failed ? ENOMEM : errno};
        path = path_join(arena, folder, name);
        if (lists_descriptors(folder) && is_number(name))
            return (Destination){path, true,
                                 lists_own_descriptors(arena, folder) ? (int)strtol(name, NULL, 10)
                                                                      : -1};
        ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0)
            return (Destination){path, .descriptor = -1, .cause = arena->failed ? ENOMEM : 0};
        while (length > 1 && target[length - 1] == '/')
            target[--length] = '\0';
        path = path_join(arena, target[0] == '/' ? "" : folder, target);
    }
    return (Destination){path, .descriptor = -1, .cause = ELOOP};
}
