#include "chart/sketch.h"

#include "chart/pencil.h"
#include "chart/wide_ring.h"

/* How far a simplified line may stray, in a plane's units. */
#define TOLERANCE 0.8

/* In px of the stage. */
#define BORDER_WIDTH 0.55
#define OUTLINE_WIDTH 0.9
#define ROUTE_WIDTH 1.7
#define SMALL_REGION_WIDTH 4.2

typedef struct {
    Polyline line;
    Cap cap;
} Stroke;

typedef struct {
    const Outlines *outlines;
    const size_t *data; /* of each shape, or NULL */
    Color plain;        /* of the shapes that have none */
    Stroke *borders;    /* those that are not drawn have no points */
    Stroke *rings;      /* shape after shape */
} Tracing;

/* All lines, simplified for the planes of one radius. */
typedef struct {
    double radius;
    Tracing layers[2];
    size_t layer_count;
    Stroke *routes;
} Tracings;

/* A full stage is usually enlarged, and its lines with it. */
static double fineness(const Stage *stage) {
    return stage->box.is_full ? 0.65 : 1;
}

double chart_route_width(const Chart *chart, const Stage *stage) {
    double crowding = log10(fmax(1, (double)chart->places.route_count / 30));
    return fineness(stage) * ROUTE_WIDTH * fmax(0.3, pow(0.55, crowding));
}

double chart_spot_opacity(const Chart *chart) {
    return chart->places.size_legend.title && chart->places.pin_count > 0 ? 0.8 : 1;
}

static Stroke stroke_of(Polyline line) {
    return (Stroke){line, cap_around(line)};
}

/* Between colours a coast needs no line, unless it may lie on other land, or the land is clear. */
static bool is_drawn(const Chart *chart, const Tracing *tracing, BorderKind kind) {
    bool is_own = chart->places.has_own_shapes && tracing->data;
    if (chart->style == STYLE_DOTS || kind == BORDER_SEAM)
        return false;
    return kind == BORDER_SHARED || is_own || chart->colors.land.a == 0;
}

static bool trace(Arena *arena, const Chart *chart, Tracing *tracing, double tolerance,
                  Error *error) {
    Outlines simple;
    if (!outlines_simplify(arena, tracing->outlines, tolerance, &simple, error))
        return false;
    size_t ring_count = 0;
    for (size_t i = 0; i < simple.shape_count; i++)
        ring_count += simple.shapes[i].ring_count;
    tracing->borders = arena_alloc(arena, simple.border_count + 1, sizeof(Stroke));
    Stroke *ring = tracing->rings = arena_alloc(arena, ring_count + 1, sizeof(Stroke));
    if (!tracing->borders || !ring)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < simple.border_count; i++)
        if (is_drawn(chart, tracing, simple.borders[i].kind))
            tracing->borders[i] = stroke_of(simple.borders[i].line);
    for (const Shape *shape = simple.shapes; shape < simple.shapes + simple.shape_count; shape++)
        for (size_t i = 0; i < shape->ring_count; i++) {
            size_t count = outlines_ring_points(&simple, shape->rings[i], NULL);
            Vec3 *points = arena_alloc(arena, count + 1, sizeof *points);
            if (!points)
                return FAIL_MEMORY(error);
            outlines_ring_points(&simple, shape->rings[i], points);
            *ring++ = stroke_of((Polyline){points, count < 3 ? 0 : count});
        }
    return true;
}

static bool trace_all(Arena *arena, const Chart *chart, double radius, Tracings *all,
                      Error *error) {
    const Places *places = &chart->places;
    double tolerance = TOLERANCE / radius;
    *all =
        (Tracings){radius, .routes = arena_alloc(arena, places->route_count + 1, sizeof(Stroke))};
    if (!all->routes)
        return FAIL_MEMORY(error);
    if (chart->countries.shape_count > 0)
        all->layers[all->layer_count++] = (Tracing){&chart->countries};
    /* With no table about them, the user's shapes are themselves what there is to show. */
    Color plain =
        places->has_own_shapes && places->area_count == 0 ? chart->colors.accent : (Color){0};
    if (places->outlines)
        all->layers[all->layer_count++] = (Tracing){places->outlines, chart->shape_data, plain};
    for (size_t i = 0; i < all->layer_count; i++)
        if (!trace(arena, chart, &all->layers[i], tolerance, error))
            return false;
    for (size_t i = 0; i < places->route_count; i++) {
        Polyline line;
        if (!polyline_simplify(arena, places->routes[i].line, tolerance / 2, &line, error))
            return false;
        all->routes[i] = stroke_of(line);
    }
    return true;
}

static Color area_color(const Chart *chart, size_t datum) {
    const Area *area = &chart->places.areas[datum - 1];
    return area->paint == AREA_COLORED       ? area->color
           : area->paint == AREA_HIGHLIGHTED ? chart->colors.accent
                                             : (Color){0};
}

static bool shows(const Pencil *pencil, const Stroke *stroke) {
    return stroke->line.count > 0 && caps_meet(pencil->cap, stroke->cap);
}

