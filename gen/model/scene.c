#include "model/model.h"

#include "geometry/atlas.h"
#include "geometry/merge.h"
#include "geometry/seams.h"
#include "geometry/simplify.h"
#include "render/shade.h"
#include "scene/fit.h"

#include <string.h>

#define TEXELS_PER_PX 1.5
#define TEXELS_PER_PX_ON_REQUEST 4.0 /* to fill --texture-size */
#define LONGEST_ATLAS_SIDE 2048
#define SMALL_ATLAS_TEXELS 130000.0

/* A byte budget that needs fewer fails, since no shape would be left. */
#define LEAST_TRIANGLES 24

/* In px. The browser's sorting needs close planes kept apart, and a budget may ask for less. */
#define TOLERANCE 0.15
#define TOLERANCE_IN_DEPTH 0.1
#define TOLERANCE_ON_A_BUDGET 0.45

/* A quad that is nearly a triangle has a matrix that browsers cannot follow. */
#define MOST_PLAIN_DISTORTION 12

typedef struct {
    const MeshOptions *options;
    const Request *request;
    Fidelity fidelity;
    Scene *scene;
    SurfacePaint surface;
    Facets facets;
} ModelBuild;

static bool is_on_a_budget(const ModelBuild *build) {
    return build->fidelity.quality < build->request->encoding.quality || build->fidelity.scale < 1;
}

static bool is_plain_box(const ModelBuild *build, const Facet *facet) {
    return facet->is_plain && build->options->faces != FACES_ATLAS;
}

static void add_plain_pieces(Facets *pieces, const Facet *facet) {
    Facets quads = {0};
    facets_add_pieces(&quads, facet, 4);
    for (const Facet *quad = quads.items; quad < quads.items + quads.count; quad++) {
        bool is_fit = quad->count == 4 &&
                      quad_distortion(quad->corners, quad->normal) < MOST_PLAIN_DISTORTION;
        facets_add_pieces(pieces, quad, is_fit ? 4 : 3);
    }
    pieces->storage.failed |= quads.storage.failed;
    facets_free(&quads);
}

/* A box of one colour has three or four corners. The tiers are renumbered to match. */
static bool cut_into_boxes(ModelBuild *build, Tier *tiers, size_t tier_count, Error *error) {
    Facets pieces = {0};
    size_t *starts = arena_alloc(&build->scene->arena, build->facets.count + 1, sizeof *starts);
    if (!starts)
        return FAIL_MEMORY(error);
    surface_paint_survey(&build->surface, &build->facets);
    for (size_t i = 0; i < build->facets.count; i++) {
        const Facet *facet = &build->facets.items[i];
        (is_plain_box(build, facet) ? add_plain_pieces : facets_add)(&pieces, facet);
        starts[i + 1] = pieces.count;
    }
    for (size_t i = 0; i < tier_count; i++) {
        tiers[i].first = starts[tiers[i].first];
        tiers[i].end = starts[tiers[i].end];
    }
    return facets_replace(&build->facets, &pieces, error);
}

/* The light's colour is always in the paint, and fixed light is too. */
static Vec3 gain_of(Shader *shader, const Facet *facet, bool is_fixed) {
    Color tint = shader->scene->setup.light.color;
    Face face = {.corner_count = 2,
                 .corners = {vec3_sub(facet_centre(facet), facet_outward(facet, 0)),
                             vec3_add(facet_centre(facet), facet_outward(facet, 0))},
                 .normal = facet->normal};
    double level = 1;
    if (is_fixed) {
        shader_take_face(shader, &face);
        level = shader->flat.matte + shader->flat.shine;
        shader->face = NULL;
    }
    return vec3_scale((Vec3){tint.r, tint.g, tint.b}, level / 255);
}

static Face plain_face(const Facet *facet, Vec3 gain) {
    Color color = facet->color;
    Face face = {.corner_count = facet->count,
                 .normal = facet->normal,
                 .color = {color_byte(color.r * gain.x), color_byte(color.g * gain.y),
                           color_byte(color.b * gain.z),
                           facet->cover == COVER_SOLID ? 255 : color.a}};
    for (size_t i = 0; i < facet->count; i++)
        face.corners[i] = facet->corners[i];
    return face;
}

static Face cell_face(const Cell *cell, const Picture *atlas) {
    Face face = {.corner_count = 4, .normal = cell->facet->normal, .texture = atlas};
    Region box = cell->region;
    for (size_t i = 0; i < 4; i++) {
        face.corners[i] = cell->corners[i];
        face.uvs[i] = (Uv){(double)(box.left + (i == 1 || i == 2) * box.width) / atlas->image.width,
                           (double)(box.top + (i > 1) * box.height) / atlas->image.height};
    }
    return face;
}

/* Lossy coding would smear pixel art. It also blotches a small atlas, whose cells are tiny or are
 * stretched, and where more quality costs little. In smooth shading its errors show as facets. A byte budget overrides all three. */
static Encoding encoding_for(const ModelBuild *build, const Image *atlas) {
    Encoding encoding = {build->request->encoding.format, build->fidelity.quality, .is_patchwork = true};
    if (is_on_a_budget(build))
        return encoding;
    double smallness = fmin(1, SMALL_ATLAS_TEXELS / atlas->width / atlas->height);
    double raise = fmax(0.7 * smallness, build->surface.bake ? 0.5 : 0);
    encoding.quality = build->options->is_pixelated ? 100 : encoding.quality + (int)(raise * (100 - encoding.quality));
    return encoding;
}

