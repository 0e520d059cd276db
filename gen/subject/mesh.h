/* A lit 3D model, or a point cloud. */
#ifndef LITCUBE_SUBJECT_MESH_H
#define LITCUBE_SUBJECT_MESH_H

#include "model/skin.h"
#include "subject/subject.h"

/* The most that --max-faces can ask for. Browsers stall long before it. */
#define MAX_FACES 50000

typedef enum { SORT_AUTO, SORT_BROWSER, SORT_AHEAD } Sort;
typedef enum { FACES_AUTO, FACES_ATLAS } FaceStyle;

typedef struct {
    UpAxis up;
    Sort sort;
    FaceStyle faces;
    int max_faces;
    bool is_double_sided, is_pixelated, is_points;
} MeshOptions;

/* What was read. Start with {0}. */
typedef struct {
    const MeshOptions *options;
    Model original, simplified;
    const Model *model; /* one of those two */
    Placement placement;
    bool is_cloud;
} Mesh;

/* Reads the request's model, and settles the request with the defaults that suit its size. */
bool mesh_load(Mesh *mesh, const MeshOptions *options, Request *request, Report *report,
               Error *error);
void mesh_free(Mesh *mesh);

Subject mesh_subject(Mesh *mesh);

#endif
