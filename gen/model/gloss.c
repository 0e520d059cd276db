#include "model/gloss.h"

#include "base/number.h"
#include "base/parallel.h"
#include "model/occlusion.h"
#include "scene/drive.h"

#include <stdlib.h>
#include <string.h>

/* Texels across the model's longest side. Highlights are soft. */
#define TEXELS_TURNING 60
#define TEXELS_STILL 160
#define BORDER 2
#define COLUMNS 8

/* In degrees: the most that the glass turns from the eye at the start. */
#define MOST_SLANT 30

/* In degrees. From a steeper start a model looks as it does to a reader who has tilted it there. */
#define STEEPEST_PITCH 45

/* Of the model's size: how far a tilt may shift a highlight from its place. */
#define MOST_SHIFT 0.03

/* A model is glossy if this share of it changes by so much, out of 255. */
#define GLOSSY_SHARE 0.02
#define GLOSSY_CHANGE 24

/* Its walls would show that the pictures are few, since each changes as a whole. */
#define MOST_FLAT_SHARE 0.3

/* Few levels compress far better. */
#define ALPHA_STEP 8

typedef struct {
    double color[3], alpha; /* premultiplied */
} Veil;

typedef struct {
    const ModelBuild *build;
    Gloss *gloss;
    Views views, between;
    AffineMap glass; /* from its axes to the viewer's */
    Image sheet;
    struct {
        double covered, changed;
        Trail trail;
    } results[MAX_VIEWS];
} Glazier;

static Vec3 into_object(const Camera *camera, Vec3 a) {
    return (Vec3){vec3_dot(camera->x, a), vec3_dot(camera->y, a), vec3_dot(camera->z, a)};
}

static size_t pixel_count(const Camera *camera) {
    return (size_t)camera->width * (size_t)camera->height;
}

/* The least veil that turns `painted` into `seen`. */
static Veil veil_between(Color painted, Color seen) {
    const double from[] = {painted.r, painted.g, painted.b}, to[] = {seen.r, seen.g, seen.b};
    Veil veil = {0};
    for (size_t i = 0; i < 3; i++)
        veil.alpha = fmax(veil.alpha, fmax((to[i] - from[i]) / (280 - from[i]),
                                           (from[i] - to[i]) / (from[i] + 25)));
    for (size_t i = 0; i < 3; i++)
        veil.color[i] = clamp(0, to[i] - (1 - veil.alpha) * from[i], 255 * veil.alpha);
    return veil;
}

/* `covers` are of this view, and of those half a step to each side: a picture is still seen there,
 * and must not lie on the background. */
static Veil veil_at(Glazier *glazier, size_t view, PixelCover *const covers[3], int x, int y) {
    const Gloss *gloss = glazier->gloss;
    const Camera *camera = &glazier->views.cameras[view];
    Vec3 on_glass = vec3_add(gloss->corner, vec3_scale((Vec3){x + 0.5, y + 0.5, 0}, gloss->texel));
    Vec3 ray = vec3_sub(affine_point(&glazier->glass, on_glass), (Vec3){0, 0, camera->eye_z});
    double scale = camera->focal / -ray.z, last = camera->width - 1;
    size_t at =
        (size_t)clamp(0, camera->width / 2.0 + scale * ray.y, last) * (size_t)camera->width +
        (size_t)clamp(0, camera->width / 2.0 + scale * ray.x, last);
    if (covers[0][at].nearness == 0 || covers[1][at].nearness == 0 || covers[2][at].nearness == 0)
        return (Veil){0};
    const Facet *facet = &glazier->build->facets.items[covers[0][at].facet];
    Vec3 eye = into_object(camera, (Vec3){0, 0, camera->eye_z});
    ray = vec3_unit(into_object(camera, ray));
    double distance = vec3_dot(vec3_sub(facet->corners[0], eye), facet->normal) /
                      fmin(-1e-6, vec3_dot(ray, facet->normal));
    const Transfer *transfer = glazier->build->surface.transfer;
    Brush brush = surface_paint_brush(&glazier->build->surface, facet);
    OpenPoint point =
        transfer_point(transfer, brush_find(&brush, vec3_add(eye, vec3_scale(ray, distance))),
                       &glazier->results[view].trail);
    glazier->results[view].trail.uses_left = 0;
    Gaze gaze = {{-ray.x, ray.y, -ray.z}, atan2(eye.x, eye.z)};
    const Studio *studio = &transfer->original->studio;
    Color painted = studio_shade(studio, &point, NULL), seen = studio_shade(studio, &point, &gaze);
    glazier->results[view].covered++;
    glazier->results[view].changed += color_distance(painted, seen) > GLOSSY_CHANGE;
    return veil_between(painted, seen);
}