static bool paint_cells(ModelBuild *build, Cell *cells, size_t count, Report *report,
                        Error *error) {
    const Request *request = build->request;
    int side = request->texture_size ? request->texture_size : LONGEST_ATLAS_SIDE;
    double usual = build->surface.bake ? stage_density(&request->setup.stage) : TEXELS_PER_PX;
    double density = request->texture_size ? TEXELS_PER_PX_ON_REQUEST : usual;
    AtlasOptions options = {density * build->fidelity.scale,
                            (request->texture_size ? density : TEXELS_PER_PX) * build->fidelity.scale,
                            (int)ceil(side * build->fidelity.scale),
                            build->options->faces == FACES_ATLAS, request->jobs};
    Image image = {0};
    bool ok = atlas_paint(&build->surface, cells, count, options, &image, error);
    const Picture *atlas =
        ok ? scene_add_picture(build->scene, "atlas", &image, encoding_for(build, &image)) : NULL;
    image_free(&image);
    if (!atlas)
        return ok && FAIL_MEMORY(error);
    for (size_t i = 0; i < count; i++)
        build->scene->faces[cells[i].facet - build->facets.items] = cell_face(&cells[i], atlas);
    report_line(report, "atlas: %s in %dx%d px", COUNTED(count, "cell"), atlas->image.width,
                atlas->image.height);
    return true;
}

static bool make_faces(ModelBuild *build, Report *report, Error *error) {
    Scene *scene = build->scene;
    bool is_fixed = scene->setup.lighting == LIGHTING_FIXED;
    Cell *cells = arena_alloc(&scene->arena, build->facets.count, sizeof *cells);
    if (!cells)
        return FAIL_MEMORY(error);
    if (!scene_make_faces(scene, build->facets.count, error))
        return false;
    size_t count = 0;
    Shader shader;
    shader_init(&shader, scene);
    for (size_t i = 0; i < build->facets.count; i++) {
        const Facet *facet = &build->facets.items[i];
        Vec3 gain = gain_of(&shader, facet, is_fixed && !build->surface.bake);
        if (is_plain_box(build, facet))
            scene->faces[i] = plain_face(facet, gain);
        else
            cells[count++] = (Cell){facet, gain};
    }
    scene->is_prelit = is_fixed;
    return shader_free(&shader, error) &&
           (count == 0 || paint_cells(build, cells, count, report, error));
}

static double tolerance_for(const ModelBuild *build) {
    if (is_on_a_budget(build))
        return TOLERANCE_ON_A_BUDGET;
    return arrangement_of(build->scene)->depth == DEPTH_BY_BROWSER ? TOLERANCE_IN_DEPTH : TOLERANCE;
}

static bool build_scene(ModelBuild *build, Placement placement, Report *report, Error *error) {
    Scene *scene = build->scene;
    Facets *facets = &build->facets;
    Arrangement *arrangement = scene->detail = arena_alloc(&scene->arena, 1, sizeof *arrangement);
    if (!arrangement)
        return FAIL_MEMORY(error);
    Buffer found = {0};
    bool ok = surface_paint_wrap(&build->surface, placement, facets, error) &&
              facets_merge(facets, &build->surface, error) &&
              depth_arrange(facets, build->options->sort, build->request, &arrangement->depth,
                            &found, report, error);
    arrangement->tier_count = found.length / sizeof(Tier);
    Tier *tiers = arena_alloc(&scene->arena, arrangement->tier_count, sizeof *tiers);
    if (tiers)
        memcpy(tiers, buffer_text(&found), found.length);
    buffer_free(&found);
    arrangement->tiers = tiers;
    arrangement->tolerance = tolerance_for(build);
    ok = ok && (tiers || FAIL_MEMORY(error)) &&
         cut_into_boxes(build, tiers, arrangement->tier_count, error) &&
         facets_close_seams(facets, arrangement->depth != DEPTH_BY_BROWSER, error) &&
         make_faces(build, report, error);
    report_line(report, "drew %s with %s, in %s light",
                COUNTED(build->surface.model->triangle_count, "triangle"),
                COUNTED(scene->face_count, "face"),
                build->surface.bake ? "studio" : lighting_name(scene->setup.lighting));
    scene->setup.motion.wants_compositor = scene->is_prelit && arrangement->depth != DEPTH_BY_TIERS;
    scene->setup.has_hooks |= scene->is_prelit && depth_needs_properties(scene);
    return ok;
}

bool mesh_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                     Report *report, Error *error) {
    const Mesh *mesh = source;
    const MeshOptions *options = mesh->options;
    ModelBuild build = {options, request, fidelity, scene,
                        .surface = {mesh->model, options->is_double_sided, options->is_pixelated, request->jobs}};
    Model reduced = {0};
    size_t wanted = (size_t)ceil((double)mesh->model->triangle_count * fidelity.detail);
    if (wanted < mesh->model->triangle_count) {
        if (!mesh_simplify(mesh, mesh->model, wanted < LEAST_TRIANGLES ? LEAST_TRIANGLES : wanted,
                           report, &reduced, error))
            return false;
        if (reduced.triangle_count > 0 && reduced.triangle_count < mesh->model->triangle_count) {
            build.surface.model = &reduced;
            report_line(report, "simplified %zu triangles to %zu, for --max-bytes",
                        mesh->model->triangle_count, reduced.triangle_count);
        }
    }
    Bake bake = {0};
    build.surface.bake = mesh_is_in_studio(mesh) ? &bake : NULL;
    bool ok = (!build.surface.bake || bake_init(&bake, &mesh->original, build.surface.model,
                                                options->is_double_sided, request->jobs, error)) &&
              build_scene(&build, mesh->placement, report, error);
    bake_free(&bake);
    facets_free(&build.facets);
    surface_paint_free(&build.surface);
    model_free(&reduced);
    return ok;
}
