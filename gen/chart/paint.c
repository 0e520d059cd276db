#include "chart/paint.h"

#include <stdlib.h>

/* How many lines of each row of pixels are tested for land. */
#define SCANS 4

typedef struct {
    MarkBrush *brush;
    PlaneView view, inverse;
    int left, top, right, bottom; /* of the pixels that may be covered, inclusive */
} Dab;

bool brush_init(MarkBrush *brush, const Chart *chart, Image *image, Error *error) {
    size_t count = (size_t)(image->width + 2) * (size_t)image->height;
    *brush = (MarkBrush){chart, image, calloc(count, sizeof *brush->cover)};
    return brush->cover || FAIL_MEMORY(error);
}

void brush_free(MarkBrush *brush) {
    free(brush->cover);
}

static float *cover_at(const MarkBrush *brush, int x, int y) {
    return brush->cover + (size_t)y * (size_t)(brush->image->width + 2) + x;
}

static Vec3 viewed(const PlaneView *view, double x, double y) {
    Vec3 at = vec3_combine(view->x, view->y, view->origin, (Vec3){x, y, 1});
    return (Vec3){at.x / at.z, at.y / at.z, at.z};
}

/* The adjugate, which is as good as the inverse where only ratios count. */
static PlaneView inverse_of(PlaneView view) {
    Vec3 a = vec3_cross(view.y, view.origin), b = vec3_cross(view.origin, view.x),
         c = vec3_cross(view.x, view.y);
    return (PlaneView){{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}};
}

static void touch(Dab *dab, int x, int y) {
    dab->left = x < dab->left ? x : dab->left;
    dab->right = x > dab->right ? x : dab->right;
    dab->top = y < dab->top ? y : dab->top;
    dab->bottom = y > dab->bottom ? y : dab->bottom;
}

/* Leaves the change of cover from each pixel to the next. */
static void add_edge(Dab *dab, PlanePoint from, PlanePoint to) {
    const Image *image = dab->brush->image;
    Vec3 a = viewed(&dab->view, from.x, from.y), b = viewed(&dab->view, to.x, to.y);
    double step = (a.y < b.y ? 1.0 : -1.0) / SCANS;
    int end = (int)ceil(SCANS * clamp(0, fmax(a.y, b.y), image->height) - 0.5);
    for (int scan = (int)ceil(SCANS * clamp(0, fmin(a.y, b.y), image->height) - 0.5); scan < end;
         scan++) {
        double share = ((scan + 0.5) / SCANS - a.y) / (b.y - a.y);
        double x = clamp(0, a.x + share * (b.x - a.x), image->width), past = x - floor(x);
        float *cover = cover_at(dab->brush, (int)x, scan / SCANS);
        cover[0] += (float)(step * (1 - past));
        cover[1] += (float)(step * past);
        touch(dab, (int)x, scan / SCANS);
        touch(dab, (int)x + 1, scan / SCANS);
    }
}

static double distance_to(Vec3 at, PlanePoint from, PlanePoint to) {
    double dx = to.x - from.x, dy = to.y - from.y, x = at.x - from.x, y = at.y - from.y;
    double share = clamp(0, (x * dx + y * dy) / fmax(1e-9, dx * dx + dy * dy), 1);
    return hypot(x - share * dx, y - share * dy);
}

static double apart(Vec3 a, Vec3 b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static void add_segment(Dab *dab, PlanePoint from, PlanePoint to, double width) {
    const Image *image = dab->brush->image;
    Vec3 a = viewed(&dab->view, from.x, from.y), b = viewed(&dab->view, to.x, to.y);
    double scale = fmax(apart(a, viewed(&dab->view, from.x + 1, from.y)),
                        apart(a, viewed(&dab->view, from.x, from.y + 1)));
    double reach = scale * width + 1;
    int right = (int)clamp(0, fmax(a.x, b.x) + reach + 1, image->width);
    int bottom = (int)clamp(0, fmax(a.y, b.y) + reach + 1, image->height);
    for (int y = (int)clamp(0, fmin(a.y, b.y) - reach, bottom); y < bottom; y++)
        for (int x = (int)clamp(0, fmin(a.x, b.x) - reach, right); x < right; x++) {
            double away = distance_to(viewed(&dab->inverse, x + 0.5, y + 0.5), from, to);
            double share = fmin(fmin(1, scale * width), 0.5 + scale * (width / 2 - away));
            float *cover = cover_at(dab->brush, x, y);
            if (share > *cover) {
                *cover = (float)share;
                touch(dab, x, y);
            }
        }
}

static Color mark_color(const Chart *chart, const Mark *mark) {
    Color color = mark->color;
    if (mark->kind == MARK_BORDER) {
        ColorSum sum = {0};
        color_sum_add(&sum, chart->colors.land, 1 - BORDER_TINT_SHARE);
        color_sum_add(&sum, chart_border_tint(chart), BORDER_TINT_SHARE);
        return color_sum_mean(sum);
    }
    if (color.a == 0)
        return mark->kind == MARK_ROUTE ? chart->colors.route : chart->colors.land;
    if (mark->kind == MARK_SPOT)
        color.a = color_byte(color.a * chart_spot_opacity(chart));
    return color;
}

static void lay_color(const Dab *dab, Color color, bool is_summed) {
    Image *image = dab->brush->image;
    for (int y = dab->top; y <= dab->bottom; y++) {
        float sum = 0;
        for (int x = dab->left; x <= dab->right; x++) {
            float *cover = cover_at(dab->brush, x, y);
            sum = is_summed ? sum + *cover : *cover;
            *cover = 0;
            Color ink = {color.r, color.g, color.b, color_byte(color.a * fmin(1, fabsf(sum)))};
            if (ink.a > 0 && x < image->width)
                image_put(image, x, y, color_over(ink, image_get(image, x, y)));
        }
    }
}

void marks_paint(MarkBrush *brush, const Mark *marks, PlaneView view) {
    for (const Mark *mark = marks; mark; mark = mark->next) {
        Dab dab = {brush, view, inverse_of(view), brush->image->width, brush->image->height,
                   -1,    -1};
        const PlanePoint *points = mark->points;
        for (size_t i = 0, first = 0; i < mark->count; i++) {
            first = points[i].is_first ? i : first;
            bool is_last = i + 1 == mark->count || points[i + 1].is_first;
            if (mark->kind == MARK_LAND)
                add_edge(&dab, points[i], points[is_last ? first : i + 1]);
            else
                add_segment(&dab, points[i], points[is_last ? i : i + 1], mark->width);
        }
        lay_color(&dab, mark_color(brush->chart, mark), mark->kind == MARK_LAND);
    }
}