static Color softened(const Veil *centre, int width) {
    Veil sum = {0};
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            const Veil *veil = &centre[dy * width + dx];
            double weight = (dx ? 1 : 4) * (dy ? 1 : 4) / 36.0;
            sum.alpha += weight * veil->alpha;
            for (size_t i = 0; i < 3; i++)
                sum.color[i] += weight * veil->color[i];
        }
    double alpha = ALPHA_STEP * round(255 * sum.alpha / ALPHA_STEP);
    return alpha > 0
               ? (Color){color_byte(sum.color[0] / sum.alpha), color_byte(sum.color[1] / sum.alpha),
                         color_byte(sum.color[2] / sum.alpha), color_byte(alpha)}
               : (Color){0};
}

static bool paint_picture(Glazier *glazier, size_t view, Error *error) {
    const Gloss *gloss = glazier->gloss;
    const Facets *facets = &glazier->build->facets;
    int width = gloss->width, height = gloss->height;
    Arena arena = {0};
    Veil *veils = arena_alloc(&arena, (size_t)width * (size_t)height, sizeof *veils);
    PixelCover *covers[3];
    for (size_t i = 0; i < 3; i++)
        covers[i] = arena_alloc(&arena, pixel_count(glazier->views.cameras), sizeof(PixelCover));
    if (arena.failed) {
        arena_free(&arena);
        return FAIL_MEMORY(error);
    }
    for (size_t i = 0; i < 3; i++)
        occlusion_cover(
            facets,
            i == 0 ? &glazier->views.cameras[view]
                   : &glazier->between.cameras[(view + gloss->count + 1 - i) % gloss->count],
            covers[i]);
    for (int y = BORDER; y < height - BORDER; y++)
        for (int x = BORDER; x < width - BORDER; x++)
            veils[y * width + x] = veil_at(glazier, view, covers, x, y);
    for (int y = 1; y < height - 1; y++)
        for (int x = 1; x < width - 1; x++)
            image_put(&glazier->sheet, (int)(view % COLUMNS) * width + x,
                      (int)(view / COLUMNS) * height + y, softened(&veils[y * width + x], width));
    arena_free(&arena);
    return true;
}

static bool paint_later_picture(void *glazier, size_t index, Error *error) {
    return paint_picture(glazier, index + 1, error);
}

/* The glass stands at the mean depth of what the eye sees. The less that varies, the farther it can
 * tilt with the model. */
static void place_glass(Glazier *glazier) {
    const Facets *facets = &glazier->build->facets;
    Gloss *gloss = glazier->gloss;
    AffineMap into_glass = affine_inverse(&glazier->glass);
    double area = 1e-9, sum = 0, squares = 0;
    for (const Camera *camera = glazier->views.cameras;
         camera < glazier->views.cameras + gloss->count; camera++)
        for (const Facet *facet = facets->items; facet < facets->items + facets->count; facet++) {
            Vec3 normal = into_object(camera, glazier->glass.z);
            double seen = facet_area(facet) * fmax(0, vec3_dot(facet->normal, normal));
            double depth = vec3_dot(facet_centre(facet), normal);
            area += seen;
            sum += seen * depth;
            squares += seen * depth * depth;
        }
    double depth = sum / area, spread = sqrt(fmax(1e-9, squares / area - depth * depth));
    gloss->most_tilt =
        clamp(12, 2 * MOST_SHIFT * glazier->build->scene->setup.stage.size / spread * 180 / PI, 50);
    Box3 box = NO_BOX;
    Vec3 eye = affine_point(&into_glass, (Vec3){0, 0, glazier->views.cameras->eye_z});
    for (const Camera *camera = glazier->views.cameras;
         camera < glazier->views.cameras + gloss->count; camera++)
        for (const Facet *facet = facets->items; facet < facets->items + facets->count; facet++)
            for (size_t i = 0; i < facet->count; i++) {
                Vec3 ray = affine_vector(&into_glass, camera_sees(camera, facet->corners[i]));
                box = box_around(box, vec3_add(eye, vec3_scale(ray, (depth - eye.z) / ray.z)));
            }
    Vec3 sides = vec3_sub(box.high, box.low);
    gloss->texel = fmax(sides.x, sides.y) / (gloss->count > 1 ? TEXELS_TURNING : TEXELS_STILL) /
                   fmax(0.3, glazier->build->fidelity.scale);
    gloss->corner =
        (Vec3){box.low.x - BORDER * gloss->texel, box.low.y - BORDER * gloss->texel, depth};
    gloss->width = (int)ceil(sides.x / gloss->texel) + 2 * BORDER;
    gloss->height = (int)ceil(sides.y / gloss->texel) + 2 * BORDER;
}

static AffineMap glass_at_start(const Setup *setup, double lean) {
    Pose pose = setup->pose;
    pose.angles[AXIS_Y] = 0;
    AffineMap start = pose_map(&pose),
              leaning = pose_map(&(Pose){.angles[AXIS_X] = lean, .order = pose.order});
    return affine_compose(&start, &leaning);
}

