#include "model/occlusion.h"

#include "base/number.h"
#include "base/parallel.h"

#include <stdlib.h>
#include <string.h>

/* Facets whose depths differ by less than this share are level with each other. */
#define LEVEL 2e-5F

#define LANES 4

typedef struct {
    const Facets *facets;
    const Facet *items; /* those, as they are in the view in hand */
    Facet *posed;       /* room for them, if they move */
    const Camera *camera;
    size_t pixel_count;
    PixelCover *hits; /* the nearest facet at each pixel */
    bool *has_lost;   /* or NULL: for each facet, whether another has taken one of its pixels */
    uint32_t facet;   /* the one in hand */
    void *findings;
} DepthCanvas;

/* Free it even after a failure. */
static bool canvas_init(DepthCanvas *canvas, const Facets *facets, const Views *views,
                        Error *error) {
    size_t count = (size_t)views->cameras->width * (size_t)views->cameras->height;
    *canvas = (DepthCanvas){facets,
                            facets->items,
                            calloc(views->tracks ? facets->count + 1 : 1, sizeof(Facet)),
                            views->cameras,
                            count,
                            calloc(count, sizeof(PixelCover)),
                            calloc(facets->count + 1, sizeof(bool))};
    return (canvas->hits && canvas->posed && canvas->has_lost) || FAIL_MEMORY(error);
}

static void canvas_free(DepthCanvas *canvas) {
    free(canvas->posed);
    free(canvas->hits);
    free(canvas->has_lost);
}

static void start_view(DepthCanvas *canvas, const Views *views, size_t view) {
    canvas->camera = &views->cameras[view];
    memset(canvas->hits, 0, canvas->pixel_count * sizeof(PixelCover));
    memset(canvas->has_lost, false, canvas->facets->count);
    if (views->tracks) {
        tracks_pose(views->tracks, views->shares[view], canvas->facets, canvas->posed);
        canvas->items = canvas->posed;
    }
}

static size_t pixel_at(const DepthCanvas *canvas, int x, int y) {
    return (size_t)y * (size_t)canvas->camera->width + (size_t)x;
}

static float nearness_at(const Span *span, int x) {
    return (float)span_nearness(span, x);
}

static bool faces_eye(const Camera *camera, const Facet *facet) {
    Vec3 eye = vec3_scale((Vec3){camera->x.z, camera->y.z, camera->z.z}, camera->eye_z);
    return vec3_dot(facet->normal, vec3_sub(eye, facet->corners[0])) > 0;
}

static void draw_facet(DepthCanvas *canvas, size_t index, SpanTask task) {
    const Facet *facet = &canvas->items[index];
    canvas->facet = (uint32_t)index;
    if (faces_eye(canvas->camera, facet))
        raster_polygon(canvas->camera, facet->corners, facet->count, task, canvas);
}

static void keep_nearest(void *context, const Span *span) {
    DepthCanvas *canvas = context;
    PixelCover *row = &canvas->hits[pixel_at(canvas, 0, span->y)];
    for (int x = span->left; x < span->right; x++) {
        float nearness = nearness_at(span, x);
        bool is_nearer = nearness > row[x].nearness * (1 + LEVEL);
        if (row[x].nearness > 0 && canvas->has_lost)
            canvas->has_lost[is_nearer ? row[x].facet : canvas->facet] = true;
        if (is_nearer)
            row[x] = (PixelCover){nearness, canvas->facet};
    }
}

static void draw_all(DepthCanvas *canvas, bool solid_only) {
    for (size_t i = 0; i < canvas->facets->count; i++)
        if (!solid_only || canvas->items[i].cover == COVER_SOLID)
            draw_facet(canvas, i, keep_nearest);
}

static void find_nearest(DepthCanvas *canvas, const Views *views, size_t view, bool solid_only) {
    start_view(canvas, views, view);
    draw_all(canvas, solid_only);
}

void occlusion_cover(const Facets *facets, const Camera *camera, PixelCover *covers) {
    draw_all(&(DepthCanvas){facets, facets->items, .camera = camera, .hits = covers}, true);
}

static void note_if_seen(void *context, const Span *span) {
    DepthCanvas *canvas = context;
    const PixelCover *row = &canvas->hits[pixel_at(canvas, 0, span->y)];
    for (int x = span->left; x < span->right; x++)
        if (nearness_at(span, x) >= row[x].nearness * (1 - LEVEL))
            ((bool *)canvas->findings)[canvas->facet] = true;
}

/* A point can fall between the pixels, so it is held against the four around it. */
static bool point_shows(const DepthCanvas *canvas, Vec3 point, double skin) {
    const Camera *camera = canvas->camera;
    Vec3 seen = camera_sees(camera, point);
    double scale = -camera->focal / seen.z, middle = camera->width / 2.0 - 0.5;
    int left = (int)clamp(0, middle + scale * seen.x, camera->width - 2);
    int top = (int)clamp(0, middle + scale * seen.y, camera->height - 2);
    for (int i = 0; i < 4; i++)
        if (canvas->hits[pixel_at(canvas, left + i % 2, top + i / 2)].nearness * (-seen.z - skin) <
            1 + LEVEL)
            return true;
    return false;
}

bool occlusion_sight(const Facets *facets, const Views *views, size_t view, Sighting sighting,
                     Error *error) {
    DepthCanvas canvas;
    bool ok = canvas_init(&canvas, facets, views, error);
    if (ok)
        find_nearest(&canvas, views, view, true);
    for (size_t i = 0; ok && i < sighting.count; i++)
        sighting.seen[i] = point_shows(&canvas, sighting.points[i], sighting.skin);
    canvas_free(&canvas);
    return ok;
}