/* Shapes that have no datum share one mark, so that no hairline shows between them. */
static void add_shapes(Pencil *pencil, const Tracing *tracing, bool with_data) {
    const Outlines *outlines = tracing->outlines;
    bool is_photo = pencil->chart->style == STYLE_PHOTO;
    const Stroke *ring = tracing->rings;
    for (size_t i = 0; i < outlines->shape_count; ring += outlines->shapes[i++].ring_count) {
        size_t datum = tracing->data ? tracing->data[i] : 0;
        Color color = datum ? area_color(pencil->chart, datum) : tracing->plain;
        if ((datum > 0) != with_data || (is_photo && (!datum || color.a == 0)))
            continue;
        for (size_t r = 0; r < outlines->shapes[i].ring_count; r++)
            if (ring[r].line.count > 0 && ring[r].cap.radius == PI)
                plane_add_wide_ring(pencil->plane, ring[r].line,
                                    outlines->shapes[i].rings[r].is_hole, &pencil->points);
            else if (shows(pencil, &ring[r]))
                plane_add_ring(pencil->plane, ring[r].line, &pencil->points);
        if (datum)
            pencil_finish(pencil, (Mark){MARK_LAND, color, .datum = datum});
    }
    pencil_finish(pencil, (Mark){MARK_LAND, tracing->plain});
}

static void add_land(Pencil *pencil, const Tracings *all) {
    for (const Tracing *layer = all->layers; layer < all->layers + all->layer_count; layer++) {
        add_shapes(pencil, layer, false);
        add_shapes(pencil, layer, true);
        for (size_t i = 0; i < layer->outlines->border_count; i++)
            if (shows(pencil, &layer->borders[i]))
                plane_add_line(pencil->plane, layer->borders[i].line, &pencil->points);
        double width = (pencil->chart->colors.land.a > 0 ? BORDER_WIDTH : OUTLINE_WIDTH) *
                       fineness(pencil->stage) * pencil->plane->px;
        pencil_finish(pencil, (Mark){MARK_BORDER, .width = width});
    }
}

static bool is_tiny(const Pencil *pencil, const Stroke *route) {
    return 2 * route->cap.radius * pencil->plane->radius < SMALLEST_ROUTE * pencil->plane->px;
}

static void add_routes(Pencil *pencil, const Stroke *routes) {
    const Chart *chart = pencil->chart;
    for (size_t i = 0; i < chart->places.route_count; i++)
        if (shows(pencil, &routes[i]) && (chart->places.routes[i].is_track || !chart->raises_legs))
            plane_add_line(pencil->plane, routes[i].line, &pencil->points);
    double width = chart_route_width(chart, pencil->stage) * pencil->plane->px;
    pencil_finish(pencil, (Mark){MARK_ROUTE, .width = width});
}

static void mark_small_things(Pencil *pencil, const Stroke *routes) {
    const Chart *chart = pencil->chart;
    const Plane *plane = pencil->plane;
    bool is_dotted = chart->style == STYLE_DOTS;
    double width = is_dotted ? stipple_width(plane, true)
                             : SMALL_REGION_WIDTH * fineness(pencil->stage) * plane->px;
    double least = is_dotted ? 1.5 * plane->spacing : width / plane->radius;
    for (size_t i = 0; i < chart->places.area_count; i++) {
        const Shape *shape = &chart->places.outlines->shapes[chart->places.areas[i].shape];
        Color color = area_color(chart, i + 1);
        if (shape->area < least * least && color.a > 0)
            pencil_add_dot(pencil, sphere_point(shape->label), width);
        pencil_finish(pencil, (Mark){MARK_SPOT, color, width, i + 1});
    }
    width = 4 * chart_route_width(chart, pencil->stage) * plane->px;
    for (size_t i = 0; i < chart->places.route_count; i++)
        if (is_tiny(pencil, &routes[i]))
            pencil_add_dot(pencil, routes[i].cap.centre, width);
    pencil_finish(pencil, (Mark){MARK_ROUTE, .width = width});
}

static void sketch_plane(Pencil *pencil, const Tracings *all, const CrowdDot *crowd,
                         Sketch *sketch) {
    Mark *land = NULL, **ground = &sketch->marks[LEVEL_GROUND];
    pencil->plane = &sketch->plane;
    pencil->cap = plane_cap(&sketch->plane);
    pencil->end = pencil->chart->style == STYLE_DOTS ? &land : ground;
    add_land(pencil, all);
    if (pencil->chart->style == STYLE_DOTS)
        pencil->end = ground;
    if (land)
        pencil_stipple(pencil, land);
    add_routes(pencil, all->routes);
    pencil->end = &sketch->marks[LEVEL_SPOTS];
    mark_small_things(pencil, all->routes);
    pencil_add_crowd(pencil, crowd);
}

bool chart_sketch(Arena *arena, const Chart *chart, const Stage *stage, Sketch *sketches,
                  size_t count, Error *error) {
    Arena scratch = {0};
    Pencil pencil = {arena, chart, stage};
    const CrowdDot *crowd = crowd_arrange(&scratch, chart, stage);
    bool *is_done = arena_alloc(&scratch, count + 1, sizeof *is_done);
    bool ok = (crowd && is_done) || FAIL_MEMORY(error);
    for (size_t first = 0; ok && first < count; first++) {
        Tracings all;
        if (is_done[first])
            continue;
        ok = trace_all(&scratch, chart, sketches[first].plane.radius, &all, error);
        for (size_t i = first; ok && i < count; i++)
            if (sketches[i].plane.radius == all.radius) {
                sketch_plane(&pencil, &all, crowd, &sketches[i]);
                is_done[i] = true;
            }
    }
    buffer_free(&pencil.points);
    arena_free(&scratch);
    return ok && (!arena->failed || FAIL_MEMORY(error));
}
