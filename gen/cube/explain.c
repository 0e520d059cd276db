#include "cube/cube.h"

#include "base/number.h"
#include "formula/optics.h"
#include "image/sides.h"
#include "scene/rig.h"

/* Adding zero turns -0 into 0. */
static double shown(const Expr *a) {
    return round(1e4 * expr_evaluate(a, NULL)) / 1e4 + 0.0;
}

static void print_vector(Buffer *out, Vector a) {
    buffer_format(out, "(%7.4f, %7.4f, %7.4f)", shown(a.x), shown(a.y), shown(a.z));
}

static void print_givens(Buffer *out, const Rig *rig) {
    const Light *light = &rig->setup->light;
    const Pose *pose = &rig->setup->pose;
    buffer_add(out, "pose:");
    for (size_t i = 0; i < AXIS_COUNT; i++)
        buffer_format(out, " %s(%sdeg)", axis_function_name(pose->order.axes[i]),
                      NUM(pose->angles[pose->order.axes[i]]));
    buffer_add(out, "; x is right, y down and z toward the viewer\nL = ");
    print_vector(out, rig->light);
    if (light->distance > 0)
        buffer_format(out, " at the centre; the lamp is %s px away, so each face has its own L, V",
                      NUM(light->distance));
    else
        buffer_add(out, "   V = (0, 0, 1)");
    bool is_phong = light->model == SPECULAR_PHONG;
    buffer_format(out, "   %s\nmatte = %s + %s * max(0, N·L)\n",
                  is_phong ? "R = 2 (N·L) N - L" : "H = (L + V) / |L + V|", NUM(light->ambient),
                  NUM(light->diffuse));
    const char *alignment = is_phong ? "R·V" : "N·H";
    buffer_format(out, "shine = %s * max(0, %s)^%s, and 0 where N·L <= 0\n\n", NUM(light->specular),
                  alignment, NUM(light->shininess));
    buffer_format(out, "face    %-27s      N·L      %s    matte    shine  brightness  seen\n", " N",
                  alignment);
}

static void print_face(Buffer *out, Formula *f, const Rig *rig, const SideAxes *side) {
    const Stage *stage = &rig->setup->stage;
    Vec3 centre = vec3_scale(side->normal, stage->size / 2);
    Vector normal = basis_apply(f, rig->basis, vector_constant(f, side->normal));
    Phong phong = rig_phong(f, rig, rig_sight(f, rig, centre), side->normal);
    const Expr *is_seen = faces_eye(f, expr_number(f, stage->perspective),
                                    basis_apply(f, rig->basis, vector_constant(f, centre)), normal);
    buffer_format(out, "%-8s", side->name);
    print_vector(out, normal);
    buffer_format(out, " %8.4f %8.4f %8.4f %8.4f %11.4f  %s\n", shown(phong.n_dot_l),
                  shown(phong.alignment), shown(phong.matte), shown(phong.shine),
                  shown(phong.brightness), shown(is_seen) > 0 ? "yes" : "no");
}

void explain_cube(Buffer *out, const Setup *setup) {
    Arena arena = {0};
    Formula f = {.arena = &arena};
    Rig rig = rig_at_start(&f, setup);
    print_givens(out, &rig);
    for (Side side = 0; side < SIDE_COUNT; side++)
        print_face(out, &f, &rig, &SIDES[side]);
    out->failed |= arena.failed;
    arena_free(&arena);
}
