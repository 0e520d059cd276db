#include "starter/maths.h"

#include "base/text.h"
#include "formula/calc.h"
#include "scene/rig.h"

#include <string.h>

#define LINE_WIDTH 110
#define PREFIX "--lc-"

static const char *const HOOKS[] = {"yaw",           "pitch",           "roll",
                                    "light-azimuth", "light-elevation", "ambient",
                                    "diffuse",       "specular",        "shininess"};

/* The document is the reader's own, so only the hooks keep the prefix. */
static const char *with_plain_names(Arena *arena, const char *text) {
    Buffer plain = {0};
    for (const char *name; (name = strstr(text, PREFIX)); text = name + strlen(PREFIX)) {
        bool is_hook = false;
        for (size_t i = 0; i < COUNT_OF(HOOKS); i++)
            is_hook |= starts_with_any_case(name + strlen(PREFIX), HOOKS[i]);
        buffer_format(&plain, "%.*s%s", (int)(name - text), text, is_hook ? PREFIX : "--");
    }
    buffer_add(&plain, text);
    return arena_take(arena, &plain);
}

static const char *calc_text(Arena *arena, const Expr *value) {
    Buffer text = {0};
    calc_print(&text, value);
    return arena_take(arena, &text);
}

/* A long line breaks before its least nested operator that is in reach. */
static void add_line(Buffer *out, Arena *arena, const char *line) {
    const char *text = with_plain_names(arena, line), *indent = "  ";
    while (strlen(indent) + strlen(text) > LINE_WIDTH) {
        size_t end = 0;
        for (size_t i = 1, depth = 8, least = SIZE_MAX; strlen(indent) + i <= LINE_WIDTH; i++) {
            depth = depth + (text[i] == '(') - (text[i] == ')');
            if (text[i] == ' ' && strchr("+*/", text[i + 1]) && depth <= least) {
                least = depth;
                end = i;
            }
        }
        if (end == 0)
            break;
        buffer_format(out, "%s%.*s\n", indent, (int)end, text);
        text += end + 1;
        indent = "    ";
    }
    buffer_format(out, "%s%s\n", indent, text);
}

static const char *declarations(const Formula *f, const char *last) {
    Buffer text = {0};
    for (const Definition *at = f->first; at; at = at->next) {
        if (at->comment)
            buffer_format(&text, "  /* %s */\n", at->comment);
        add_line(&text, f->arena,
                 arena_format(f->arena, "%s: %s;", at->name, calc_text(f->arena, at->value)));
    }
    if (last)
        add_line(&text, f->arena, last);
    return arena_take(f->arena, &text);
}

static const Expr *hook(Formula *f, const char *name, Unit unit) {
    return expr_input(f, arena_format(f->arena, PREFIX "%s", name), unit, 0);
}

static void add_property(Buffer *out, const char *name, Unit unit) {
    buffer_format(out, "@property %s { syntax: \"%s\"; inherits: true; initial-value: 0%s; }\n",
                  name, unit_syntax(unit), unit_suffix(unit));
}

static const Expr *progress(Formula *f, bool moves, const char *name, Unit unit,
                            Buffer *properties) {
    if (!moves)
        return expr_constant(f, 0, unit);
    add_property(properties, name, unit);
    return expr_input(f, name, unit, 0);
}

static const Expr *name_sum(Formula *f, const char *name, const Expr *angle) {
    return angle->op == EXPR_INPUT
               ? angle
               : expr_define(f, arena_format(f->arena, "--%s", name), NULL, angle);
}

static Knobs define_knobs(Formula *f, const Setup *setup, Buffer *properties) {
    Knobs knobs = {.light_azimuth = hook(f, "light-azimuth", UNIT_DEG),
                   .light_elevation = hook(f, "light-elevation", UNIT_DEG),
                   .material = {hook(f, "ambient", UNIT_NONE), hook(f, "diffuse", UNIT_NONE),
                                hook(f, "specular", UNIT_NONE), hook(f, "shininess", UNIT_NONE),
                                setup->light.model}};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        knobs.angles[axis] = hook(f, axis_angle_name(axis), UNIT_DEG);
    unsigned kinds = setup->motion.kinds;
    Progress moved;
    moved.spin = progress(f, setup_drivers(setup) & MOTION_SPIN, "--spin", UNIT_NONE, properties);
    moved.turn =
        progress(f, kinds & (MOTION_SCROLL_X | MOTION_PAGE), "--turn", UNIT_DEG, properties);
    moved.tilt = progress(f, kinds & MOTION_SCROLL_Y, "--tilt", UNIT_DEG, properties);
    knobs = knobs_move(f, setup, knobs, moved);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        knobs.angles[axis] = name_sum(f, axis_angle_name(axis), knobs.angles[axis]);
    knobs.light_azimuth = name_sum(f, "azimuth", knobs.light_azimuth);
    knobs.light_elevation = name_sum(f, "elevation", knobs.light_elevation);
    return knobs;
}

/* Each turn changes two parts of the normal. The last change to a part gives N's. */
static Vector define_normal(Formula *f, AxisOrder order, const Expr *const angles[AXIS_COUNT]) {
    Vector normal = {expr_input(f, "--x", UNIT_NONE, 0), expr_input(f, "--y", UNIT_NONE, 0),
                     expr_input(f, "--z", UNIT_NONE, 0)};
    const Expr **parts[] = {&normal.x, &normal.y, &normal.z};
    for (size_t i = AXIS_COUNT; i-- > 0;) {
        Axis axis = order.axes[i];
        normal =
            vector_rotate(f, normal, axis, expr_sin(f, angles[axis]), expr_cos(f, angles[axis]));
        for (Axis part = 0; part < AXIS_COUNT; part++) {
            bool is_last = i == 0 || (i == 1 && part == order.axes[0]);
            const char *name = is_last ? arena_format(f->arena, "--n-%c", "xyz"[part])
                                       : arena_format(f->arena, "--%c-after-%s", "xyz"[part],
                                                      axis_angle_name(axis));
            if (part != axis)
                *parts[part] = expr_define(f, name, NULL, *parts[part]);
        }
    }
    return normal;
}

StarterMaths starter_maths(Arena *arena, const Setup *setup, bool animates_yaw) {
    Formula pose = {.arena = arena}, turned = {.arena = arena}, light = {.arena = arena};
    Buffer properties = {0}, turns = {0};
    Rig rig = {.setup = setup, .knobs = define_knobs(&pose, setup, &properties)};
    rig.light =
        vector_define(&pose, "--light", NULL,
                      light_direction(&pose, rig.knobs.light_azimuth, rig.knobs.light_elevation));
    Vector normal = define_normal(&turned, setup->pose.order, rig.knobs.angles);
    Phong phong = rig_phong_turned(&light, &rig, rig_sight_turned(&light, &rig, normal), normal);
    if (animates_yaw)
        add_property(&properties, PREFIX "yaw", UNIT_DEG);
    add_property(&properties, "--n-dot-l", UNIT_NONE);
    for (size_t i = 0; i < AXIS_COUNT; i++) {
        Axis axis = setup->pose.order.axes[i];
        buffer_format(&turns, "%s%s(%s)", i > 0 ? " " : "", axis_function_name(axis),
                      calc_text(arena, rig.knobs.angles[axis]));
    }
    const char *filter =
        arena_format(arena, "filter: brightness(%s);", calc_text(arena, phong.brightness));
    return (StarterMaths){declarations(&pose, NULL), declarations(&turned, NULL),
                          declarations(&light, filter), arena_take(arena, &turns),
                          arena_take(arena, &properties)};
}
