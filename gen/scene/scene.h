/* A scene is data: a setup, and flat faces with their paint. It owns all that it points to. */
#ifndef LITCUBE_SCENE_SCENE_H
#define LITCUBE_SCENE_SCENE_H

#include "base/arena.h"
#include "base/vec3.h"
#include "image/codec.h"
#include "scene/setup.h"

typedef struct Picture {
    const char *name; /* the start of its file name */
    Image image;
    Encoding encoding;
    Buffer bytes; /* filled by scene_encode_pictures */
    struct Picture *next;
} Picture;

typedef struct {
    double u, v; /* 0 to 1 from the picture's top left */
} Uv;

/* Flat and convex. A picture is mapped onto a quad projectively, as CSS maps a box. */
typedef struct {
    const char *name; /* or NULL */
    size_t corner_count;
    Vec3 corners[4]; /* px from the centre, in the object's axes */
    Uv uvs[4];
    Vec3 normal; /* length 1, on the side that shows */
    Color color; /* where there is no texture */
    const Picture *texture;
    const Picture *portrait;   /* in a poster, for a face that a browser lays out: HTML or SVG */
    const Picture *water;      /* the light's colour, opaque where the surface shines */
    const Picture *night;      /* added on the dark side */
    const Picture *normals[3]; /* greys, (1 + n) / 2 along the picture's right, down and out */
} Face;

typedef struct {
    Arena arena;
    Setup setup;
    Face *faces;
    size_t face_count;
    void *detail; /* what only its subject needs, in the arena */
    Pin *pins;    /* one for each of the setup's, or NULL */
    Face shadow;  /* on the ground, unlit, behind all else; none without a texture */
    Picture *pictures;
    const Picture *backdrop; /* covers the stage, over its background colour */
    double fallback_side;    /* the longest side of a fragment's poster, in px; 0 for the usual */
    Color glow;              /* behind the object; none if transparent */
    double sheen;            /* how white a spot at H is, which lies over flat faces as on a ball */
    bool has_round_normals;  /* the normals point away from the centre */
    bool is_prelit;          /* the light is painted into the textures */
} Scene;

/* The sheen's shininess is this share of the light's, which makes it broad. */
#define SHEEN_SHININESS 0.4

/* How far from the centre the glow ends. */
#define GLOW_REACH_IN_SIZES 0.95

void scene_init(Scene *scene, const Setup *setup);
void scene_free(Scene *scene);

bool scene_make_faces(Scene *scene, size_t count, Error *error);

/* Makes the pins, each with the direction of its latitude and longitude as its point and its
 * normal. The subject then moves them onto its surface, and the stage draws them. */
bool scene_make_pins(Scene *scene, Error *error);

/* Takes over `image`. NULL when memory has run out, which the arena remembers. An image with alpha
 * is never made a JPEG: it becomes a PNG. */
Picture *scene_add_picture(Scene *scene, const char *name, Image *image, Encoding encoding);

/* Frees those that no face shows, other than the backdrop. */
void scene_drop_unused_pictures(Scene *scene);

/* Encodes those that have no bytes yet. Call it after any poster, as it frees the portraits. */
bool scene_encode_pictures(Scene *scene, int jobs, Error *error);

/* So many px from the stage's centre. */
Color scene_glow_at(const Scene *scene, double distance);

double picture_area(const Picture *picture);

Vec3 face_centre(const Face *face);

/* Whether the highlight lies over the face as white, instead of brightening it. */
bool face_is_glossy(const Scene *scene, const Face *face);

#endif
