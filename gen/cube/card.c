#include "cube/card.h"

#include "base/file.h"
#include "base/text.h"
#include "markup/html.h"
#include "markup/users_css.h"
#include "readers/pack.h"
#include "validate/users_markup.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    Arena *arena;
    Card *card;
    const Pack *pack;
    const char *file; /* that URLs are relative to: the card, or a style sheet of its own */
    const char *encoding;
    CardFiles *files;
    Report *report;
} Reading;

static bool read_text(const Reading *reading, const char *path, Buffer *text, Error *error) {
    report_input(reading->report, path);
    return file_read(path, MAX_CARD_BYTES, text, error) &&
           text_decode(text, path, reading->encoding, STRAY_BYTES_REFUSED, error);
}

/* A face may be a stranger's work, and whatever it names is published. */
static const char *path_within_reach(const Reading *reading, const char *url, Error *error) {
    const char *path = url_path(reading->arena, path_folder(reading->arena, reading->file), url);
    if (pack_place_of(reading->pack, path) == IN_PACK)
        return path;
    error_set(error, STATUS_FAILED, "%s is not in the face's folder or under it; copy it there",
              url);
    return NULL;
}

/* An address on the site cannot be told from a path on this disk, but by there being such a file.
 */
static bool check_address(const Reading *reading, const char *url, Error *error) {
    const char *path = url[0] == '/' ? url_path(reading->arena, "/", url + 1) : "";
    return access(path, F_OK) != 0 || path_is_folder(path) ||
           FAIL(error,
                "%s is a file on this computer; copy it to the face's folder, and name it from "
                "there",
                url);
}

static const char *take_file(void *context, const char *url, Error *error) {
    const Reading *reading = context;
    if (url_is_elsewhere(url))
        return check_address(reading, url, error) ? url : NULL;
    const char *path = path_within_reach(reading, url, error);
    if (!path)
        return NULL;
    CardFile **link = &reading->files->first;
    while (*link && strcmp((*link)->path, path) != 0)
        link = &(*link)->next;
    if (!*link) {
        if (!(*link = arena_alloc(reading->arena, 1, sizeof **link))) {
            (void)FAIL_MEMORY(error);
            return NULL;
        }
        **link = (CardFile){path, reading->files->count++};
        report_line(reading->report, "read %s, for a face", path);
        if (!card_file_read(*link, reading->report, error))
            return NULL;
    }
    return arena_format(reading->arena, "%c%zu%c", CARD_FILE_MARK, (*link)->number, CARD_FILE_MARK);
}

static void leave_out_sheet(const Reading *reading, long line) {
    report_line(
        reading->report,
        "warning: %s:%ld: a style sheet from elsewhere would restyle the whole page, and is "
        "left out; link to it from the page that shows the cube",
        reading->file, line);
}

static bool take_css(Reading *reading, const char *css, long line, Error *error) {
    if (!references_check_css(&(Site){0}, reading->file, line, css, error))
        return false;
    const char *tidied =
        users_css_tidy(reading->arena, css, (UrlReplacer){take_file, reading}, error);
    if (!tidied)
        return FAIL_WITHIN(error, "%s:%ld", reading->file, line);
    if (text_find(tidied, "@import"))
        leave_out_sheet(reading, line);
    reading->card->css = arena_format(reading->arena, "%s%s;", reading->card->css, tidied);
    return true;
}

static bool take_linked_css(const Reading *reading, const Element *link, Error *error) {
    const char *rel = element_get(link, "rel"), *url = element_get(link, "href");
    if (!rel || !url || !text_find(rel, "stylesheet"))
        return true;
    if (url_is_elsewhere(url)) {
        leave_out_sheet(reading, link->line);
        return true;
    }
    Reading sheet = *reading;
    if (!(sheet.file = path_within_reach(reading, url, error)))
        return FAIL_WITHIN(error, "%s:%ld", reading->file, link->line);
    const char *note = arena_format(sheet.arena, "read %s, for a face\n", sheet.file);
    if (!strstr(buffer_text(&sheet.report->lines), note))
        report_line(sheet.report, "read %s, for a face", sheet.file);
    Buffer text = {0};
    bool ok = (read_text(&sheet, sheet.file, &text, error) ||
               FAIL_WITHIN(error, "%s:%ld", reading->file, link->line)) &&
              take_css(&sheet, buffer_text(&text), 1, error);
    buffer_free(&text);
    return ok;
}

static bool has_tag(const Element *element, const char *tag) {
    return element->tag && strcmp(element->tag, tag) == 0;
}

static const char *trimmed(Arena *arena, const char *text) {
    text += strspn(text, " \t\r\n");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\r\n", text[length - 1]))
        length--;
    return arena_copy(arena, text, length);
}

