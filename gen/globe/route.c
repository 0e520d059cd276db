#include "globe/route.h"

#include "globe/spot.h"
#include "options/places.h"

#include <string.h>

static bool add_leg(Routes *routes, LatLon start, LatLon end, Error *error) {
    Vec3 from = normal_at(start), to = normal_at(end);
    if (routes->count == MAX_LEGS)
        return FAIL_USAGE(error, "the routes may have %d legs in all", MAX_LEGS);
    if (vec3_length(vec3_add(from, to)) < 1e-6)
        return FAIL_USAGE(error, "every way between opposite places is as short as any other; give "
                                 "a place between them");
    routes->legs[routes->count++] = (Leg){from, to};
    return true;
}

bool parse_route(const Option *option, const char *text, void *field, Error *error) {
    Routes *routes = field;
    if (strcmp(text, "pins") == 0 || strcmp(text, "stops") == 0) {
        *(*text == 'p' ? &routes->joins_pins : &routes->joins_stops) = true;
        return true;
    }
    LatLon last, place;
    const char *at = text;
    if (!lat_lon_read(option, &at, &last, error))
        return false;
    do {
        size_t gap = strspn(at, ":;, ");
        if (gap == 0)
            return reject_value(option, text, "two or more places, such as 51.5,-0.1:40.7,-74",
                                error);
        at += gap;
        if (!lat_lon_read(option, &at, &place, error) || !add_leg(routes, last, place, error))
            return false;
        last = place;
    } while (*at);
    return true;
}

bool routes_join(Routes *routes, const Places *places, Error *error) {
    if (routes->joins_pins && places->pin_count < 2)
        return FAIL_USAGE(error, "--route pins needs two or more pins");
    if (routes->joins_stops && places->stop_count < 2)
        return FAIL_USAGE(error, "--route stops needs --stop two or more times");
    bool ok = true;
    for (size_t i = 1; ok && routes->joins_pins && i < places->pin_count; i++)
        ok = add_leg(routes, places->pins[i - 1].at, places->pins[i].at, error);
    for (size_t i = 1; ok && routes->joins_stops && i < places->stop_count; i++)
        ok = add_leg(routes, places->stops[i - 1].at, places->stops[i].at, error);
    return ok || FAIL_WITHIN(error, "--route");
}

/* A round dab of paint, with an edge one px soft. */
static void dab(Image *map, Vec3 centre, double radius, Color color) {
    double px = PI / map->height, reach = radius + px;
    Spot spot = spot_toward(centre);
    int top = (int)fmax(0, (spot.v * PI - reach) / px);
    int bottom = (int)fmin(map->height - 1, (spot.v * PI + reach) / px);
    for (int y = top; y <= bottom; y++) {
        double level = sin((y + 0.5) * px), height = -cos((y + 0.5) * px);
        int half = (int)fmin(map->height, 2 + 1.6 * reach / level / px);
        int middle = (int)(spot.u * map->width);
        for (int x = middle - half; x <= middle + half; x++) {
            double east = (x + 0.5) * px - PI;
            Vec3 here = {level * sin(east), height, level * cos(east)};
            double inside = (radius - vec3_length(vec3_sub(here, centre))) / px + 0.5;
            uint8_t *alpha = image_at(map, (x + map->width) % map->width, y) + 3;
            *alpha = color_byte(fmax(*alpha, color.a * fmin(1, inside)));
        }
    }
}

bool routes_paint(const Routes *routes, int width, double thickness, Image *out, Error *error) {
    Color clear = routes->color;
    clear.a = 0;
    if (!image_init(out, width / 2 * 2, width / 2, 4, error))
        return false;
    for (int y = 0; y < out->height; y++)
        for (int x = 0; x < out->width; x++)
            image_put(out, x, y, clear);
    double radius = fmax(thickness / 2, 0.6 * PI / out->height);
    for (const Leg *leg = routes->legs; leg < routes->legs + routes->count; leg++) {
        double cosine = vec3_dot(leg->from, leg->to), angle = acos(clamp(-1, cosine, 1));
        Vec3 onward = vec3_unit(vec3_sub(leg->to, vec3_scale(leg->from, cosine)));
        int steps = 1 + (int)(2 * angle / radius);
        for (int step = 0; step <= steps; step++) {
            double gone = angle * step / steps;
            dab(out, vec3_add(vec3_scale(leg->from, cos(gone)), vec3_scale(onward, sin(gone))),
                radius, routes->color);
        }
    }
    return true;
}
