#include "stage/drawing.h"

#include "base/number.h"
#include "markup/asset.h"

static const char *camera_functions(Drawing *drawing) {
    const Stage *stage = &drawing->scene->setup.stage;
    const char *distance = arena_format(&drawing->arena, "%spx", NUM(stage->perspective));
    return stage->is_inside ? arena_format(&drawing->arena, "perspective(%s) translateZ(%s) ",
                                           distance, distance)
                            : arena_format(&drawing->arena, "perspective(%s) ", distance);
}

void drawing_init(Drawing *drawing, const Scene *scene, const Form *form, Bundle *assets) {
    *drawing = (Drawing){
        .scene = scene, .form = form, .assets = assets, .drive = drive_for(&scene->setup)};
    sheet_init(&drawing->sheet, &drawing->arena);
    element_init(&drawing->markup, &drawing->arena);
    drawing->camera = camera_functions(drawing);
}

void drawing_free(Drawing *drawing) {
    sheet_free(&drawing->sheet);
    arena_free(&drawing->arena);
}

Css *drawing_style(Drawing *drawing, Element *element) {
    Css *rule = drawing_rule(drawing, "*");
    rule->element = element;
    return rule;
}

void drawing_register_pair(Drawing *drawing, const char *name, Unit unit) {
    for (const char *axis = "xy"; *axis; axis++)
        css_register(&drawing->sheet, arena_format(&drawing->arena, "%s-%c", name, *axis), unit,
                     true);
}

const Expr *drawing_hook(Drawing *drawing, const char *name, const Expr *value) {
    if (drawing->drive != DRIVE_PROPERTIES &&
        !(drawing->drive == DRIVE_STEERED && drawing->scene->setup.has_hooks))
        return value;
    css_set(drawing->hooks, name, "%s", css_term(drawing->hooks, value));
    css_register(&drawing->sheet, name, value->unit, true);
    return expr_input(&drawing->hooks->formula, name, value->unit, 0);
}

const char *drawing_rotations(Drawing *drawing, size_t from, size_t to) {
    Buffer text = {0};
    for (size_t i = from; i < to; i++) {
        Axis axis = drawing->scene->setup.pose.order.axes[i];
        const Expr *angle = drawing->rig.knobs.angles[axis];
        if (!expr_is_constant(angle) || angle->value != 0)
            buffer_format(&text, "%s(%s) ", axis_function_name(axis),
                          css_term(drawing->body_rule, angle));
    }
    return arena_take(&drawing->arena, &text);
}

const char *drawing_rotation(Drawing *drawing) {
    return drawing->drive == DRIVE_BORROWED ? "" : drawing_rotations(drawing, 0, AXIS_COUNT);
}

const char *drawing_room(Drawing *drawing, const char *width, const char *height) {
    const Stage *stage = &drawing->scene->setup.stage;
    if (!stage->box.is_full || stage->is_inside)
        return width;
    double aspect = (double)stage->box.width / stage->box.height;
    return arena_format(&drawing->arena, "min(%s * %s, %s * %s)",
                        NUM(stage->is_fitted ? aspect : 1), width, NUM(aspect), height);
}

const char *drawing_unrotation(Drawing *drawing, Css *rule) {
    const char *back = "";
    for (size_t i = 0; i < AXIS_COUNT; i++) {
        Axis axis = drawing->scene->setup.pose.order.axes[i];
        const Expr *angle = drawing->rig.knobs.angles[axis];
        if (!expr_is_zero(angle))
            back = arena_format(&drawing->arena, " %s(%s)%s", axis_function_name(axis),
                                css_term(rule, expr_neg(&rule->formula, angle)), back);
    }
    return back;
}

const char *drawing_pose(Drawing *drawing) {
    if (drawing->drive == DRIVE_BORROWED)
        return "";
    return arena_format(&drawing->arena, "%s%s", drawing->camera, drawing_rotation(drawing));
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

void drawing_expose_links(Drawing *drawing) {
    if (!element_get(drawing->stage, "role"))
        return;
    Element *description = element_add(drawing->stage, "div", NULL);
    element_move_first(description);
    element_set(description, "role", "img");
    element_set(description, "aria-label", drawing->scene->setup.words.alt);
    element_unset(drawing->stage, "role");
    element_unset(drawing->stage, "aria-label");
}

void drawing_add_poster(Drawing *drawing, const Picture *poster) {
    const Setup *setup = &drawing->scene->setup;
    const char *address = drawing_address(drawing, poster);
    Element *holder = element_add(drawing->window, "div", "lc-poster");
    if (setup->places.pin_count > 0)
        element_move_first(holder);
    Element *image = element_add(holder, "img", NULL);
    holder->is_compact = true;
    element_set(image, "alt", setup->words.alt);
    element_set(image, "width", arena_format(&drawing->arena, "%d", setup->stage.box.width));
    element_set(image, "loading", "lazy");
    element_set(image, "src", asset_address(&drawing->arena, drawing->form, address));
}
