#include "cube/card_draw.h"

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"
#include "cube/shape.h"
#include "image/resize.h"
#include "markup/asset.h"
#include "markup/users_css.h"
#include "validate/users_markup.h"

#include <stdlib.h>
#include <string.h>

static void warn_of_overflow(const Cube *cube, Vec3 edges, Report *report) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Card *card = cube->cards[side];
        double fullness = card ? card_fullness(card, edge_along(SIDES[side].right, edges),
                                               edge_along(SIDES[side].down, edges))
                               : 0;
        if (card && fullness > 1)
            report_line(report,
                        "warning: %s is likely to overflow the %s face, by about %.0f%%, and will "
                        "scroll there; shorten it, or give it a smaller font-size",
                        card->path, SIDES[side].name, fmax(10, 10 * round(10 * fullness - 10)));
    }
}

bool cards_prepare(Scene *scene, double longest_side, Encoding encoding, Report *report,
                   Error *error) {
    Trim *trim = scene->detail;
    const Cube *cube = trim->cube;
    warn_of_overflow(cube, vec3_scale(cube->edges, scene->setup.stage.size), report);
    trim->card_pictures = arena_alloc(&scene->arena, cube->card_files.count, sizeof(Picture *));
    if (!trim->card_pictures)
        return FAIL_MEMORY(error);
    for (const CardFile *file = cube->card_files.first; file; file = file->next) {
        const Image *whole = &file->image;
        if (!whole->pixels)
            continue;
        double scale = fmin(1, longest_side / fmin(whole->width, whole->height));
        Image image = {0};
        if (!image_resize(whole, (int)ceil(scale * whole->width), (int)ceil(scale * whole->height),
                          IMAGE_COLOR, &image, error))
            return false;
        trim->card_pictures[file->number] = scene_add_picture(scene, "picture", &image, encoding);
    }
    return true;
}

static const char *address_of(Drawing *drawing, size_t number) {
    const Trim *trim = trim_of(drawing->scene);
    const Picture *picture = trim->card_pictures[number];
    const CardFile *file = trim->cube->card_files.first;
    while (file->number != number)
        file = file->next;
    Asset asset = {"file", path_extension(file->path), file->media_type, &file->bytes};
    if (picture)
        asset = (Asset){picture->name, format_extension(picture->encoding.format),
                        format_media_type(picture->encoding.format), &picture->bytes};
    return asset_place(&drawing->arena, drawing->form, drawing->assets, asset);
}

static const char *with_addresses(Drawing *drawing, const char *text, bool is_in_sheet) {
    Buffer out = {0};
    for (const char *mark; (mark = strchr(text, CARD_FILE_MARK));) {
        char *end = NULL;
        const char *address = address_of(drawing, strtoul(mark + 1, &end, 10));
        buffer_append(&out, text, (size_t)(mark - text));
        buffer_add(&out,
                   is_in_sheet ? address : asset_address(&drawing->arena, drawing->form, address));
        text = end + 1;
    }
    buffer_add(&out, text);
    return arena_take(&drawing->arena, &out);
}

/* A folder has no style attributes. The rule that stands in for one outweighs others, as it would.
 */
static void copy_attributes(Drawing *drawing, Element *copy, const Element *source,
                            size_t *serial) {
    for (const Attribute *each = source->attributes; each; each = each->next)
        if (strcmp(each->name, "class") == 0)
            element_add_class(copy, each->value);
        else if (strcmp(each->name, "style") != 0 || !drawing->form->is_folder)
            element_set(copy, each->name, with_addresses(drawing, each->value, false));
    const char *style = element_get(source, "style");
    if (!style || !drawing->form->is_folder)
        return;
    const char *name = arena_format(&drawing->arena, "lc-styled-%zu", ++*serial);
    element_add_class(copy, name);
    css_verbatim(drawing_rule(drawing, ".%s:not(#_)", name), with_addresses(drawing, style, true));
}

/* One box that is the whole card gets the padding, so that its background reaches the edges. */
static const char *class_of_root(const Element *root) {
    const char *tag = root ? arena_format(root->arena, " %s ", root->tag) : "-";
    return strstr(" div section article main a figure header form nav ", tag) ? "lc-card-text"
           : strstr(" img svg video ", tag)                                   ? "lc-card-picture"
                                                                              : NULL;
}

static void copy_children(Drawing *drawing, Element *parent, const Element *source,
                          const Element *root, size_t *serial) {
    parent->is_compact = true;
    for (const Element *child = source->first; child; child = child->next) {
        Element *copy = element_add(parent, child->tag, child == root ? class_of_root(root) : NULL);
        copy->text = child->text;
        copy->is_users = true;
        copy_attributes(drawing, copy, child, serial);
        copy_children(drawing, copy, child, NULL, serial);
    }
}

static void draw_card(Drawing *drawing, Side side, Element *face, size_t *serial) {
    const Cube *cube = trim_of(drawing->scene)->cube;
    const Card *card = cube->cards[side];
    const Element *root = card_root(card);
    const char *name = arena_format(&drawing->arena, "lc-card-%s", SIDES[side].name);
    Element *section = element_add(face, "section", "lc-card");
    element_move_first(section);
    element_add_class(section, name);
    if (!class_of_root(root))
        element_add_class(section, "lc-card-text");
    element_set(section, "dir", "auto");
    copy_attributes(drawing, section, &card->body, serial);
    element_set(section, FACE_ATTRIBUTE, SIDES[side].name);
    copy_children(drawing, section, &card->body, root, serial);
    Vec3 edges = vec3_scale(cube->edges, drawing->scene->setup.stage.size);
    double size =
        card_font_size(edge_along(SIDES[side].right, edges), edge_along(SIDES[side].down, edges));
    css_set(drawing_rule(drawing, ":where(.%s)", name), "font-size", "%spx",
            number_text(size, 1).text);
    users_css_nest(drawing_rule(drawing, ":where(.%s)", name),
                   with_addresses(drawing, card->css, true));
}

void cards_draw(Drawing *drawing, const Magnifier *magnifier, Element *const faces[SIDE_COUNT]) {
    const Cube *cube = trim_of(drawing->scene)->cube;
    if (drawing->form->embed != EMBED_INLINE)
        users_css_spare(&drawing->sheet, "[" FACE_ATTRIBUTE "]");
    drawing->sheet.part = PART_EXTRAS;
    css_include(&drawing->sheet, "cube/cards");
    Css *layout = drawing_rule(drawing, ".lc-card");
    css_set(layout, "zoom", "%s", css_term(layout, magnifier->factor));
    bool is_dark = color_is_dark(cube_blank_color(cube));
    Css *colors = drawing_rule(drawing, ":where(.lc-card)");
    css_set(colors, "color-scheme", "%s", is_dark ? "dark" : "light");
    css_set(colors, "color", "%s", is_dark ? "#fff" : "#171b26");
    size_t serial = 0;
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (cube->cards[side])
            draw_card(drawing, side, faces[side], &serial);
    drawing_expose_links(drawing);
}