bool occlusion_drop_hidden(Facets *facets, const Views *views, Error *error) {
    DepthCanvas canvas;
    bool *is_seen = calloc(facets->count + 1, sizeof *is_seen);
    bool ok = canvas_init(&canvas, facets, views, error) && (is_seen || FAIL_MEMORY(error));
    canvas.findings = is_seen;
    /* Far-apart views first, which often see everything early. 37 shares no factor with a count. */
    for (size_t view = 0; ok && view < views->count && memchr(is_seen, 0, facets->count); view++) {
        find_nearest(&canvas, views, view * 37 % views->count, true);
        for (size_t i = 0; i < facets->count; i++) {
            if (is_seen[i] || !faces_eye(canvas.camera, &canvas.items[i]))
                continue;
            is_seen[i] = point_shows(&canvas, facet_centre(&canvas.items[i]), 0);
            draw_facet(&canvas, i, note_if_seen);
        }
    }
    Facets kept = {0};
    for (size_t i = 0; ok && i < facets->count; i++)
        if (is_seen[i])
            facets_add(&kept, &facets->items[i]);
    free(is_seen);
    canvas_free(&canvas);
    return ok && facets_replace(facets, &kept, error);
}

static void wish_to_be_covered(void *context, const Span *span) {
    DepthCanvas *canvas = context;
    const PixelCover *row = &canvas->hits[pixel_at(canvas, 0, span->y)];
    for (int x = span->left; x < span->right;) {
        Constraint constraint = {row[x].facet, canvas->facet, 0};
        for (; x < span->right && row[x].facet == constraint.over; x++)
            constraint.weight += row[x].nearness > nearness_at(span, x) * (1 + LEVEL);
        if (constraint.weight > 0 && constraint.over != constraint.under)
            constraints_add(canvas->findings, constraint);
    }
}

static double count_covered(const DepthCanvas *canvas) {
    size_t count = 0;
    for (size_t i = 0; i < canvas->pixel_count; i++)
        count += canvas->hits[i].nearness > 0;
    return (double)count;
}

/* One share of the views. Their number is fixed, so that the result is the same on any threads. */
typedef struct {
    DepthCanvas canvas;
    const Views *views;
    Constraints constraints;
    double pixels;
} ViewLane;

static void gather_constraints(void *context, size_t index) {
    ViewLane *lane = (ViewLane *)context + index;
    DepthCanvas *canvas = &lane->canvas;
    const Facets *facets = canvas->facets;
    canvas->findings = &lane->constraints;
    /* What shows through a facet must be in order too, which takes a second pass without it. */
    size_t passes = 1, count = lane->views->count;
    for (size_t i = 0; i < facets->count; i++)
        passes = facets->items[i].cover == COVER_SOLID ? passes : 2;
    for (size_t view = index * count / LANES; view < (index + 1) * count / LANES; view++)
        for (size_t pass = 0; pass < passes; pass++) {
            find_nearest(canvas, lane->views, view, pass == 1);
            lane->pixels += count_covered(canvas);
            for (size_t i = 0; i < facets->count; i++)
                if (canvas->has_lost[i] || facets->items[i].cover != COVER_SOLID)
                    draw_facet(canvas, i, wish_to_be_covered);
        }
}

bool occlusion_constraints(const Facets *facets, const Views *views, int jobs,
                           Constraints *constraints, double *pixels, Error *error) {
    ViewLane lanes[LANES] = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < LANES; i++) {
        lanes[i].views = views;
        ok = canvas_init(&lanes[i].canvas, facets, views, error);
    }
    if (ok)
        parallel_for(LANES, jobs, gather_constraints, lanes);
    *pixels = 0;
    for (ViewLane *lane = lanes; lane < lanes + LANES; lane++) {
        constraints_absorb(constraints, &lane->constraints);
        *pixels += lane->pixels;
        canvas_free(&lane->canvas);
    }
    return ok && (!constraints->failed || FAIL_MEMORY(error));
}

/* Keeps the nearest depth so far, and in place of a facet whether the last paint was wrong. */
static void paint_over(void *context, const Span *span) {
    DepthCanvas *canvas = context;
    PixelCover *row = &canvas->hits[pixel_at(canvas, 0, span->y)];
    for (int x = span->left; x < span->right; x++) {
        float nearness = nearness_at(span, x);
        row[x] = (PixelCover){nearness > row[x].nearness ? nearness : row[x].nearness,
                              nearness < row[x].nearness * (1 - LEVEL)};
    }
}

bool occlusion_measure(const Facets *facets, const Views *views, WrongPixels *wrong, Error *error) {
    DepthCanvas canvas;
    bool ok = canvas_init(&canvas, facets, views, error);
    *wrong = (WrongPixels){0};
    for (size_t view = 0; ok && view < views->count; view++) {
        start_view(&canvas, views, view);
        for (size_t i = 0; i < facets->count; i++)
            draw_facet(&canvas, i, paint_over);
        size_t count = 0;
        for (size_t i = 0; i < canvas.pixel_count; i++)
            count += canvas.hits[i].facet;
        double share = (double)count / fmax(1, count_covered(&canvas));
        wrong->mean += share / (double)views->count;
        wrong->worst = fmax(wrong->worst, share);
    }
    canvas_free(&canvas);
    return ok;
}
