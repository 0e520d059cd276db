#include "geometry/animation.h"

#include "base/number.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* A time that lies `share` of the way from one key to the next. */
typedef struct {
    const float *before, *after;
    double share, interval;
} KeyMoment;

const float *channel_key(const AnimationChannel *channel, size_t key) {
    return channel->values +
           channel->width * (channel->interpolation == KEYS_CUBIC ? 3 * key + 1 : key);
}

static bool keys_differ(const AnimationChannel *channel, size_t key) {
    const float *before = channel_key(channel, key - 1), *after = channel_key(channel, key);
    const float *leaving = before + channel->width, *arriving = after - channel->width;
    for (size_t i = 0; i < channel->width; i++)
        if (before[i] != after[i] ||
            (channel->interpolation == KEYS_CUBIC && (leaving[i] != 0 || arriving[i] != 0)))
            return true;
    return false;
}

bool channel_is_constant(const AnimationChannel *channel) {
    for (size_t key = 1; key < channel->key_count; key++)
        if (keys_differ(channel, key))
            return false;
    return true;
}

static KeyMoment find_moment(const AnimationChannel *channel, double seconds) {
    size_t before = 0;
    for (size_t end = channel->key_count; end - before > 1;) {
        size_t middle = before + (end - before) / 2;
        /* Times are floats, so 0.1 must be rounded as they were to land on its key. */
        *(channel->times[middle] <= (float)seconds ? &before : &end) = middle;
    }
    size_t after = before + (before + 1 < channel->key_count);
    double start = channel->times[before];
    KeyMoment moment = {channel_key(channel, before), channel_key(channel, after),
                        .interval = channel->times[after] - start};
    if (moment.interval > 0 && channel->interpolation != KEYS_STEP)
        moment.share = clamp(0, (seconds - start) / moment.interval, 1);
    return moment;
}

/* The weights of two quaternions that turn from one to the other evenly, by the shorter way. */
static void spherical_weights(const KeyMoment *moment, double weights[2]) {
    double cosine = 0;
    for (size_t i = 0; i < 4; i++)
        cosine += (double)moment->before[i] * moment->after[i];
    double angle = acos(fmin(fabs(cosine), 1));
    for (size_t i = 0; angle > 1e-6 && i < 2; i++)
        weights[i] = sin(weights[i] * angle) / sin(angle);
    weights[1] *= cosine < 0 ? -1 : 1;
}

static double cubic_value(const KeyMoment *moment, size_t width, size_t index) {
    const float *from = moment->before + index, *to = moment->after + index;
    double t = moment->share, rest = 1 - t, arrived = t * t * (3 - 2 * t);
    return (1 - arrived) * *from + arrived * *to +
           moment->interval * t * rest * (rest * *(from + width) - t * *(to - width));
}

static void sample(const AnimationChannel *channel, double seconds, double *out) {
    KeyMoment moment = find_moment(channel, seconds);
    bool is_cubic = channel->interpolation == KEYS_CUBIC;
    double weights[] = {1 - moment.share, moment.share};
    if (channel->path == PATH_ROTATION && !is_cubic)
        spherical_weights(&moment, weights);
    for (size_t i = 0; i < channel->width; i++)
        out[i] = is_cubic ? cubic_value(&moment, channel->width, i)
                          : weights[0] * moment.before[i] + weights[1] * moment.after[i];
}

void skeleton_pose(Skeleton *skeleton, const AnimationChannel *channels, size_t count,
                   double seconds) {
    for (const AnimationChannel *channel = channels; count-- > 0; channel++) {
        SkeletonNode *node = &skeleton->nodes[channel->node];
        double *parts[] = {node->translation, node->rotation, node->scale};
        bool is_morph = channel->path == PATH_WEIGHTS;
        node->has_matrix &= is_morph;
        sample(channel, seconds,
               is_morph ? skeleton->weights + node->first_weight : parts[channel->path]);
    }
}

AffineMap node_local_map(const SkeletonNode *node) {
    return node->has_matrix ? node->matrix
                            : affine_from_parts(node->translation, node->rotation, node->scale);
}

AffineMap skeleton_map(const Skeleton *skeleton, size_t node) {
    AffineMap map = AFFINE_IDENTITY;
    for (; node != NO_NODE; node = skeleton->nodes[node].parent) {
        AffineMap outer = node_local_map(&skeleton->nodes[node]);
        map = affine_compose(&outer, &map);
    }
    return map;
}

/* A copy in `scratch`, as it stands at that time. */
static bool skeleton_at(const Animation *animation, double seconds, Arena *scratch,
                        Skeleton *posed) {
    *posed = animation->skeleton;
    posed->nodes = arena_alloc(scratch, posed->node_count, sizeof *posed->nodes);
    posed->weights = arena_alloc(scratch, posed->weight_count, sizeof *posed->weights);
    if (!posed->nodes || !posed->weights)
        return false;
    memcpy(posed->nodes, animation->skeleton.nodes, posed->node_count * sizeof *posed->nodes);
    skeleton_pose(posed, animation->channels, animation->channel_count, seconds);
    return true;
}

