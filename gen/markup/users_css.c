#include "markup/users_css.h"

#include "base/text.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

#define SPACES " \t\n\r\f"

/* Written in double quotes, and with nothing that could end a <style> or a CDATA section. */
static const char *copy_string(Buffer *out, const char *at) {
    char quote = *at++;
    buffer_add_char(out, '"');
    for (; *at && *at != quote && *at != '\n'; at++) {
        bool is_escaped = at[0] == '\\' && at[1];
        at += is_escaped;
        if (strchr("\"<>", *at))
            buffer_format(out, "\\%x ", (unsigned)*at);
        else if (*at != '\n')
            buffer_format(out, is_escaped ? "\\%c" : "%c", *at);
    }
    buffer_add_char(out, '"');
    return at + (*at == quote);
}

/* Written with no quotes, so that its first ) ends it. `at` is where the URL or its quote starts.
 * Returns where that ends, or NULL on an error. */
static const char *copy_url(Arena *arena, Buffer *out, const char *at, UrlReplacer urls,
                            Error *error) {
    at += strspn(at, SPACES);
    bool is_quoted = *at == '"' || *at == '\'';
    const char *end = is_quoted ? text_until(at + 1, *at) : at + strcspn(at, ")" SPACES);
    at += is_quoted;
    const char *url = urls.replace(urls.context, arena_copy(arena, at, (size_t)(end - at)), error);
    if (!url)
        return NULL;
    buffer_add(out, "url(");
    for (; *url; url++)
        buffer_format(out, strchr("\"'()<>{}\\" SPACES, *url) ? "%%%02X" : "%c", *url);
    buffer_add_char(out, ')');
    return end + (is_quoted && *end);
}

static bool track_brackets(Buffer *closers, char character) {
    static const char opening[] = "([{", closing[] = ")]}";
    if (strchr(opening, character))
        buffer_add_char(closers, closing[strchr(opening, character) - opening]);
    if (!strchr(closing, character))
        return true;
    bool matches = closers->length > 0 && closers->data[closers->length - 1] == character;
    buffer_truncate(closers, closers->length - matches);
    return matches;
}

/* Past a space or a comment. Old pages wrap their rules in an HTML comment, which browsers read. */
static const char *skip_gap(const char *at) {
    bool is_html = strncmp(at, "<!--", 4) == 0;
    if (!is_html && strncmp(at, "/*", 2) != 0)
        return at + (strncmp(at, "-->", 3) == 0 ? 3 : strspn(at, SPACES));
    const char *end = strstr(at + 2, is_html ? "-->" : "*/");
    end = end ? end + 2 + is_html : at + strlen(at);
    return is_html && text_until(at, '{') < end ? at + 4 : end;
}

const char *users_css_tidy(Arena *arena, const char *text, UrlReplacer urls, Error *error) {
    Buffer out = {0}, closers = {0};
    size_t set_depth = SIZE_MAX; /* inside image-set(), where a string is a URL */
    const char *at = text;
    while (at && *at) {
        const char *next = skip_gap(at);
        if (next != at) {
            at = next;
            if (out.length > 0 && out.data[out.length - 1] != ' ')
                buffer_add_char(&out, ' ');
        } else if (*at == '"' || *at == '\'') {
            at = closers.length == set_depth ? copy_url(arena, &out, at, urls, error)
                                             : copy_string(&out, at);
        } else if (starts_with_any_case(at, "url(")) {
            at = copy_url(arena, &out, at + strlen("url("), urls, error);
            at = at ? text_until(at, ')') : NULL;
            at = at && *at ? at + 1 : at;
        } else if (*at == '\\') {
            /* By number, an escaped bracket or quote cannot be taken for a real one. */
            bool is_sign = ispunct((unsigned char)*++at);
            buffer_format(&out,
                          is_sign                       ? "\\%x "
                          : isalnum((unsigned char)*at) ? "\\%c"
                                                        : " ",
                          *at);
            at += *at != '\0';
        } else if (track_brackets(&closers, *at)) {
            if (*at == ')' && closers.length < set_depth)
                set_depth = SIZE_MAX;
            if (starts_with_any_case(at, "image-set("))
                set_depth = closers.length + 1;
            buffer_format(&out, *at == ']' && at[1] == '>' ? "%c " : "%c", *at);
            at++;
        } else {
            error_set(error, STATUS_FAILED, "its CSS has a %c too many", *at);
            at = NULL;
        }
    }
    while (closers.length > 0)
        buffer_add_char(&out, closers.data[--closers.length]);
    out.failed |= closers.failed;
    buffer_free(&closers);
    const char *tidied = arena_take(arena, &out);
    return at ? tidied : NULL;
}

