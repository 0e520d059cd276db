/* A panorama: a surround, seen from inside. */
#ifndef LITCUBE_SUBJECT_PANO_H
#define LITCUBE_SUBJECT_PANO_H

#include "scene/panorama.h"
#include "subject/subject.h"

typedef struct {
    double fov;
    Coverage coverage; /* no width where it was not given; no height where the shape decides it */
    Hotspots hotspots;
    TileProgress on_progress; /* or NULL */
} PanoOptions;

/* What was read, and the latest tiles that were made of it. Start with {0}. */
typedef struct {
    const PanoOptions *options;
    Surround surround;
    Panorama panorama;
} Pano;

/* Settles the request, reads its images, and fits its view and motion to them. */
bool pano_load(Pano *pano, PanoOptions *options, Request *request, Report *report, Error *error);
void pano_free(Pano *pano);

Subject pano_subject(Pano *pano);

#endif
