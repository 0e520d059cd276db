#include "cube/card.h"

#include "base/file.h"
#include "base/text.h"
#include "image/codec.h"
#include "markup/html.h"
#include "validate/users_markup.h"

#include <string.h>
#include <strings.h>

/* No script runs in an SVG that is shown as a picture, but in a folder it can be opened alone. */
static bool clean_svg(const char *path, Element *element, Error *error) {
    Site nowhere = {&(Bundle){0}};
    if (strcmp(element->tag, "metadata") == 0)
        element->first = element->last = NULL;
    bool ok = markup_check_tag(path, element->line, element->tag, error);
    for (const Attribute *each = element->attributes; ok && each; each = each->next)
        ok = markup_check_attribute(&nowhere, path, element->line, element->tag, each->name,
                                    each->value, error);
    element->is_compact = true;
    for (Element *child = element->first; ok && child; child = child->next)
        ok = !child->tag || clean_svg(path, child, error);
    return ok;
}

/* Editors leave comments and the file's own path in it, so it is parsed and printed again. */
static bool rewrite_svg(CardFile *file, Error *error) {
    Arena arena = {0};
    Element holder;
    element_init(&holder, &arena);
    bool ok = text_decode(&file->bytes, file->path, NULL, STRAY_BYTES_REPLACED, error) &&
              html_parse(&holder, file->path, &file->bytes, error);
    Element *svg = holder.first;
    while (svg && !svg->tag)
        svg = svg->next;
    ok = ok &&
         ((svg && strcmp(svg->tag, "svg") == 0) || FAIL(error, "%s: it is no SVG", file->path));
    if (ok && (ok = clean_svg(file->path, svg, error))) {
        element_set(svg, "xmlns", "http://www.w3.org/2000/svg");
        holder.first = svg;
        svg->next = NULL;
        buffer_truncate(&file->bytes, 0);
        element_print(&file->bytes, &holder, true);
        ok = !(arena.failed || file->bytes.failed) || FAIL_MEMORY(error);
    }
    arena_free(&arena);
    return ok;
}

bool card_file_read(CardFile *file, Report *report, Error *error) {
    static const struct {
        const char *extension, *media_type, *start;
    } kinds[] = {{"svg", "image/svg+xml", NULL},  {"gif", "image/gif", "GIF8"},
                 {"woff2", "font/woff2", "wOF2"}, {"woff", "font/woff", "wOFF"},
                 {"ttf", "font/ttf", "true"},     {"otf", "font/otf", "OTTO"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcasecmp(path_extension(file->path), kinds[i].extension) != 0)
            continue;
        file->media_type = kinds[i].media_type;
        report_input(report, file->path);
        if (!file_read(file->path, MAX_CARD_BYTES, &file->bytes, error))
            return false;
        if (!kinds[i].start)
            return rewrite_svg(file, error);
        const char *start = buffer_text(&file->bytes);
        /* Most TrueType fonts start with their version, 1.0. */
        return (file->bytes.length > 4 &&
                (memcmp(start, kinds[i].start, 4) == 0 || memcmp(start, "\0\1\0\0", 4) == 0)) ||
               FAIL(error, "%s: its content is not what its name says", file->path);
    }
    return image_load(file->path, IMAGE_COLOR, &file->image, report, error);
}
