#include "globe/arcs.h"

#include "globe/layout.h"

/* An arc's height is this share of its length, up to the highest, in radii. */
#define STEEPNESS 0.17
#define HIGHEST 0.2

/* Between pulses an arc is faint, so it is wider than a route on the ground. */
#define BOLDNESS 1.3

/* For all arcs together, and for each. */
#define RIBBON_BUDGET 420
#define FEWEST_RIBBONS 4
#define MOST_RIBBONS 20
#define PX_PER_RIBBON 11

/* In radians, whatever the budget: with longer ones, an arc shows its corners. */
#define LONGEST_RIBBON 0.2

/* As styles/globe/arcs.css has them. */
#define RIBBON_LENGTH 32
#define RIBBON_WIDTH 4
#define PULSE_SECONDS 3.6

/* The share of that time which a pulse takes from start to end. */
#define PULSE_RUN 0.55

/* The curve behind the globe is laid out this much larger, so that a large stage keeps it sharp. */
#define CURVE_GRAIN 2

size_t arcs_list(const Places *places, Arc *arcs) {
    size_t count = 0;
    for (size_t r = 0; r < places->route_count; r++) {
        Polyline line = places->routes[r].line;
        for (size_t i = 1; !places->routes[r].is_track && i < line.count; i++) {
            Vec3 from = line.points[i - 1], to = line.points[i];
            double cosine = vec3_dot(from, to);
            Vec3 across = vec3_sub(to, vec3_scale(from, cosine));
            Arc arc = {from, to, vec3_unit(across), atan2(vec3_length(across), cosine)};
            if (arc.angle > 1e-6 && count++ < MAX_ARCS)
                arcs[count - 1] = arc;
        }
    }
    return count;
}

double arcs_rise(const Arc *arcs, size_t count) {
    double rise = 0;
    for (size_t i = 0; i < count; i++)
        rise = fmax(rise, fmin(HIGHEST, STEEPNESS * arcs[i].angle));
    return rise;
}

Vec3 arc_point(const Arc *arc, const Ball *ball, const Setup *setup, double share) {
    double ground = (1 - share) * vec3_length(ball_ground(ball, setup, arc->from)) +
                    share * vec3_length(ball_ground(ball, setup, arc->to));
    double height = ground * (1 + arcs_rise(arc, 1) * 4 * share * (1 - share));
    return vec3_add(vec3_scale(arc->from, height * cos(share * arc->angle)),
                    vec3_scale(arc->onward, height * sin(share * arc->angle)));
}

static Css *place(Drawing *drawing, Element *element, Vec3 x, Vec3 y, Vec3 origin) {
    Vec3 columns[] = {x, y, vec3_unit(vec3_cross(x, y)), origin};
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        int decimals = i == 3 ? 1 : i == 2 ? 1 : 3;
        buffer_format(&text, "%s%s,%s,%s,%d", i > 0 ? "," : "",
                      number_text(columns[i].x, decimals).text,
                      number_text(columns[i].y, decimals).text,
                      number_text(columns[i].z, decimals).text, i == 3);
    }
    Css *rule = drawing_style(drawing, element);
    css_set(rule, "--lc-at", "matrix3d(%s)", arena_take(&drawing->arena, &text));
    return rule;
}

static void add_curve(Drawing *drawing, Element *parent, const Arc *arc, const Vec3 *points,
                      int count, double width) {
    Vec3 along = vec3_unit(vec3_sub(points[count], points[0]));
    Vec3 up = vec3_unit(vec3_add(arc->from, arc->to));
    up = vec3_unit(vec3_sub(up, vec3_scale(along, vec3_dot(up, along))));
    Element *box = element_add(parent, "i", NULL), *svg = element_add(box, "svg", "lc-marks");
    box->is_compact = true;
    place(drawing, box, vec3_scale(along, 1.0 / CURVE_GRAIN), vec3_scale(up, 1.0 / CURVE_GRAIN),
          points[0]);
    Buffer steps = {0};
    buffer_add(&steps, "M0 0");
    for (int i = 1; i <= count; i++) {
        Vec3 at = vec3_scale(vec3_sub(points[i], points[0]), CURVE_GRAIN);
        buffer_format(&steps, " %s %s", number_text(vec3_dot(at, along), 1).text,
                      number_text(vec3_dot(at, up), 1).text);
    }
    element_set(svg, "width", "0");
    element_set(svg, "height", "0");
    Element *path = element_add(svg, "path", "lc-route");
    element_set(path, "stroke-width",
                arena_format(&drawing->arena, "%s", number_text(CURVE_GRAIN * width, 2).text));
    element_set(path, "d", arena_take(&drawing->arena, &steps));
}

