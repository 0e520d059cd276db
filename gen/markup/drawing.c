#include "markup/drawing.h"

#include "base/digest.h"
#include "base/number.h"
#include "markup/asset.h"
#include "markup/css_print.h"
#include "markup/motion.h"
#include "markup/scope.h"
#include "markup/stage.h"
#include "markup/style_attributes.h"

static Drive drive_for(const Scene *scene, const Form *form) {
    const Setup *setup = &scene->setup;
    bool moves = setup_drivers(setup) != 0;
    if (form->embed == EMBED_INLINE)
        return moves ? DRIVE_BORROWED : DRIVE_NONE;
    if (setup->lighting == LIGHTING_LIVE || setup->lighting == LIGHTING_NONE ||
        !setup_has_one_driver(setup))
        return DRIVE_PROPERTIES;
    return moves ? DRIVE_KEYFRAMES : DRIVE_NONE;
}

void drawing_init(Drawing *drawing, const Scene *scene, const Form *form, Bundle *assets) {
    *drawing =
        (Drawing){.scene = scene, .form = form, .assets = assets, .drive = drive_for(scene, form)};
    sheet_init(&drawing->sheet, &drawing->arena);
    element_init(&drawing->markup, &drawing->arena);
    stage_draw(drawing);
    motion_draw(drawing);
}

void drawing_free(Drawing *drawing) {
    sheet_free(&drawing->sheet);
    arena_free(&drawing->arena);
}

void drawing_resolve(Drawing *drawing) {
    if (!drawing->arena.failed)
        motion_resolve(drawing);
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

bool drawing_finish(Drawing *drawing, Error *error) {
    const Form *form = drawing->form;
    bool is_fragment = form->embed == EMBED_FRAGMENT;
    if (drawing->arena.failed)
        return FAIL_MEMORY(error);
    if (form->embed == EMBED_INLINE) {
        inline_all_rules(&drawing->sheet, &drawing->markup);
    } else {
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

Css *drawing_style(Drawing *drawing, Element *element) {
    Css *rule = drawing_rule(drawing, "*");
    rule->element = element;
    return rule;
}

const Expr *drawing_hook(Drawing *drawing, const char *name, const Expr *value) {
    if (drawing->drive != DRIVE_PROPERTIES)
        return value;
    css_set(drawing->hooks, name, "%s", css_term(drawing->hooks, value));
    css_register(&drawing->sheet, name, value->unit, true);
    return expr_input(&drawing->hooks->formula, name, value->unit, 0);
}

const char *drawing_rotation(Drawing *drawing) {
    return drawing->drive == DRIVE_BORROWED ? "" : motion_rotations(drawing, 0, AXIS_COUNT);
}

const char *drawing_pose(Drawing *drawing) {
    if (drawing->drive == DRIVE_BORROWED)
        return "";
    return arena_format(&drawing->arena, "%s%s", stage_camera(drawing), drawing_rotation(drawing));
}

static const char *drawing_address(Drawing *drawing, const Picture *picture) {
    ImageFormat format = picture->encoding.format;
    if (drawing->form->is_folder)
        return asset_add(&drawing->arena, drawing->assets, picture->name, format_extension(format),
                         &picture->bytes);
    Buffer address = {0};
    buffer_format(&address, "data:%s;base64,", format_media_type(format));
    buffer_add_base64(&address, picture->bytes.data, picture->bytes.length);
    return arena_take(&drawing->arena, &address);
}

const char *drawing_url(Drawing *drawing, const Picture *picture) {
    return arena_format(&drawing->arena, "url(%s)", drawing_address(drawing, picture));
}

void drawing_add_poster(Drawing *drawing, const Picture *poster) {
    const Setup *setup = &drawing->scene->setup;
    const char *address = drawing_address(drawing, poster);
    Element *holder = element_add(drawing->window, "div", "lc-poster");
    Element *image = element_add(holder, "img", NULL);
    holder->is_compact = true;
    element_set(image, "alt", setup->words.alt);
    element_set(image, "width", arena_format(&drawing->arena, "%d", setup->stage.box.width));
    element_set(image, "loading", "lazy");
    element_set(image, "src", asset_address(&drawing->arena, drawing->form, address));
}
