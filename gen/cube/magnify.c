#include "cube/magnify.h"

#include "base/number.h"

/* Style attributes cannot measure the stage, so they make do with this. */
#define INLINE_FACTOR 2

Magnifier magnifier_define(Drawing *drawing, double least) {
    StageBox box = drawing->scene->setup.stage.box;
    Formula *f = &drawing->body_rule->formula;
    if (!box.is_full || drawing->form->embed == EMBED_INLINE) {
        double factor = box.is_full ? INLINE_FACTOR : least;
        const char *share = arena_format(f->arena, "%s", NUM(1 / factor));
        return (Magnifier){
            expr_number(f, factor),
            factor == 1 ? "" : arena_format(f->arena, " scale3d(%s, %s, %s)", share, share, share)};
    }
    css_comment(&drawing->sheet.root,
                "A face is laid out as large as it is seen, and then shrunk to "
                "its place: an enlarged one would be blurred.");
    Css *rule = drawing_rule(drawing, ".lc-view");
    css_set(rule, "--lc-seen-width", "%s", drawing_room(drawing, "100cqw", "100cqh"));
    css_set(rule, "--lc-grow", "max(%s, tan(atan2(var(--lc-seen-width), %spx)))", NUM(least),
            NUM(box.width / least));
    css_set(rule, "--lc-shrink", "calc(1 / var(--lc-grow))");
    css_register(&drawing->sheet, "--lc-seen-width", UNIT_PX, false);
    css_register(&drawing->sheet, "--lc-grow", UNIT_NONE, true);
    css_register(&drawing->sheet, "--lc-shrink", UNIT_NONE, true);
    return (Magnifier){expr_input(f, "--lc-grow", UNIT_NONE, 0),
                       " scale3d(var(--lc-shrink), var(--lc-shrink), var(--lc-shrink))"};
}

const char *magnified(const Magnifier *magnifier, Css *rule, double px) {
    Formula *f = &rule->formula;
    return css_term(
        rule, expr_mul(f, expr_constant(f, round(100 * px) / 100, UNIT_PX), magnifier->factor));
}
