#include "validate/references.h"

#include "base/file.h"
#include "base/text.h"

#include <libxml/parser.h>
#include <libxml/uri.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

long count_lines(const char *from, const char *to) {
    long count = 0;
    for (; from < to; from++)
        count += *from == '\n';
    return count;
}

static bool has_scheme(const char *url) {
    return url[strcspn(url, ":/?#")] == ':';
}

bool url_is_web(const char *url) {
    return !has_scheme(url) || starts_with_any_case(url, "http:") ||
           starts_with_any_case(url, "https:");
}

const char *url_encoded(Arena *arena, const char *url) {
    Buffer encoded = {0};
    for (; *url; url++)
        if (*url == ' ')
            buffer_add(&encoded, "%20");
        else
            buffer_add_char(&encoded, *url);
    return arena_take(arena, &encoded);
}

bool url_is_elsewhere(const char *url) {
    return has_scheme(url) || url[0] == '/' || url[0] == '#';
}

const char *url_path(Arena *arena, const char *folder, const char *url) {
    char *name = xmlURIUnescapeString(arena_copy(arena, url, strcspn(url, "?#")), 0, NULL);
    const char *path = path_join(arena, folder, arena_format(arena, "%s", name ? name : ""));
    arena->failed |= !name;
    xmlFree(name);
    return path;
}

static bool check_relative(const Site *site, const char *file, long line, const char *url,
                           Reference kind, Error *error) {
    Arena arena = {0};
    Buffer loaded = {0};
    const char *path = url_path(&arena, site->bundle ? "" : path_folder(&arena, file), url);
    const BundleFile *held = site->bundle ? bundle_find(site->bundle, path) : NULL;
    bool ok = !arena.failed || FAIL_MEMORY(error);
    if (ok && (site->bundle ? !held : access(path, F_OK) != 0 || path_is_folder(path)))
        ok = FAIL(error, "%s:%ld: the file %s is missing", file, line, *url ? url : "name");
    if (ok && kind == REFERENCE_ASSET && strcasecmp(path_extension(path), "css") == 0)
        ok = (held || file_read(path, MAX_PAGE_BYTES, &loaded, error)) &&
             references_check_css(site, path, 1, buffer_text(held ? &held->content : &loaded),
                                  error);
    buffer_free(&loaded);
    arena_free(&arena);
    return ok;
}

bool references_check_url(const Site *site, const char *file, long line, const char *url,
                          Reference kind, Error *error) {
    if (kind == REFERENCE_LINK
            ? starts_with_any_case(url, "mailto:") || starts_with_any_case(url, "tel:")
            : starts_with_any_case(url, "data:image/") || starts_with_any_case(url, "data:font/"))
        return true;
    if (!url_is_web(url))
        return FAIL(error, "%s:%ld: a page may hold no %.*s: URL", file, line,
                    (int)strcspn(url, ":"), url);
    if (kind == REFERENCE_ASSET && site->asset_url && starts_with_any_case(url, site->asset_url))
        url += strlen(site->asset_url) + (url[strlen(site->asset_url)] == '/');
    return kind == REFERENCE_LINK || url_is_elsewhere(url) ||
           check_relative(site, file, line, url, kind, error);
}

static bool check_url_between(const Site *site, const char *file, long line, const char *start,
                              const char *end, Error *error) {
    Buffer url = {0};
    buffer_append(&url, start, (size_t)(end - start));
    bool ok = url.failed
                  ? FAIL_MEMORY(error)
                  : references_check_url(site, file, line, url.data, REFERENCE_IN_CSS, error);
    buffer_free(&url);
    return ok;
}

/* Candidates have commas between them, and each is a URL with an optional size after a space. */
bool references_check_srcset(const Site *site, const char *file, long line, const char *srcset,
                             Error *error) {
    Arena arena = {0};
    bool ok = true;
    for (const char *at = srcset; ok && *(at += strspn(at, " ,")); at = text_until(at, ',')) {
        size_t length = strcspn(at, " ");
        length -= at[length - 1] == ',';
        const char *url = arena_copy(&arena, at, length);
        ok = arena.failed ? FAIL_MEMORY(error)
                          : references_check_url(site, file, line, url, REFERENCE_ASSET, error);
        at += length;
    }
    arena_free(&arena);
    return ok;
}

bool references_check_css(const Site *site, const char *file, long line, const char *css,
                          Error *error) {
    bool ok = true;
    for (const char *at = css; ok && *at;) {
        const char *end = at + 1;
        if (at[0] == '/' && at[1] == '*') {
            end = strstr(at + 2, "*/");
            end = end ? end + 2 : at + strlen(at);
        } else if (*at == '"' || *at == '\'') {
            for (; *end && *end != *at && *end != '\n'; end++)
                end += end[0] == '\\' && end[1];
            end += *end != '\0';
        } else if ((*at == 'u' || *at == 'U') && starts_with_any_case(at, "url(")) {
            const char *start = at + 4 + strspn(at + 4, " \t\r\n");
            bool is_quoted = *start == '"' || *start == '\'';
            end = is_quoted ? text_until(start + 1, *start) : start + strcspn(start, ") \t\r\n");
            ok = check_url_between(site, file, line, start + is_quoted, end, error);
            end += *end != '\0';
        }
        line += count_lines(at, end);
        at = end;
    }
    return ok;
}
