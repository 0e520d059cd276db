#include "lesson/listing.h"

#include "base/text.h"
#include "lesson/typeset.h"

#include <string.h>

/* The vectors' components have the colours of their arrows. */
static const struct {
    const char *stem, *class;
} INKS[] = {{"--lc-n-", "lc-ink-n"}, {"--lc-light-", "lc-ink-l"}, {"--lc-reflection-", "lc-ink-r"},
            {"--lc-a-", "lc-ink-a"}, {"--lc-b-", "lc-ink-b"},     {"--lc-c-", "lc-ink-c"},
            {"--lc-p-", "lc-ink-p"}};

static const char *class_of(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(INKS); i++)
        if (length == strlen(INKS[i].stem) + 1 && starts_with_any_case(name, INKS[i].stem))
            return INKS[i].class;
    return "lc-property";
}

static void add_line(Element *code, const char *text) {
    Arena *arena = code->arena;
    Element *row = element_add(code, "span", "lc-code-line");
    size_t indent = strspn(text, " ");
    if (indent > 0)
        element_add_text(element_add(row, "span", NULL), arena_copy(arena, text, indent));
    text += indent;
    Element *line = element_add(row, "span", "lc-code-text");
    for (const char *name; (name = strstr(text, "--lc-"));) {
        size_t length = strspn(name, "-abcdefghijklmnopqrstuvwxyz");
        element_add_text(line, arena_copy(arena, text, (size_t)(name - text)));
        element_add_text(element_add(line, "span", class_of(name, length)),
                         arena_copy(arena, name, length));
        text = name + length;
    }
    element_add_text(line, arena_format(arena, "%s\n", text));
}

static void add_coloured(Element *box, const char *text) {
    Element *pre = element_add(box, "pre", "lc-code"), *code = element_add(pre, "code", NULL);
    pre->is_compact = true;
    for (const char *at = text; *at; at += *at == '\n') {
        const char *end = text_until(at, '\n');
        add_line(code, arena_copy(box->arena, at, (size_t)(end - at)));
        at = end;
    }
}

/* A <style> reads only the text directly inside it, so it can have no colours, and what is typed or
 * pasted must stay plain. */
static void add_editor(Element *box, const char *text, const char *step) {
    static const char *const attributes[][2] = {{"contenteditable", "plaintext-only"},
                                                {"spellcheck", "false"},
                                                {"autocapitalize", "off"},
                                                {"autocorrect", "off"},
                                                {"role", "textbox"},
                                                {"aria-multiline", "true"}};
    element_add_text(element_add(box, "p", "lc-how"), "Live CSS: click in it, and type");
    Element *editor = element_add(box, "style", "lc-code");
    editor->is_compact = true;
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        element_set(editor, attributes[i][0], attributes[i][1]);
    element_set(editor, "aria-label", arena_format(box->arena, "CSS of the step %s", step));
    element_add_markup(editor, text);
}

static void add_directions(Element *box, const ListingStyle *style) {
    Element *line = element_add(box, "p", "lc-how");
    element_add_text(line, "Edit this at the top of the file ");
    element_add_text(element_add(line, "strong", NULL),
                     arena_format(box->arena, "%s.css", style->step));
    if (style->editing == EDITING_IN_SHEET) {
        element_add_text(line, ", and reload");
        return;
    }
    element_add_text(line, ", and open ");
    const char *page = arena_format(box->arena, "%s.html", style->step);
    Element *link = element_add(line, "a", NULL);
    element_set(link, "href", page);
    element_add_text(link, page);
}

static void put_first(const Css *holder) {
    Sheet *sheet = holder->sheet;
    SheetPart part = sheet->part;
    sheet->part = PART_FIRST;
    for (const Css *rule = holder->first; rule; rule = rule->next) {
        Css *copy = css_rule(&sheet->root, "%s", rule->name);
        for (const Css *node = rule->first; node; node = node->next)
            css_set(copy, node->name, "%s", node->value);
    }
    sheet->part = part;
}

void listing_add(Element *parent, const Css *holder, const ListingStyle *style) {
    Element *box = element_add(parent, "div", "lc-listing");
    if (style->editing == EDITING_TYPED) {
        const char *scope = style->shares_page ? arena_format(box->arena, "#%s ", style->step) : "";
        add_editor(box, typeset_rules(holder, scope), style->step);
        return;
    }
    if (style->editing != EDITING_NONE) {
        add_directions(box, style);
        put_first(holder);
    }
    add_coloured(box, typeset_rules(holder, ""));
}

void listing_signpost(Sheet *sheet, Editing editing) {
    if (editing != EDITING_TYPED && editing != EDITING_IN_SHEET)
        return;
    SheetPart part = sheet->part;
    sheet->part = PART_FIRST;
    css_comment(&sheet->root,
                editing == EDITING_IN_SHEET
                    ? "Start here. These first rules are the ones that the step shows. Change one, "
                      "save this file, and reload the page."
                    : "Start here: search this file for contenteditable. The rules that the step "
                      "shows stand there, and you can also change them in the page itself.");
    /* A comment goes to the part of the rule after it. */
    css_rule(&sheet->root, ".lc-scene");
    sheet->part = part;
}