static bool take_attribute(Reading *reading, const Element *element, Attribute *attribute,
                           Error *error) {
    const char *tag = element->tag ? element->tag : "body", *name = attribute->name;
    bool is_asset = markup_names_asset(tag, name);
    if (is_asset || strcmp(name, "href") == 0)
        attribute->value = trimmed(reading->arena, attribute->value);
    if (!markup_check_attribute(&(Site){0}, reading->file, element->line, tag, name,
                                attribute->value, error))
        return false;
    bool is_picture = has_tag(element, "img") || has_tag(element, "image") ||
                      has_tag(element, "input") || !strstr("src href", name);
    if (is_asset && !is_picture && !url_is_elsewhere(attribute->value))
        return FAIL(error,
                    "%s:%ld: only pictures and fonts are copied; put %s on your site, and give "
                    "its address, which starts with / or https:",
                    reading->file, element->line, attribute->value);
    const char *value = attribute->value;
    if (is_asset)
        value = take_file(reading, value, error);
    else if (strcmp(name, "href") == 0)
        value = check_address(reading, value, error) ? value : NULL;
    else if (strcmp(name, "style") == 0)
        value = users_css_tidy(reading->arena, value, (UrlReplacer){take_file, reading}, error);
    if (!value)
        return FAIL_WITHIN(error, "%s:%ld", reading->file, element->line);
    attribute->value =
        is_asset || strcmp(name, "href") == 0 ? url_encoded(reading->arena, value) : value;
    return true;
}

static bool is_all_elsewhere(const Reading *reading, const char *sources) {
    bool is_so = references_check_srcset(&(Site){&(Bundle){0}}, "", 0, sources, &(Error){0});
    for (const char *at = sources; is_so && *(at += strspn(at, " ,\t\r\n"));
         at = text_until(at, ','))
        is_so = check_address(reading, arena_copy(reading->arena, at, strcspn(at, " ,\t\r\n")),
                              &(Error){0});
    return is_so;
}

/* All faces are in one page, where the second of two ids could never be referred to. */
static bool take_id(const Reading *reading, const Element *element, Error *error) {
    const char *id = element_get(element, "id");
    Buffer *known = &reading->files->ids;
    const char *entry =
        id ? arena_format(reading->arena, "%c%s%c", CARD_FILE_MARK, id, CARD_FILE_MARK) : "";
    if (id && strstr(buffer_text(known), entry))
        return FAIL(
            error,
            "%s:%ld: the id \"%.80s\" is taken; the faces share one page, so give each its own",
            reading->file, element->line, id);
    buffer_add(known, entry);
    return !(known->failed || reading->arena->failed) || FAIL_MEMORY(error);
}

static bool take_attributes(Reading *reading, Element *element, Error *error) {
    const char *sources = element_get(element, "srcset");
    /* One copy of a local picture is enough, and src names it. */
    if (sources && !is_all_elsewhere(reading, sources))
        element_unset(element, "srcset");
    if (!take_id(reading, element, error))
        return false;
    for (Attribute *attribute = element->attributes; attribute; attribute = attribute->next)
        if (!take_attribute(reading, element, attribute, error))
            return false;
    if (has_tag(element, "img") && !element_get(element, "alt")) {
        report_line(reading->report,
                    "warning: %s:%ld: this <img> has no alt text for screen readers", reading->file,
                    element->line);
        element_set(element, "alt", "");
    }
    return true;
}

/* What belongs to a document's head, or shows nothing, leaves the tree. */
static bool take_children(Reading *reading, Element *parent, bool is_drawn, Error *error) {
    Element *next = parent->first;
    parent->first = parent->last = NULL;
    for (Element *child; (child = next);) {
        next = child->next;
        child->next = NULL;
        child->is_users = true;
        bool is_style = has_tag(child, "style"), is_link = has_tag(child, "link");
        if (is_style && child->first && child->first->text &&
            !take_css(reading, child->first->text, child->line, error))
            return false;
        if (is_link && !take_linked_css(reading, child, error))
            return false;
        if (is_style || is_link || has_tag(child, "meta") || has_tag(child, "metadata") ||
            has_tag(child, "template") || has_tag(child, "noscript") ||
            (has_tag(child, "title") && !is_drawn))
            continue;
        if (child->tag &&
            !(markup_check_tag(reading->file, child->line, child->tag, error) &&
              take_attributes(reading, child, error) &&
              take_children(reading, child, is_drawn || has_tag(child, "svg"), error)))
            return false;
        element_append(parent, child);
    }
    return true;
}

Card *card_load(Arena *arena, const char *path, const char *encoding, CardFiles *files,
                Report *report, Error *error) {
    Card *card = arena_alloc(arena, 1, sizeof *card);
    if (!card) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    *card = (Card){.path = path, .css = ""};
    element_init(&card->body, arena);
    Pack pack = {0};
    Reading reading = {arena, card, &pack, path, encoding, files, report};
    Buffer text = {0};
    bool ok = read_text(&reading, path, &text, error) &&
              pack_init(&pack, arena, path, NULL, error) &&
              html_parse(&card->body, path, &text, error) &&
              take_attributes(&reading, &card->body, error) &&
              take_children(&reading, &card->body, false, error);
    buffer_free(&text);
    return ok ? card : NULL;
}

void card_files_free(CardFiles *files) {
    buffer_free(&files->ids);
    for (CardFile *file = files->first; file; file = file->next) {
        image_free(&file->image);
        buffer_free(&file->bytes);
    }
}

const Element *card_root(const Card *card) {
    const Element *root = NULL;
    for (const Element *child = card->body.first; child; child = child->next) {
        if (!child->tag && !child->text[strspn(child->text, " \t\r\n")])
            continue;
        if (root || !child->tag)
            return NULL;
        root = child;
    }
    return root;
}
