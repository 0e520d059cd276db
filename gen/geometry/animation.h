/* How a model moves: a function from time to the positions of its vertices, whatever file it came
 * from. Each vertex names a mover, and vertices that always share a place share one. Positions are
 * in the model's units and axes. */
#ifndef LITCUBE_GEOMETRY_ANIMATION_H
#define LITCUBE_GEOMETRY_ANIMATION_H

#include "base/affine.h"
#include "base/arena.h"

#include <stdint.h>

#define NO_NODE SIZE_MAX

/* A frame within its parent's. */
typedef struct {
    double translation[3], rotation[4], scale[3];
    bool has_matrix; /* which then stands for those three */
    AffineMap matrix;
    size_t parent;                     /* or NO_NODE */
    size_t first_weight, weight_count; /* of its morph targets, in the skeleton's */
} SkeletonNode;

typedef struct {
    SkeletonNode *nodes;
    size_t node_count;
    double *weights;
    size_t weight_count;
} Skeleton;

typedef enum { PATH_TRANSLATION, PATH_ROTATION, PATH_SCALE, PATH_WEIGHTS } ChannelPath;
typedef enum { KEYS_LINEAR, KEYS_STEP, KEYS_CUBIC } KeyInterpolation;

/* One property of one node over time, as in glTF. */
typedef struct {
    size_t node;
    ChannelPath path;
    KeyInterpolation interpolation;
    size_t key_count, width;
    const float *times;
    const float *values; /* a cubic key is three: a tangent in, its value and a tangent out */
} AnimationChannel;

/* What a mover can hang from: `bind` takes it into the node's frame. */
typedef struct {
    size_t node;
    AffineMap bind;
} Joint;

typedef struct {
    uint64_t joint; /* so wide that the struct has no padding, and can be compared as bytes */
    double share;   /* a mover's add up to 1 */
} JointPull;

typedef struct {
    uint32_t weight; /* which of the skeleton's */
    float offset[3];
} MorphPull;

typedef struct {
    Vec3 position; /* before morphs and joints */
    uint32_t first_pull, pull_count, first_morph, morph_count;
} Mover;

typedef struct Animation {
    const char *name;
    double seconds;                       /* over 0 */
    const double *key_times, *jump_times; /* ascending: of all keys, and of steps */
    size_t key_count, jump_count;
    Mover *movers;
    size_t mover_count;
    bool moves_anything;

    Skeleton skeleton; /* as the model's own vertices have it */
    const AnimationChannel *channels;
    size_t channel_count;
    const Joint *joints;
    size_t joint_count;
    const JointPull *pulls;
    const MorphPull *morphs;
    AffineMap into_model; /* from the outermost frame */
    Arena arena;          /* holds all of these */
} Animation;

/* Sets one position for each mover. Time is not wrapped: outside the keys, the model holds still.
 * At a jump it has already jumped. Safe to call from several threads. */
bool animation_positions(const Animation *animation, double seconds, Vec3 *positions, Error *error);

/* Frees the struct too. */
void animation_free(Animation *animation);

/* The rest is for a reader. */

void skeleton_pose(Skeleton *skeleton, const AnimationChannel *channels, size_t count,
                   double seconds);

AffineMap node_local_map(const SkeletonNode *node);

/* From a node's frame to the outermost. The nodes must form no ring. */
AffineMap skeleton_map(const Skeleton *skeleton, size_t node);

/* Whether all its keys are alike. */
bool channel_is_constant(const AnimationChannel *channel);

/* A key's numbers, without its tangents. */
const float *channel_key(const AnimationChannel *channel, size_t key);

/* Finds the times, and whether anything moves, once all else is filled in. */
bool animation_complete(Animation *animation, Error *error);

#endif
