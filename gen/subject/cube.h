/* A cube, plain or lit like a planet. */
#ifndef LITCUBE_SUBJECT_CUBE_H
#define LITCUBE_SUBJECT_CUBE_H

#include "subject/relief.h"
#include "subject/subject.h"

/* An IMAGES form that is given to an option. */
typedef struct {
    const char *paths[SIDE_COUNT];
    size_t count;
} ImageList;

typedef enum { NORMALS_FLAT, NORMALS_GLOBE } Normals;
typedef enum { SKY_PLAIN, SKY_STARS } Sky;

typedef struct {
    ImageList water_map, night_map; /* "auto", "none", or images */
    ImageList normal_map, height_map;
    Normals normals;
    Green green;
    double relief;
    Color atmosphere; /* none if transparent */
    Sky sky;
} CubeOptions;

/* What was read. Start with {0}. */
typedef struct {
    const CubeOptions *options;
    Surround day, water, night, bumps;
    bool has_water, has_night, has_bumps;
    bool derives_water;
} Cube;

/* Reads the settled request's images, or the built-in earth, and fills in its default words. */
bool cube_load(Cube *cube, const CubeOptions *options, Request *request, Report *report,
               Error *error);
void cube_free(Cube *cube);

Subject cube_subject(Cube *cube);

#endif
