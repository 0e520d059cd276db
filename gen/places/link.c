#include "places/link.h"

#include "base/text.h"
#include "places/words.h"

#include <ctype.h>
#include <string.h>

static const char *const SAFE_SCHEMES[] = {"http:", "https:", "mailto:", "tel:", NULL};

static bool starts_with_one_of(const char *text, const char *const *starts) {
    while (*starts && !starts_with_any_case(text, *starts))
        starts++;
    return *starts != NULL;
}

/* With its colon; 0 if there is none. */
static size_t scheme_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || (text[length] && strchr("+-.", text[length])))
        length++;
    return text[length] == ':' ? length + 1 : 0;
}

static bool starts_with_www(const char *text) {
    return starts_with_any_case(text, "www.") && isalnum((unsigned char)text[4]);
}

bool link_starts_with_host(const char *text) {
    size_t length =
               strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"),
           dot = length;
    while (dot > 0 && text[dot - 1] != '.')
        dot--;
    FoldedWords ending = words_fold(text + dot, length - dot);
    bool is_country = length - dot == 2 && isalpha((unsigned char)text[dot]) &&
                      !words_rank("md js py ", ending.text);
    return starts_with_www(text) ||
           (dot > 1 && isalnum((unsigned char)*text) && strchr("/?#", text[length]) &&
            (is_country ||
             (*ending.text && words_rank("com org net edu gov info app dev ", ending.text))));
}

/* "Open:9-5" and "Tel: 555" are words. A link that runs script is a link, so that it is refused. */
bool link_is_absolute(const char *text) {
    static const char *const unsafe[] = {"javascript:", "vbscript:", "data:", NULL};
    const char *rest = text + scheme_length(text);
    return starts_with_www(text) ||
           (rest > text && *rest && *rest != ' ' &&
            (starts_with_any_case(rest, "//") || starts_with_one_of(text, SAFE_SCHEMES) ||
             starts_with_one_of(text, unsafe)));
}

static bool starts_like_link(const char *text) {
    static const char *const relative[] = {"./", "../", "/", "#", NULL};
    return link_is_absolute(text) || starts_with_one_of(text, relative);
}

bool link_is_meant(const char *text) {
    return starts_like_link(text) || ends_with_any_case(text, "/") ||
           ends_with_any_case(text, ".html");
}

bool link_is_on_a_disk(const char *text) {
    return starts_with_any_case(text, "file:") ||
           strncmp(text, "/Users/", strlen("/Users/")) == 0 || strchr(text, '\\');
}

const char *link_find_comma(const char *text) {
    for (const char *comma = text; (comma = strchr(comma, ',')); comma++)
        if (starts_like_link(comma + 1 + strspn(comma + 1, " ")))
            return comma;
    const char *last = strrchr(text, ',');
    return last && link_is_meant(last + 1) ? last : NULL;
}

bool link_check(const char *text, Error *error) {
    bool is_safe = scheme_length(text) == 0 || starts_with_one_of(text, SAFE_SCHEMES);
    return (is_safe && *text != ' ' && !strpbrk(text, "\t\r\n\"<>\\")) ||
           FAIL_USAGE(error, "expected an http, https, mailto, tel or relative URL, not \"%.80s\"",
                      text);
}

const char *link_complete(Arena *arena, const char *text) {
    return link_starts_with_host(text) ? arena_format(arena, "https://%s", text)
                                       : arena_copy(arena, text, strlen(text));
}
