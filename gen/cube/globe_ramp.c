#include "cube/globe_ramp.h"

GlobeRamp globe_ramp_define(Formula *f, Vector light) {
    /* The small third side keeps the slope above zero where the light is straight overhead. */
    return (GlobeRamp){light, expr_define(f, "--lc-slope", "How steeply P·L rises across the face.",
                                          expr_hypot(f, light.x, light.y, expr_number(f, 0.004)))};
}

const Expr *globe_ramp_place(Formula *f, const GlobeRamp *ramp, double value) {
    return expr_div(f, expr_sub(f, expr_number(f, value), ramp->light.z), ramp->slope);
}
