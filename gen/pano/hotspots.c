#include "pano/view.h"

#include "base/number.h"

/* Nothing inside an image is read out, so the role moves to a box that the links are not in. */
static void move_description(Element *stage, Element *sphere) {
    static const char *const names[] = {"role", "aria-label"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = element_get(stage, names[i]);
        element_set(sphere, names[i], value ? value : "");
        element_unset(stage, names[i]);
    }
}

static void project_spots(Drawing *drawing, const PanoView *view) {
    Css *rule = drawing_rule(drawing, ".lc-spot");
    Formula *f = &rule->formula;
    Vector direction = {expr_input(f, "--lc-toward-x", UNIT_NONE, 0),
                        expr_input(f, "--lc-toward-y", UNIT_NONE, 0),
                        expr_input(f, "--lc-toward-z", UNIT_NONE, 0)};
    Vector seen = basis_apply(f, drawing->rig.basis, direction);
    const Expr *depth =
        expr_define(f, "--lc-depth", "How far in front of the eye it is.", expr_neg(f, seen.z));
    const Expr *scale = expr_div(f, expr_mul(f, expr_constant(f, 1, UNIT_PX), view->focal),
                                 expr_at_least(f, 0.01, depth));
    css_set(rule, "translate", "%s %s", css_term(rule, expr_mul(f, scale, seen.x)),
            css_term(rule, expr_mul(f, scale, seen.y)));
    css_set(rule, "scale", "%s", css_term(rule, expr_is_positive(f, depth)));
}

static void add_spot(Drawing *drawing, const Hotspot *spot, size_t number) {
    Arena *arena = &drawing->arena;
    Element *element = element_add(drawing->body, spot->url ? "a" : "span",
                                   arena_format(arena, "lc-spot lc-spot-%zu", number));
    element_set(element, spot->url ? "href" : "tabindex", spot->url ? spot->url : "0");
    element_set(element, "dir", "auto");
    element_add_text(element, arena_copy(arena, spot->text, (size_t)spot->text_length));

    Vec3 toward = seen_from_inside(map_direction(spot->yaw, spot->pitch));
    Css *rule = drawing_rule(drawing, ".lc-spot-%zu", number);
    css_set(rule, "--lc-toward-x", "%s", NUM(toward.x));
    css_set(rule, "--lc-toward-y", "%s", NUM(toward.y));
    css_set(rule, "--lc-toward-z", "%s", NUM(toward.z));
    /* An angle that a spin leaves alone is worked out on the view, and the others on the body. */
    const char *in_focus = arena_format(arena, ":has(.lc-spot-%zu:focus-visible)", number);
    rule = drawing_rule(drawing, ".lc-view%s, .lc-body%s", in_focus, in_focus);
    /* In calc(), because minifiers take the unit off a bare 0deg. */
    css_set(rule, "--lc-wanted-yaw", "calc(%s * 1deg)", NUM(spot->yaw));
    css_set(rule, "--lc-wanted-pitch", "calc(%s * 1deg)", NUM(spot->pitch));
}

void pano_hotspots_draw(Drawing *drawing, const Panorama *panorama, const PanoView *view,
                        Element *sphere) {
    const Hotspots *hotspots = panorama->hotspots;
    if (hotspots->count == 0)
        return;
    css_include(&drawing->sheet, "pano/hotspots");
    move_description(drawing->stage, sphere);
    project_spots(drawing, view);
    css_comment(&drawing->sheet.root, "Where each is. The view turns to the one in focus.");
    for (size_t i = 0; i < hotspots->count; i++)
        add_spot(drawing, &hotspots->spots[i], i + 1);
}
