#include "validate/polyglot.h"

#include "base/text.h"
#include "markup/element.h"
#include "validate/references.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *at;
    const char *raw_end; /* inside <style> or <title>: the end tag that a browser looks for */
    int depth, foreign_depth;
} Scan;

/* Moves past a comment or a CDATA section, in which a browser may still see an end tag. */
static bool skip_hidden_text(Scan *scan, const char *closer, Error *error) {
    const char *end = strstr(scan->at, closer);
    end = end ? end : scan->at + strlen(scan->at);
    for (; scan->at < end; scan->at++)
        if (*scan->at == '<' && scan->raw_end &&
            strncasecmp(scan->at, scan->raw_end, strlen(scan->raw_end)) == 0)
            return FAIL(error, "a browser ends the element at this %s>", scan->raw_end);
    return true;
}

static bool scan_declaration(Scan *scan, Error *error) {
    if (starts_with_any_case(scan->at, "<!-->") || starts_with_any_case(scan->at, "<!--->"))
        return FAIL(error, "a browser ends this comment at once");
    if (starts_with_any_case(scan->at, "<!--"))
        return skip_hidden_text(scan, "-->", error);
    if (starts_with_any_case(scan->at, "<![CDATA[") && scan->raw_end &&
        starts_with_any_case(scan->raw_end, "</style"))
        return skip_hidden_text(scan, "]]>", error);
    return FAIL(error, "a page may declare only <!DOCTYPE html>, not this %.*s",
                (int)strcspn(scan->at, " \t\r\n>"), scan->at);
}

static const char *end_of_tag(const char *at) {
    while (*(at += strcspn(at, "\"'>")) && *at != '>') {
        at = text_until(at + 1, *at);
        at += *at != '\0';
    }
    return at;
}

static bool scan_tag(Scan *scan, Error *error) {
    bool closes = scan->at[1] == '/';
    const char *name = scan->at + 1 + closes, *end = end_of_tag(name);
    char tag[32] = "";
    for (size_t i = 0; i + 1 < sizeof tag && name[i] && !strchr(" \t\r\n/>", name[i]); i++)
        tag[i] = (char)tolower((unsigned char)name[i]);
    bool is_empty = end[-1] == '/';
    if (strcmp(tag, "script") == 0)
        return FAIL(error, "a page may hold no <script>");
    if (tag_is_void(tag) && !is_empty)
        return FAIL(error, "end this tag with />, as in <%s/>, so that it is well-formed XML", tag);
    if (is_empty && scan->foreign_depth == 0 && !tag_is_void(tag))
        return FAIL(error, "a browser leaves <%s/> open; write <%s></%s>", tag, tag, tag);
    int step = is_empty ? 0 : closes ? -1 : 1;
    if ((scan->depth += step) > MAX_ELEMENT_DEPTH)
        return FAIL(error, "elements nest past the limit of %d deep", MAX_ELEMENT_DEPTH);
    if (strcmp(tag, "svg") == 0 || strcmp(tag, "math") == 0)
        scan->foreign_depth += step;
    if (strcmp(tag, "style") == 0 || strcmp(tag, "title") == 0)
        scan->raw_end = step <= 0 ? NULL : tag[0] == 's' ? "</style" : "</title";
    scan->at = end;
    return true;
}

bool polyglot_check(const char *name, const Buffer *markup, bool is_wrapped, Error *error) {
    const char *text = buffer_text(markup);
    Scan scan = {.at = text + strlen(text), .depth = is_wrapped ? -1 : 0};
    bool ok = scan.at == text + markup->length ||
              FAIL(error, "this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
    for (const char *next = text; ok && (next = strchr(next, '<')); next = scan.at) {
        scan.at = next;
        ok = next[1] == '!' || next[1] == '?' ? scan_declaration(&scan, error)
                                              : scan_tag(&scan, error);
    }
    return ok || FAIL_WITHIN(error, "%s:%ld", name, 1 + count_lines(text, scan.at));
}