/* It is drawn toward the eye along the lines of sight, so that it lies before every other face. */
static bool add_poster_face(Glazier *glazier, Error *error) {
    Scene *scene = glazier->build->scene;
    const Gloss *gloss = glazier->gloss;
    const Camera *camera = glazier->views.cameras;
    const Face *faces = scene->faces;
    size_t count = scene->face_count;
    if (!gloss->sheet || !scene_make_faces(scene, count + 1, error))
        return FAIL_MEMORY(error);
    memcpy(scene->faces, faces, count * sizeof *faces);
    Face *face = &scene->faces[count];
    *face = (Face){.corner_count = 4,
                   .normal = into_object(camera, glazier->glass.z),
                   .texture = gloss->sheet};
    for (size_t i = 0; i < 4; i++) {
        Vec3 texel = {i == 1 || i == 2 ? gloss->width : 0, i > 1 ? gloss->height : 0, 0};
        Vec3 at =
            affine_point(&glazier->glass, vec3_add(gloss->corner, vec3_scale(texel, gloss->texel)));
        face->corners[i] =
            into_object(camera, vec3_add(vec3_scale(at, 0.1), (Vec3){0, 0, 0.9 * camera->eye_z}));
        face->uvs[i] =
            (Uv){texel.x / gloss->sheet->image.width, texel.y / gloss->sheet->image.height};
    }
    return true;
}

static bool can_be_glossy(const ModelBuild *build) {
    const Setup *setup = &build->scene->setup;
    const Arrangement *arrangement = arrangement_of(build->scene);
    if (!surface_is_in_studio(&build->surface) || arrangement->tracks || build->facets.count == 0 ||
        arrangement->depth != DEPTH_BY_ORDER || build->request->form.embed == EMBED_INLINE)
        return false;
    return build->surface.transfer->original->flat_share <= MOST_FLAT_SHARE &&
           setup->pose.order.axes[AXIS_COUNT - 1] == AXIS_Y &&
           fabs(remainder(setup->pose.angles[AXIS_X], 360)) <= STEEPEST_PITCH &&
           setup->stage.perspective > 2 * setup->stage.size &&
           (drive_for(setup) == DRIVE_STEERED || drive_for(setup) == DRIVE_NONE);
}

static bool paint_sheet(Glazier *glazier, bool *is_glossy, Error *error) {
    const Setup *setup = &glazier->build->scene->setup;
    Gloss *gloss = glazier->gloss;
    Viewing viewing = {setup, setup->motion.kinds ? REACH_YAW : REACH_START};
    Viewing between = {setup, viewing.reach, .phase = 0.5};
    if (!views_init(&glazier->views, viewing, &glazier->build->facets, error) ||
        !views_init(&glazier->between, between, &glazier->build->facets, error))
        return false;
    double pitch = remainder(setup->pose.angles[AXIS_X], 360);
    *gloss = (Gloss){.count = glazier->views.count,
                     .lean = clamp(-MOST_SLANT, pitch, MOST_SLANT) - pitch};
    gloss->columns = gloss->count > 1 ? COLUMNS : 1;
    glazier->glass = glass_at_start(setup, gloss->lean);
    place_glass(glazier);
    if (!image_init(&glazier->sheet, (int)gloss->columns * gloss->width,
                    (int)((gloss->count + COLUMNS - 1) / COLUMNS) * gloss->height, 4, error) ||
        !paint_picture(glazier, 0, error))
        return false;
    *is_glossy = glazier->results->changed > GLOSSY_SHARE * glazier->results->covered;
    return !*is_glossy || parallel_try(gloss->count - 1, glazier->build->request->jobs,
                                       paint_later_picture, glazier, error);
}

bool build_gloss(ModelBuild *build, Report *report, Error *error) {
    if (!can_be_glossy(build))
        return true;
    Scene *scene = build->scene;
    Glazier *glazier = arena_alloc(&scene->arena, 1, sizeof *glazier);
    Gloss *gloss = arena_alloc(&scene->arena, 1, sizeof *gloss);
    if (!glazier || !gloss)
        return FAIL_MEMORY(error);
    glazier->build = build;
    glazier->gloss = gloss;
    bool is_glossy = false, ok = paint_sheet(glazier, &is_glossy, error);
    if (ok && is_glossy) {
        Encoding encoding = {build->request->encoding.format, build->fidelity.quality};
        gloss->sheet = scene_add_picture(scene, "gloss", &glazier->sheet, encoding);
        ok = add_poster_face(glazier, error);
        ((Arrangement *)scene->detail)->gloss = gloss;
        report_line(report, "gloss: highlights for %s", COUNTED(gloss->count, "yaw"));
    }
    image_free(&glazier->sheet);
    return ok;
}
