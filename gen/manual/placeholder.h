/* What a placeholder in the option tables says about its value. */
#ifndef LITCUBE_MANUAL_PLACEHOLDER_H
#define LITCUBE_MANUAL_PLACEHOLDER_H

#include <stdbool.h>
#include <string.h>

static inline bool placeholder_names_files(const char *placeholder) {
    return strstr(placeholder, "FILE") || strstr(placeholder, "IMAGE") ||
           strstr(placeholder, "MODEL") || strstr(placeholder, "MAP") || strstr(placeholder, "CSV");
}

/* A placeholder in lower case lists the choices. */
static inline bool placeholder_lists_choices(const char *placeholder) {
    return !placeholder[strspn(placeholder, "abcdefghijklmnopqrstuvwxyz0123456789-|")];
}

#endif