/* `inner`, then the node's place, then the model's own axes. */
static AffineMap through_node(const Animation *animation, const Skeleton *skeleton, size_t node,
                              const AffineMap *inner) {
    AffineMap map = skeleton_map(skeleton, node);
    map = affine_compose(&map, inner);
    return affine_compose(&animation->into_model, &map);
}

static Vec3 place_mover(const Animation *animation, const Mover *mover, const double *weights,
                        const AffineMap *joints) {
    Vec3 morphed = mover->position, sum = {0};
    for (size_t i = 0; i < mover->morph_count; i++) {
        const MorphPull *morph = &animation->morphs[mover->first_morph + i];
        Vec3 offset = {morph->offset[0], morph->offset[1], morph->offset[2]};
        morphed = vec3_add(morphed, vec3_scale(offset, weights[morph->weight]));
    }
    for (size_t i = 0; i < mover->pull_count; i++) {
        const JointPull *pull = &animation->pulls[mover->first_pull + i];
        sum = vec3_add(sum, vec3_scale(affine_point(&joints[pull->joint], morphed), pull->share));
    }
    return sum;
}

bool animation_positions(const Animation *animation, double seconds, Vec3 *positions,
                         Error *error) {
    Arena scratch = {0};
    Skeleton posed;
    AffineMap *joints = arena_alloc(&scratch, animation->joint_count, sizeof *joints);
    bool ok = (joints && skeleton_at(animation, seconds, &scratch, &posed)) || FAIL_MEMORY(error);
    for (size_t i = 0; ok && i < animation->joint_count; i++)
        joints[i] =
            through_node(animation, &posed, animation->joints[i].node, &animation->joints[i].bind);
    for (size_t i = 0; ok && i < animation->mover_count; i++) {
        positions[i] = place_mover(animation, &animation->movers[i], posed.weights, joints);
        if (!(vec3_length(positions[i]) <= FLT_MAX))
            ok = FAIL(error, "at %s s, %s takes a vertex too far to be drawn", NUM(seconds),
                      animation->name);
    }
    arena_free(&scratch);
    return ok;
}

void animation_free(Animation *animation) {
    if (animation)
        arena_free(&animation->arena);
    free(animation);
}

static const double *collect_times(Animation *animation, bool only_jumps, size_t *count) {
    size_t most = 0, found = 0;
    for (size_t i = 0; i < animation->channel_count; i++)
        most += animation->channels[i].key_count;
    double *times = arena_alloc(&animation->arena, most, sizeof *times);
    if (!times)
        return NULL;
    for (size_t i = 0; i < animation->channel_count; i++) {
        const AnimationChannel *channel = &animation->channels[i];
        if (only_jumps ? channel->interpolation != KEYS_STEP : channel_is_constant(channel))
            continue;
        for (size_t key = 0; key < channel->key_count; key++)
            if (!only_jumps || (key > 0 && keys_differ(channel, key)))
                times[found++] = channel->times[key];
    }
    qsort(times, found, sizeof *times, number_compare);
    for (size_t i = 0; i < found; i++)
        if (*count == 0 || times[i] > times[*count - 1])
            times[(*count)++] = times[i];
    return times;
}

/* `moves` is for each node, and `morphs` for each weight. */
static bool follows_any(const Animation *animation, const bool *moves, const bool *morphs) {
    for (size_t i = 0; i < animation->mover_count; i++) {
        const Mover *mover = &animation->movers[i];
        for (size_t k = 0; k < mover->morph_count; k++)
            if (morphs[animation->morphs[mover->first_morph + k].weight])
                return true;
        for (size_t k = 0; k < mover->pull_count; k++)
            for (size_t node =
                     animation->joints[animation->pulls[mover->first_pull + k].joint].node;
                 node != NO_NODE; node = animation->skeleton.nodes[node].parent)
                if (moves[node])
                    return true;
    }
    return false;
}

bool animation_complete(Animation *animation, Error *error) {
    animation->key_times = collect_times(animation, false, &animation->key_count);
    animation->jump_times = collect_times(animation, true, &animation->jump_count);
    bool *moves = arena_alloc(&animation->arena, animation->skeleton.node_count, sizeof *moves);
    bool *morphs = arena_alloc(&animation->arena, animation->skeleton.weight_count, sizeof *morphs);
    if (animation->arena.failed)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < animation->channel_count; i++) {
        const AnimationChannel *channel = &animation->channels[i];
        const SkeletonNode *node = &animation->skeleton.nodes[channel->node];
        if (channel_is_constant(channel))
            continue;
        if (channel->path == PATH_WEIGHTS)
            memset(morphs + node->first_weight, true, node->weight_count);
        else
            moves[channel->node] = true;
    }
    animation->moves_anything = animation->seconds > 0 && follows_any(animation, moves, morphs);
    return true;
}
