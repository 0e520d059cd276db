#include "model/build.h"

#include "geometry/merge.h"
#include "geometry/seams.h"
#include "model/gloss.h"
#include "model/pins.h"
#include "model/views.h"
#include "scene/drive.h"
#include "stage/shadow.h"

/* A byte budget that needs fewer fails, since no shape would be left. */
#define LEAST_TRIANGLES 24

/* In px. The browser's sorting needs close planes kept apart, and a budget may ask for less. */
#define TOLERANCE 0.15
#define TOLERANCE_IN_DEPTH 0.1
#define TOLERANCE_ON_A_BUDGET 0.45

/* In px: how far keyframes may stray from an animation, and at most under a byte budget. */
#define KEY_TOLERANCE 3.0
#define MOST_KEY_TOLERANCE 24.0

/* Moving faces part a little between their keys, so they overlap this much more. */
#define MOVING_GROWTH 1.3

/* An animation's shadow is still, and is cast by this many of its moments together. */
#define SHADOW_MOMENTS 32

/* A quad that is nearly a triangle has a matrix that browsers cannot follow. */
#define MOST_PLAIN_DISTORTION 12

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

/* A full stage is enlarged, and so would be the ragged outline that wide overlaps leave. */
static double pixel_for(const ModelBuild *build) {
    if (build->surface.tracks)
        return MOVING_GROWTH;
    return surface_is_in_studio(&build->surface) && build->scene->setup.stage.box.is_full &&
                   !is_on_a_budget(build)
               ? 0.8
               : 1;
}

static double tolerance_for(const ModelBuild *build) {
    if (is_on_a_budget(build))
        return TOLERANCE_ON_A_BUDGET;
    return fmin(1, pixel_for(build)) * (arrangement_of(build->scene)->depth == DEPTH_BY_BROWSER
                                            ? TOLERANCE_IN_DEPTH
                                            : TOLERANCE);
}

/* Before hidden facets are dropped, since the underside casts most of it. */
static bool cast_shadow(ModelBuild *build, Error *error) {
    if (!build->scene->setup.stage.has_shadow)
        return true;
    const Facets *facets = &build->facets;
    const Tracks *tracks = arrangement_of(build->scene)->tracks;
    Buffer corners = {0};
    for (int moment = 0; moment < (tracks ? SHADOW_MOMENTS : 1); moment++)
        for (const Facet *facet = facets->items; facet < facets->items + facets->count; facet++) {
            AffineMap map =
                tracks ? track_map(&tracks->items[facet->track], moment / (SHADOW_MOMENTS - 1.0))
                       : AFFINE_IDENTITY;
            for (size_t i = 0; i < 3 * (facet->count - 2); i++) {
                Vec3 corner = affine_point(&map, facet->corners[i % 3 ? i / 3 + i % 3 : 0]);
                buffer_append(&corners, &corner, sizeof corner);
            }
        }
    Encoding encoding = {build->request->encoding.format, build->fidelity.quality};
    bool ok = corners.failed
                  ? FAIL_MEMORY(error)
                  : corners.length == 0 ||
                        shadow_cast(build->scene, (const Vec3 *)(void *)corners.data,
                                    corners.length / (3 * sizeof(Vec3)), encoding, error);
    buffer_free(&corners);
    return ok;
}

static bool find_tracks(ModelBuild *build, const Film *film, Report *report, Error *error) {
    Arena *arena = &build->scene->arena, scratch = {0};
    Arrangement *arrangement = build->scene->detail;
    Tracks *tracks = arena_alloc(arena, 1, sizeof *tracks);
    if (tracks)
        *tracks = tracks_find(arena, &scratch, film, build->surface.model, build->placement);
    bool ok = tracks && !arena->failed && !scratch.failed;
    if (ok)
        tracks_thin_keys(
            arena, tracks, film, build->placement.scale,
            fmin(KEY_TOLERANCE / pow(build->fidelity.scale * build->fidelity.detail, 2),
                 MOST_KEY_TOLERANCE));
    arena_free(&scratch);
    if (!ok || arena->failed)
        return FAIL_MEMORY(error);
    size_t keys = 0;
    for (size_t i = 0; i < tracks->count; i++)
        keys += tracks->items[i].key_count;
    report_line(report, "animated %s s with %s in %s", number_text(film->seconds, 2).text,
                COUNTED(keys, "key"), COUNTED(tracks->count - 1, "track"));
    arrangement->tracks = tracks;
    build->surface.tracks = tracks->of_triangles;
    return true;
}

static Face face_mapped(Face face, const AffineMap *map) {
    for (size_t i = 0; i < face.corner_count; i++)
        face.corners[i] = affine_point(map, face.corners[i]);
    face.normal = vec3_unit(affine_normal(map, face.normal));
    return face;
}

