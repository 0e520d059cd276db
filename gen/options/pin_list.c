#include "options/pin_list.h"

#include "base/number.h"
#include "options/option.h"

const char *const *const PIN_FIELDS[FIELD_COUNT] = {
    (const char *const[]){"latitude", "lat", "y", NULL},
    (const char *const[]){"longitude", "lon", "lng", "long", "x", NULL},
    (const char *const[]){"label", "text", "name", "title", "place", "city", "location",
                          "description", NULL},
    (const char *const[]){"url", "link", "href", "website", NULL},
    (const char *const[]){"color", "colour", "marker-color", NULL}};

bool lat_lon_check(LatLon at, Error *error) {
    if (fabs(at.latitude) > 90)
        return FAIL(error, "the latitude %s is past 90; latitude and longitude may be swapped",
                    NUM(at.latitude));
    return fabs(at.longitude) <= 360 ||
           FAIL(error, "the longitude %s is past 360; give it in degrees", NUM(at.longitude));
}

bool pin_list_add(PinList *list, Place place, const char *color, Error *error) {
    const Option unnamed = {0};
    if (list->count == MAX_PINS)
        return FAIL(error, "a scene holds at most %d pins", MAX_PINS);
    if (!*place.text)
        return FAIL(error, "the pin has no text for its label");
    const char *url = place.url && *place.url ? arena_format(list->arena, "%s", place.url) : NULL;
    place.url = NULL;
    bool ok =
        lat_lon_check(place.at, error) &&
        parse_text(&unnamed, arena_format(list->arena, "%s", place.text), &place.text, error) &&
        (!url || parse_link(&unnamed, url, &place.url, error)) &&
        (!color || !*color || parse_color(&unnamed, color, &place.color, error));
    if (!ok) {
        error->status = STATUS_FAILED;
        return false;
    }
    list->pins[list->count++] = place;
    return !list->arena->failed || FAIL_MEMORY(error);
}
