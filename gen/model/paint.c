#include "model/build.h"

#include "base/number.h"
#include "geometry/atlas.h"
#include "render/shade.h"
#include "scene/fit.h"

#define TEXELS_PER_PX 1.5
#define TEXELS_PER_PX_IN_MOTION 1.2 /* for outlines, which motion blurs */
#define TEXELS_PER_PX_IN_STUDIO 2.0
#define TEXELS_PER_PX_ON_REQUEST 4.0 /* to fill --texture-size */
#define LONGEST_ATLAS_SIDE 2048
#define SMALL_ATLAS_TEXELS 130000.0
#define MOST_SAMPLES 3
#define MOST_SAMPLES_ON_A_BUDGET 2 /* its coding hides the difference */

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
 * stretched, and where more quality costs little. In smooth shading its errors show as facets. A
 * byte budget overrides all three, and motion hides the last two. */
static Encoding encoding_for(const ModelBuild *build, const Image *atlas) {
    Encoding encoding = {build->request->encoding.format, build->fidelity.quality,
                         .is_patchwork = true};
    if (is_on_a_budget(build) || (build->surface.tracks && !build->options->is_pixelated))
        return encoding;
    double smallness = fmin(1, SMALL_ATLAS_TEXELS / atlas->width / atlas->height);
    double raise = fmax(0.7 * smallness, surface_is_in_studio(&build->surface) ? 0.5 : 0);
    encoding.quality = build->options->is_pixelated
                           ? 100
                           : encoding.quality + (int)(raise * (100 - encoding.quality));
    return encoding;
}

/* Studio paint is as fine as the stage can show, if the original has that much to give. */
static double usual_density(const ModelBuild *build) {
    const Transfer *transfer = build->surface.transfer;
    return surface_is_in_studio(&build->surface)
               ? clamp(TEXELS_PER_PX_IN_STUDIO,
                       TEXELS_PER_PX * transfer->fineness / build->placement.scale,
                       stage_density(&build->request->setup.stage))
               : TEXELS_PER_PX;
}

static bool paint_cells(ModelBuild *build, Cell *cells, size_t count, Report *report,
                        Error *error) {
    const Request *request = build->request;
    int side = request->texture_size ? request->texture_size : LONGEST_ATLAS_SIDE;
    double density = request->texture_size ? TEXELS_PER_PX_ON_REQUEST : usual_density(build);
    double for_outlines = build->surface.tracks ? TEXELS_PER_PX_IN_MOTION : TEXELS_PER_PX;
    AtlasOptions options = {density * build->fidelity.scale,
                            (request->texture_size ? density : for_outlines) *
                                build->fidelity.scale,
                            (int)ceil(side * build->fidelity.scale),
                            is_affine_only(build),
                            request->jobs,
                            is_on_a_budget(build) ? MOST_SAMPLES_ON_A_BUDGET : MOST_SAMPLES};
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

bool build_paint_faces(ModelBuild *build, Report *report, Error *error) {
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
        Vec3 gain = gain_of(&shader, facet, is_fixed && !surface_is_in_studio(&build->surface));
        if (facet->is_plain || (facet->count == 4 &&
                                quad_distortion(facet->corners, facet->normal) > AFFINE_DISTORTION))
            setup_heed(&scene->setup, "faces");
        if (is_plain_box(build, facet))
            scene->faces[i] = plain_face(facet, gain);
        else
            cells[count++] = (Cell){facet, gain};
    }
    scene->is_prelit = is_fixed;
    return shader_free(&shader, error) &&
           (count == 0 || paint_cells(build, cells, count, report, error));
}