/* The scene's own faces are left as the animation starts, for the poster. */
static bool assign_roles(ModelBuild *build, Error *error) {
    Scene *scene = build->scene;
    Arrangement *arrangement = scene->detail;
    const Tracks *tracks = arrangement->tracks;
    arrangement->roles = arena_alloc(&scene->arena, scene->face_count, sizeof(FaceRole));
    Face *in_tracks =
        tracks ? arena_alloc(&scene->arena, scene->face_count, sizeof(Face)) : scene->faces;
    if (scene->arena.failed)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < scene->face_count; i++) {
        const Facet *facet = &build->facets.items[i];
        arrangement->roles[i] = (FaceRole){facet->track, facet->layers, &in_tracks[i]};
        if (!tracks)
            continue;
        AffineMap start = track_map(&tracks->items[facet->track], 0);
        in_tracks[i] = face_mapped(scene->faces[i], &tracks->items[facet->track].from_rest);
        scene->faces[i] = face_mapped(scene->faces[i], &start);
    }
    return true;
}

/* On a face, baked keyframes hold only a yaw, and leave no room for a track. */
static bool needs_properties(const Scene *scene) {
    const Arrangement *arrangement = arrangement_of(scene);
    return scene->is_prelit && arrangement->depth != DEPTH_BY_BROWSER &&
           (motion_tumbles(&scene->setup.motion) ||
            (arrangement->tracks && drive_for(&scene->setup) == DRIVE_KEYFRAMES));
}

static bool build_scene(ModelBuild *build, const Exhibit *exhibit, Report *report, Error *error) {
    Scene *scene = build->scene;
    Facets *facets = &build->facets;
    Arrangement *arrangement = scene->detail = arena_alloc(&scene->arena, 1, sizeof *arrangement);
    if (!arrangement)
        return FAIL_MEMORY(error);
    Buffer found = {0};
    bool ok = (exhibit->film.count == 0 || find_tracks(build, &exhibit->film, report, error)) &&
              surface_paint_wrap(&build->surface, build->placement, facets, error) &&
              facets_merge(facets, &build->surface, error) && cast_shadow(build, error) &&
              exhibit_make_pins(exhibit, facets, scene, report, error) &&
              build_arrange_depth(build, &arrangement->depth, &found, report, error);
    arrangement->tier_count = found.length / sizeof(Tier);
    Tier *tiers = arena_keep(&scene->arena, &found, sizeof *tiers);
    arrangement->tiers = tiers;
    arrangement->tolerance = tolerance_for(build);
    ok = ok && (tiers || FAIL_MEMORY(error)) &&
         cut_into_boxes(build, tiers, arrangement->tier_count, error) &&
         facets_close_seams(facets, arrangement->depth != DEPTH_BY_BROWSER, pixel_for(build),
                            error) &&
         build_paint_faces(build, report, error) && assign_roles(build, error);
    report_line(report, "drew %s with %s, in %s light",
                COUNTED(build->surface.model->triangle_count, "triangle"),
                COUNTED(scene->face_count, "face"),
                exhibit_is_in_studio(exhibit) ? "studio" : lighting_name(scene->setup.lighting));
    scene->setup.reads_yaw = !scene->is_prelit || arrangement->depth == DEPTH_BY_TIERS;
    scene->setup.has_hooks |= needs_properties(scene);
    return ok && build_gloss(build, report, error);
}

bool model_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                      Report *report, Error *error) {
    Exhibit *exhibit = source;
    const ModelOptions *options = exhibit->options;
    ModelBuild build = {options,
                        request,
                        fidelity,
                        scene,
                        exhibit->placement,
                        .surface = {exhibit->model, options->is_double_sided, options->is_pixelated,
                                    request->jobs}};
    Simplified reduced = {0};
    size_t count = exhibit->model->triangle_count;
    size_t wanted = (size_t)fmax(LEAST_TRIANGLES, ceil((double)count * fidelity.detail));
    bool ok = wanted >= count || exhibit_simplify(exhibit, wanted, report, &reduced, error);
    bool has_paint = exhibit_has_paint(exhibit);
    if (ok && reduced.model.triangle_count > 0) {
        build.surface.model = &reduced.model;
        has_paint = reduced.has_paint;
        report_line(report, "simplified %zu triangles to %zu, for --max-bytes", count,
                    reduced.model.triangle_count);
    }
    Transfer transfer = {0};
    build.surface.transfer = has_paint ? NULL : &transfer;
    OpennessOptions hollows = {options->is_double_sided, fidelity.scale, request->jobs};
    Model spread = {0};
    bool is_spread = exhibit->film.count > 0 && exhibit_is_in_studio(exhibit);
    ok = ok &&
         (!is_spread || film_spread_out(&exhibit->film, build.surface.model, &spread, error)) &&
         (has_paint || transfer_init(&transfer, &exhibit->original, build.surface.model,
                                     exhibit->simplified.deviation + reduced.deviation,
                                     is_spread ? &spread : build.surface.model, hollows, error)) &&
         build_scene(&build, exhibit, report, error);
    model_free(&spread);
    transfer_free(&transfer);
    facets_free(&build.facets);
    surface_paint_free(&build.surface);
    model_free(&reduced.model);
    return ok;
}
