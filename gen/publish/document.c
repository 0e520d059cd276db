#include "publish/document.h"

#include "base/digest.h"
#include "markup/asset.h"
#include "markup/css_arrange.h"
#include "markup/css_print.h"
#include "markup/scope.h"
#include "markup/style_attributes.h"
#include "stage/stage.h"
#include "stage/story.h"

#include <string.h>

enum { CONTROLS_HEIGHT = 46, CAPTION_HEIGHT = 32 };

static const char *title_of(const Words *words) {
    return words->title && *words->title ? words->title : words->alt;
}

static const char *add_sheet_file(Arena *arena, const Buffer *css, const Form *form,
                                  Bundle *bundle) {
    if (!form->sheet_name)
        return asset_add(arena, bundle, "style", "css", css);
    Buffer copy = {0};
    buffer_append(&copy, css->data, css->length);
    bundle_add(bundle, form->sheet_name, &copy);
    return form->sheet_name;
}

/* Adds <style>, or a <link> and the file that it names. */
static void add_styles(Element *parent, const Buffer *css, const Form *form, Bundle *bundle) {
    Arena *arena = parent->arena;
    arena->failed |= css->failed;
    if (form->is_folder) {
        Element *link = element_add(parent, "link", NULL);
        element_set(link, "rel", "stylesheet");
        element_set(link, "href",
                    asset_address(arena, form, add_sheet_file(arena, css, form, bundle)));
    } else if (css->length > 0) {
        /* To HTML these marks are CSS comments. To XML they make "<number>" plain text. */
        Element *style = element_add(parent, "style", NULL);
        style->is_compact = true;
        element_add_markup(style, arena_format(arena, "/*<![CDATA[*/%s%s/*]]>*/",
                                               form->minify ? "" : "\n", buffer_text(css)));
    }
}

Element *document_add_page(Element *holder, const Words *words, const Buffer *css, const Form *form,
                           Bundle *bundle) {
    element_add_markup(holder, "<!DOCTYPE html>\n");
    Element *html = element_add(holder, "html", NULL);
    element_set(html, "lang", words->lang);
    Element *head = element_add(html, "head", NULL);
    element_set(element_add(head, "meta", NULL), "charset", "utf-8");
    Element *viewport = element_add(head, "meta", NULL);
    element_set(viewport, "name", "viewport");
    element_set(viewport, "content", "width=device-width, initial-scale=1");
    element_add_text(element_add(head, "title", NULL), title_of(words));
    add_styles(head, css, form, bundle);
    return element_add(html, "body", NULL);
}

void document_open(Drawing *drawing, const Scene *scene, const Form *form, Bundle *assets) {
    drawing_init(drawing, scene, form, assets);
    drawing->sheet.part = PART_RESET;
    if (form->embed != EMBED_PAGE)
        css_include(&drawing->sheet,
                    form->embed == EMBED_INLINE ? "publish/inline" : "publish/fragment");
    stage_draw(drawing);
}

static const char *content_id(Drawing *drawing) {
    Buffer content = {0};
    css_print(&content, &drawing->sheet.root, true);
    element_print(&content, &drawing->markup, true);
    drawing->arena.failed |= content.failed;
    Digest digest = digest_of(content.data, content.length);
    buffer_free(&content);
    return arena_copy(&drawing->arena, digest.hex, 6);
}

bool document_finish(Drawing *drawing, Error *error) {
    const Form *form = drawing->form;
    bool is_fragment = form->embed == EMBED_FRAGMENT;
    if (drawing->arena.failed)
        return FAIL_MEMORY(error);
    if (drawing->sheet.missing)
        return FAIL(error, "this build lacks styles/%s.css", drawing->sheet.missing);
    if (drawing->mistake.status != STATUS_OK) {
        *error = drawing->mistake;
        return false;
    }
    css_arrange(&drawing->sheet);
    if (form->embed == EMBED_INLINE) {
        inline_all_rules(&drawing->sheet, &drawing->markup);
    } else {
        setup_heed(&drawing->scene->setup, "id");
        setup_heed(&drawing->scene->setup, "minify");
        if (form->is_folder)
            place_element_rules(&drawing->sheet, false, form->minify);
        if (is_fragment || form->id)
            scope_names(&drawing->sheet, &drawing->markup,
                        form->id ? form->id : content_id(drawing), is_fragment);
        if (!form->is_folder)
            place_element_rules(&drawing->sheet, true, form->minify);
    }
    return !(drawing->arena.failed || drawing->assets->failed) || FAIL_MEMORY(error);
}

static void fit_short_windows(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    int lines = (setup->words.caption != NULL) + (setup->words.credit != NULL);
    css_comment(&drawing->sheet.root,
                "On a phone held sideways, the stage leaves room for what is under it.");
    Css *rule = css_rule(drawing_rule(drawing, "@media screen and (height < 500px)"),
                         "main > .lc-scene .lc-window");
    css_set(rule, "max-width", "calc((100dvh - %dpx) * %d / %d)",
            (drawing->controls ? CONTROLS_HEIGHT : 0) + lines * CAPTION_HEIGHT,
            setup->stage.box.width, setup->stage.box.height);
    css_set(rule, "margin-inline", "auto");
}

static void style_page(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    Color background = setup->stage.background;
    setup_heed(setup, "title");
    setup_heed(setup, "lang");
    drawing->sheet.part = PART_PAGE;
    css_include(&drawing->sheet, "publish/page");
    Css *rule = drawing_rule(drawing, "html");
    if (background.a == 255) {
        css_set(rule, "background", "%s", color_text(background).text);
        css_set(rule, "color-scheme", "%s", color_is_dark(background) ? "dark" : "light");
    }
    if (!setup->stage.box.is_full)
        fit_short_windows(drawing);
    if (setup->motion.kinds & MOTION_PAGE)
        css_include(&drawing->sheet, "publish/page-room");
    if (setup->motion.kinds & MOTION_STORY)
        css_include(&drawing->sheet, "publish/page-story");
}

bool document_write(Drawing *drawing, const char *name, Error *error) {
    const Form *form = drawing->form;
    const Words *words = &drawing->scene->setup.words;
    if (form->embed == EMBED_PAGE)
        style_page(drawing);
    if (!document_finish(drawing, error))
        return false;
    Buffer css = {0}, text = {0};
    css_print(&css, &drawing->sheet.root, form->minify);
    Element holder, *parent = &holder;
    element_init(&holder, &drawing->arena);
    if (form->embed == EMBED_PAGE) {
        parent = element_add(document_add_page(&holder, words, &css, form, drawing->assets), "main",
                             NULL);
        element_add_text(element_add(parent, "h1", NULL), title_of(words));
    } else {
        add_styles(&holder, &css, form, drawing->assets);
    }
    element_append(parent, drawing->markup.first);
    if (form->embed == EMBED_PAGE)
        story_add_paragraphs(drawing, parent);
    bool one_line = form->minify || form->embed == EMBED_INLINE;
    if (!drawing->arena.failed)
        element_print(&text, &holder, one_line);
    buffer_add(&text, one_line ? "\n" : "");
    bundle_add(drawing->assets, name, &text);
    buffer_free(&css);
    return !(drawing->arena.failed || drawing->assets->failed) || FAIL_MEMORY(error);
}
