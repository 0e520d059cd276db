/* Places on a subject: its pins, and the stops of a story. */
#ifndef LITCUBE_SCENE_PLACES_H
#define LITCUBE_SCENE_PLACES_H

#include "base/color.h"
#include "base/vec3.h"

#include <stddef.h>

/* Each pin is an animated layer, and each stop a timeline. */
#define MAX_PINS 500
#define MAX_STOPS 50
#define MAX_STOP_ZOOM 8

typedef struct {
    double latitude, longitude;
} LatLon;

/* A pin as the user gave it. Its text is not yet escaped. */
typedef struct {
    LatLon at;
    Vec3 point; /* on a model, in place of `at`: in the file's own axes and units */
    const char *text;
    const char *url; /* or NULL */
    Color color;     /* transparent for the usual one */
} Place;

typedef struct {
    LatLon at;
    double zoom;
} Stop;

typedef struct {
    const Place *pins;
    size_t pin_count;
    const Stop *stops;
    size_t stop_count;
    bool are_points; /* the pins are a model's */
} Places;

/* A range of yaws, in degrees. */
typedef struct {
    double middle, half_width;
} YawArc;

/* A place in a scene. */
typedef struct {
    const Place *place;
    Vec3 point;  /* px from the centre, in the object's axes; from inside, just a direction */
    Vec3 normal; /* of length 1: it shows while the eye is on this side of it */
    /* For an object that can cover its own pins, in place of the normal: the yaws at which it
     * shows. They lie apart, and there may be none. */
    const YawArc *arcs;
    size_t arc_count;
} Pin;

#endif