static const char *end_of_statement(const char *at) {
    int depth = 0;
    while (*(at = css_find(at, "{;}"))) {
        depth += (*at == '{') - (*at == '}');
        at++;
        if (depth <= 0)
            break;
    }
    return at;
}

/* Past any html, body and :root at the start of a selector. */
static const char *skip_roots(const char *at) {
    static const char *const roots[] = {"html", "body", ":root"};
    const char *word = at + strspn(at, " >");
    for (size_t i = 0; i < COUNT_OF(roots); i++)
        if (starts_with_any_case(word, roots[i]) && strchr(" ,{>.:[#", word[strlen(roots[i])]))
            return skip_roots(word + strlen(roots[i]));
    return at;
}

static void add_with_roots_replaced(Buffer *out, const char *at, const char *end) {
    while (at < end) {
        bool is_selector = *css_find(at, "{;}") == '{';
        const char *rest = is_selector ? skip_roots(at) : at;
        const char *stop = css_find(rest, is_selector ? ",{" : ";}");
        stop += *stop != '\0';
        buffer_format(out, "%s%.*s", rest > at ? "&" : "", (int)(stop - rest), rest);
        at = stop;
    }
}

void users_css_nest(Css *rule, const char *tidied) {
    static const char *const unnested[] = {"@keyframes", "@-webkit-keyframes", "@font-face",
                                           "@property", "@counter-style"};
    for (const char *at = tidied; *(at += strspn(at, " ;"));) {
        const char *end = end_of_statement(at);
        Css *parent = rule;
        for (size_t i = 0; i < COUNT_OF(unnested); i++)
            parent = starts_with_any_case(at, unnested[i]) ? &rule->sheet->root : parent;
        Buffer text = {0};
        add_with_roots_replaced(&text, at, end);
        const char *statement = arena_take(rule->sheet->arena, &text);
        if (end[-1] == '}')
            css_verbatim(parent, statement);
        at = end;
    }
}

static void spare_selector(Buffer *out, const char *at, const char *end, const char *within) {
    const char *subject = at;
    for (const char *gap = at; (gap = css_find(gap, " ")) < end;)
        subject = ++gap;
    const char *pseudo = strstr(subject, "::");
    pseudo = pseudo && pseudo < end ? pseudo : end;
    buffer_append(out, at, (size_t)(pseudo - at));
    if (*css_find(subject, ".,") != '.' && !starts_with_any_case(subject, ":where(."))
        buffer_format(out, ":where(:not(%s *))", within);
    buffer_append(out, pseudo, (size_t)(end - pseudo));
}

void users_css_spare(Sheet *sheet, const char *within) {
    for (Css *node = sheet->root.first; node; node = css_following(node)) {
        if (node->kind != CSS_RULE || node->name[0] != '.')
            continue;
        Buffer selectors = {0};
        for (const char *at = node->name; *at; at += *at == ',') {
            const char *end = css_find(at, ",");
            spare_selector(&selectors, at, end, within);
            buffer_add(&selectors, *end ? "," : "");
            at = end;
        }
        node->name = arena_take(sheet->arena, &selectors);
    }
}
