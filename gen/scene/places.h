/* Places on a subject: its pins, routes and regions, and the stops of a story. No text here is
 * escaped yet. */
#ifndef LITCUBE_SCENE_PLACES_H
#define LITCUBE_SCENE_PLACES_H

#include "places/legend.h"
#include "places/outlines.h"

#define MAX_PLACES 100000

/* Each pin that is an element is an animated layer, and each stop a timeline. */
#define MAX_PINS 500
#define MAX_STOPS 50
#define MAX_STOP_ZOOM 8

/* A pin as the user gave it. */
typedef struct {
    LatLon at;
    Vec3 point;        /* on a model, in place of `at`: in the file's own axes and units */
    const char *text;  /* or "" */
    const char *url;   /* or NULL */
    Color color;       /* transparent for the usual one */
    const char *value; /* what --color-by and --size-by show, such as "mag 4.5"; or NULL */
    double size;       /* with a size legend: its diameter, from 0 to 1 for the largest */
} Place;

/* No two neighbouring points are opposite. */
typedef struct {
    Polyline line; /* of two or more points */
    bool is_track; /* a recorded way; otherwise each point is a place where a leg ends */
} Route;

typedef enum {
    AREA_COLORED,     /* it has a colour of its own, or from the legend */
    AREA_HIGHLIGHTED, /* it is only named */
    AREA_NO_DATA      /* its row has no value */
} AreaPaint;

/* A region that the user has something to say about. */
typedef struct {
    size_t shape;      /* in the Places' outlines; no two have the same */
    const char *name;  /* as the user wrote it, unless that was a code */
    const char *value; /* as the user wrote it, or NULL */
    const char *url;   /* or NULL */
    AreaPaint paint;
    Color color;
} Area;

typedef struct {
    LatLon at;
    double zoom;
} Stop;

typedef struct {
    const Place *pins; /* up to MAX_PLACES, until a subject has drawn the crowd among them */
    size_t pin_count;
    size_t drawn_count; /* of the pins, in place of pin_count, once they are drawn as a crowd */
    const Stop *stops;
    size_t stop_count;
    bool are_points; /* the pins are a model's */
    const Route *routes;
    size_t route_count;
    const Outlines *outlines; /* those of --shapes, or the countries for --regions; else NULL */
    bool has_own_shapes;      /* they go over the countries */
    const Area *areas;        /* a shape that has none has no data */
    size_t area_count;
    ColorLegend color_legend; /* of the areas, the pins or both */
    SizeLegend size_legend;
} Places;

#define ARC_TILT_DEGREES 15

/* A range of yaws, in degrees. */
typedef struct {
    double middle, half_width;
    int tilt; /* from the starting pitch, in steps of ARC_TILT_DEGREES */
} YawArc;

/* A place in a scene. */
typedef struct {
    const Place *place;
    Vec3 point;  /* px from the centre, in the object's axes; from inside, just a direction */
    Vec3 normal; /* of length 1: it shows while the eye is on this side of it */
    /* For an object that can cover its own pins, in place of the normal: the yaws at which it
     * shows, by rising tilt. Those of one tilt lie apart, and there may be none. */
    const YawArc *arcs;
    size_t arc_count;
} Pin;

#endif
