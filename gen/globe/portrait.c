#include "globe/portrait.h"

#include "base/parallel.h"
#include "chart/paint.h"
#include "globe/arcs.h"
#include "globe/drawn.h"

#define ARC_POINTS 96

/* In px of the stage. */
#define PIN_WIDTH 8.0
#define PIN_BORDER 1.3

typedef struct {
    const Look *look;
    const Ball *ball;
    Image *image;
    double scale; /* pixels for each px of the stage */
    MarkBrush brush;
} Sitting;

Still portrait_box(const Look *look) {
    const World *world = look->world;
    StageBox box = look->setup->stage.box;
    double reach = world->chart.raises_legs ? 1.3 : world->air.a > 0 ? HALO_REACH : 1.01;
    double across = reach * look->outline, down = across;
    /* Where it is the page, a full stage shows more than its own box. */
    bool is_page = box.is_full && !look->setup->motion.kinds && !look->setup->has_hooks;
    across = fmin(across, is_page ? look->sight : box.width / 2.0);
    down = fmin(down, is_page ? look->sight : box.height / 2.0);
    return (Still){NULL, -across, -down, 2 * across, 2 * down};
}

/* In radii of the outline. */
static double from_centre(const Sitting *sitting, int pixel, int side) {
    return (pixel + 0.5 - side / 2.0) / sitting->scale / sitting->look->outline;
}

static void paint_surface_row(void *context, size_t row) {
    const Sitting *sitting = context;
    Image *image = sitting->image;
    double down = from_centre(sitting, (int)row, image->height);
    double edge = 1 + 1 / sitting->scale / sitting->look->outline;
    for (int x = 0; x < image->width; x++) {
        double right = from_centre(sitting, x, image->width);
        if (right * right + down * down < edge * edge)
            image_put(image, x, (int)row, look_surface(sitting->look, right, down));
    }
}

static void paint_rim_row(void *context, size_t row) {
    const Sitting *sitting = context;
    const Look *look = sitting->look;
    Image *image = sitting->image;
    double down = from_centre(sitting, (int)row, image->height);
    for (int x = 0; x < image->width; x++) {
        double right = from_centre(sitting, x, image->width), distance = hypot(right, down);
        double cover = clamp(0, 0.5 + (1 - distance) * sitting->scale * look->outline, 1);
        Color color = image_get(image, x, (int)row);
        color.a = color_byte(color.a * cover);
        if (!world_is_photo(look->world))
            color = color_over(drawn_rim_color(look->world, distance), color);
        else if (cover < 1)
            color = color_over(color, look_still(look, STILL_HALO, right, down));
        image_put(image, x, (int)row, color);
    }
}

static Vec3 turned(const Sitting *sitting, Vec3 a) {
    const Camera *camera = &sitting->look->camera;
    return vec3_combine(camera->x, camera->y, camera->z, a);
}

/* As a column of a PlaneView. `weight` is 1 for a point, and 0 for a direction. */
static Vec3 projected(const Sitting *sitting, Vec3 a, double weight) {
    Vec3 at = turned(sitting, a);
    double depth = weight - at.z / sitting->look->setup->stage.perspective;
    return (Vec3){sitting->scale * at.x + depth * sitting->image->width / 2,
                  sitting->scale * at.y + depth * sitting->image->height / 2, depth};
}

static void paint_sketches(Sitting *sitting, MarkLevel level) {
    const Ball *ball = sitting->ball;
    double distance = ball_tile_distance(ball, sitting->look->setup);
    for (size_t i = 0; i < ball->tiling.tile_count; i++) {
        const Plane *plane = &ball->sketches[i].plane;
        double unit = distance / plane->radius;
        if (turned(sitting, plane->axes.out).z * sitting->look->eye > 1.01)
            marks_paint(&sitting->brush, ball->sketches[i].marks[level],
                        (PlaneView){projected(sitting, vec3_scale(plane->axes.right, unit), 0),
                                    projected(sitting, vec3_scale(plane->axes.down, unit), 0),
                                    projected(sitting, vec3_scale(plane->axes.out, distance), 1)});
    }
}

/* Whether the globe leaves a point in sight. If so, `out` is its pixel. */
static bool finds(const Sitting *sitting, Vec3 point, PlanePoint *out) {
    const Look *look = sitting->look;
    Vec3 at = projected(sitting, point, 1);
    *out = (PlanePoint){(float)(at.x / at.z), (float)(at.y / at.z), true};
    double away =
        hypot(out->x - sitting->image->width / 2.0, out->y - sitting->image->height / 2.0);
    return turned(sitting, point).z * look->eye > look->setup->stage.size / 2 ||
           away > 1.01 * sitting->scale * look->outline;
}

static void paint_arcs(Sitting *sitting) {
    const Setup *setup = sitting->look->setup;
    const Chart *chart = &sitting->look->world->chart;
    Arc arcs[MAX_ARCS];
    for (size_t count = arcs_list(&chart->places, arcs), a = 0; a < count; a++) {
        PlanePoint points[ARC_POINTS + 1];
        Mark mark = {MARK_ROUTE, .width = sitting->scale * arc_width(chart, &setup->stage),
                     .points = points};
        bool was_seen = false;
        for (int i = 0; i <= ARC_POINTS; i++) {
            Vec3 point = arc_point(&arcs[a], sitting->ball, setup, (double)i / ARC_POINTS);
            bool is_seen = finds(sitting, point, &points[mark.count]);
            points[mark.count].is_first = !was_seen;
            mark.count += is_seen;
            was_seen = is_seen;
        }
        marks_paint(&sitting->brush, &mark, plane_view_flat(0, 0, 1));
    }
}

static void paint_pins(Sitting *sitting) {
    const Setup *setup = sitting->look->setup;
    for (size_t i = 0; i < setup->places.pin_count; i++) {
        const Place *pin = &setup->places.pins[i];
        double width =
            PIN_WIDTH * (setup->places.size_legend.title ? fmax(0.5, 2.3 * pin->size) : 1);
        PlanePoint at;
        Mark dot = {MARK_SPOT,
                    pin->color.a > 0 ? pin->color : USUAL_DOT_COLOR,
                    sitting->scale * (width - 2 * PIN_BORDER),
                    0,
                    &at,
                    1};
        Mark border = {MARK_SPOT, {255, 255, 255, 255}, sitting->scale * width, 0, &at, 1, &dot};
        Vec3 direction = sphere_point(pin->at);
        if (turned(sitting, direction).z > 0 &&
            finds(sitting, ball_ground(sitting->ball, setup, direction), &at))
            marks_paint(&sitting->brush, &border, plane_view_flat(0, 0, 1));
    }
}

bool paint_portrait(const Look *look, const Ball *ball, bool with_pins, int jobs, Image *image,
                    Error *error) {
    Sitting sitting = {look, ball, image, image->width / portrait_box(look).width};
    if (!brush_init(&sitting.brush, &look->world->chart, image, error))
        return false;
    parallel_for((size_t)image->height, jobs, paint_surface_row, &sitting);
    for (MarkLevel level = 0; ball->sketches && level < LEVEL_COUNT; level++)
        paint_sketches(&sitting, level);
    parallel_for((size_t)image->height, jobs, paint_rim_row, &sitting);
    if (look->world->chart.raises_legs)
        paint_arcs(&sitting);
    if (with_pins)
        paint_pins(&sitting);
    brush_free(&sitting.brush);
    return true;
}