/* `start` is when its pulse sets out, as a share of the pulse's time. */
static void add_ribbons(Drawing *drawing, Element *parent, const Arc *arc, const Vec3 *points,
                        int count, double width, double start) {
    Vec3 side = vec3_scale(vec3_cross(arc->from, arc->onward), width);
    for (int i = 0; i < count; i++) {
        Element *ribbon = element_add(parent, "i", NULL);
        element_add(ribbon, "b", NULL);
        ribbon->is_compact = true;
        Vec3 along = vec3_sub(points[i + 1], points[i]);
        Css *rule =
            place(drawing, ribbon, vec3_scale(along, 1.0 / RIBBON_LENGTH),
                  vec3_scale(side, 1.0 / RIBBON_WIDTH), vec3_sub(points[i], vec3_scale(side, 0.5)));
        double moment = fmod(start + PULSE_RUN * i / count, 1) - 1;
        css_set(rule, "--lc-when", "%ss", number_text(PULSE_SECONDS * moment, 2).text);
    }
}

/* Returns the number of ribbons between the points. */
static int divide(const Drawing *drawing, const Arc *arc, size_t arc_count,
                  Vec3 points[MOST_RIBBONS + 1]) {
    const Setup *setup = &drawing->scene->setup;
    double wanted = fmax(8, arc->angle * setup->stage.size / 2 / PX_PER_RIBBON);
    int pieces = (int)clamp(fmax(FEWEST_RIBBONS, arc->angle / LONGEST_RIBBON),
                            fmin(wanted, RIBBON_BUDGET / (double)arc_count), MOST_RIBBONS);
    for (int i = 0; i <= pieces; i++)
        points[i] = arc_point(arc, drawing->scene->detail, setup, (double)i / pieces);
    return pieces;
}

double arc_width(const Chart *chart, const Stage *stage) {
    return BOLDNESS * chart_route_width(chart, stage);
}

void arcs_draw_curves(Drawing *drawing, bool is_masked) {
    const Ball *ball = drawing->scene->detail;
    const Chart *chart = &ball->world->chart;
    if (!ball->shows_rim)
        return;
    Arc arcs[MAX_ARCS];
    size_t count = arcs_list(&chart->places, arcs);
    Still box = layout_square(ball, (1 + 1.5 * arcs_rise(arcs, count)) * ball->outline + 2);
    Css *rule = drawing_rule(drawing, ".lc-curves");
    layout_place(rule, &box);
    if (is_masked)
        css_set(rule, "mask-image", "radial-gradient(circle, #0000 %spx, #000 %spx)",
                PX(ball->outline - 0.5), PX(ball->outline));
    Element *holder = element_add(drawing->body, "div", "lc-arcs lc-curves");
    for (size_t a = 0; a < count; a++) {
        Vec3 points[MOST_RIBBONS + 1] = {{0}};
        int pieces = divide(drawing, &arcs[a], count, points);
        add_curve(drawing, holder, &arcs[a], points, pieces,
                  arc_width(chart, &drawing->scene->setup.stage));
    }
}

void arcs_draw_ribbons(Drawing *drawing) {
    const Chart *chart = &((const Ball *)drawing->scene->detail)->world->chart;
    Arc arcs[MAX_ARCS];
    size_t count = arcs_list(&chart->places, arcs);
    css_include(&drawing->sheet, "globe/arcs");
    css_set(drawing_rule(drawing, ".lc-arcs > i"), "transform", "%svar(--lc-at)",
            drawing_pose(drawing));
    Element *holder = element_add(drawing->body, "div", "lc-arcs lc-ribbons");
    for (size_t a = 0; a < count; a++) {
        Vec3 points[MOST_RIBBONS + 1] = {{0}};
        int pieces = divide(drawing, &arcs[a], count, points);
        /* Along a trip, the pulse goes on from each leg into the next. */
        add_ribbons(drawing, holder, &arcs[a], points, pieces,
                    arc_width(chart, &drawing->scene->setup.stage), PULSE_RUN * (double)a);
    }
}
