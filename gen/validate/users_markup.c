#include "validate/users_markup.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

/* `words` has a space before and after each. */
static bool is_among(const char *word, const char *words) {
    size_t length = strlen(word);
    for (const char *at = words; (at = strchr(at, ' ')); at++)
        if (strncasecmp(at + 1, word, length) == 0 && at[1 + length] == ' ')
            return true;
    return false;
}

bool markup_check_tag(const char *file, long line, const char *tag, Error *error) {
    const char *why =
        is_among(tag, " script ") ? "a page may hold no script"
        : is_among(tag, " iframe frame frameset fencedframe portal object embed applet ")
            ? "another document can run script; link to it instead"
        : is_among(tag, " base meta ")                      ? "it would change the whole page"
        : is_among(tag, " xmp plaintext noembed noframes ") ? "it is obsolete"
                                                            : NULL;
    return !why || FAIL(error, "%s:%ld: <%s> is refused: %s", file, line, tag, why);
}

static bool names_link(const char *tag, const char *name) {
    return is_among(name, " action formaction ") ||
           (is_among(name, " href ") && is_among(tag, " a area "));
}

bool markup_names_asset(const char *tag, const char *name) {
    return is_among(name, " src href poster background ") && !names_link(tag, name);
}

bool markup_check_attribute(const Site *site, const char *file, long line, const char *tag,
                            const char *name, const char *value, Error *error) {
    if (starts_with_any_case(name, "on"))
        return FAIL(error, "%s:%ld: %s is an event handler; a page may hold no script", file, line,
                    name);
    if (is_among(name, " attributeName ") && text_find(value, "href"))
        return FAIL(error, "%s:%ld: a link that is animated can run script", file, line);
    if (is_among(name, " style "))
        return references_check_css(site, file, line, value, error);
    if (is_among(name, " srcset "))
        return references_check_srcset(site, file, line, value, error);
    if (names_link(tag, name))
        return references_check_url(site, file, line, value, REFERENCE_LINK, error);
    return !markup_names_asset(tag, name) ||
           references_check_url(site, file, line, value, REFERENCE_ASSET, error);
}
