#include "globe/route.h"

#include "options/places.h"

#include <string.h>

static bool add_leg(Routes *routes, LatLon start, LatLon end, Error *error) {
    Vec3 from = sphere_point(start), to = sphere_point(end);
    if (routes->count == MAX_LEGS)
        return FAIL_USAGE(error, "the routes may have %d legs in all", MAX_LEGS);
    if (vec3_length(vec3_add(from, to)) < 1e-6)
        return FAIL_USAGE(error, "every way between opposite places is as short as any other; give "
                                 "a place between them");
    Vec3 *ends = routes->ends[routes->count];
    ends[0] = from;
    ends[1] = to;
    routes->legs[routes->count++] = (Route){{ends, 2}};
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

bool routes_join(Routes *routes, Places *places, Error *error) {
    if (routes->joins_pins && places->pin_count < 2)
        return FAIL_USAGE(error, "--route pins needs two or more pins");
    if (routes->joins_stops && places->stop_count < 2)
        return FAIL_USAGE(error, "--route stops needs --stop two or more times");
    bool ok = true;
    for (size_t i = 1; ok && routes->joins_pins && i < places->pin_count; i++)
        ok = add_leg(routes, places->pins[i - 1].at, places->pins[i].at, error);
    for (size_t i = 1; ok && routes->joins_stops && i < places->stop_count; i++)
        ok = add_leg(routes, places->stops[i - 1].at, places->stops[i].at, error);
    places->routes = routes->legs;
    places->route_count = routes->count;
    return ok || FAIL_WITHIN(error, "--route");
}
