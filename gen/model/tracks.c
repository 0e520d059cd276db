#include "model/tracks.h"

#include "base/number.h"

#include <string.h>

/* In px: how far a corner may be from its own place, for the sake of sharing a track. */
#define SHARING_TOLERANCE 0.6

#define NO_TRACK UINT32_MAX
#define FEWEST_TRIANGLES_OF_A_PART 6

static const AxisOrder ORDERS[] = {{{AXIS_X, AXIS_Y, AXIS_Z}}, {{AXIS_Y, AXIS_X, AXIS_Z}},
                                   {{AXIS_X, AXIS_Z, AXIS_Y}}, {{AXIS_Y, AXIS_Z, AXIS_X}},
                                   {{AXIS_Z, AXIS_X, AXIS_Y}}, {{AXIS_Z, AXIS_Y, AXIS_X}}};

/* One triangle's own axes: x along its longest edge, and z out of its plane. */
typedef struct {
    AffineMap axes; /* a rotation, and the first corner */
    Vec3 scale;
    double slope;
} Frame;

typedef struct {
    const Film *film;
    const Model *model;
    Placement placement;
    Tracks tracks;
    Frame *frames;   /* of the track in hand, at each moment */
    AffineMap *maps; /* from its axes at rest to each moment */
    size_t *members; /* its triangles */
    size_t member_count;
} Tracker;

/* Backward, since placing a model mirrors it: a triangle's z axis is then on its front. */
static const ModelVertex *corner_of(const Tracker *tracker, size_t triangle, size_t corner) {
    return &tracker->model->vertices[tracker->model->triangles[triangle].corners[2 - corner % 3]];
}

static Vec3 at_rest(const Tracker *tracker, size_t triangle, size_t corner) {
    return placement_apply(tracker->placement, corner_of(tracker, triangle, corner));
}

static Vec3 at_moment(const Tracker *tracker, size_t moment, size_t triangle, size_t corner) {
    return placement_point(tracker->placement, film_position(tracker->film, moment,
                                                             corner_of(tracker, triangle, corner)));
}

/* A triangle that has shrunk to a line or a point keeps what it can of the axes `before`. */
static AffineMap axes_of(Corners corners, const AffineMap *before) {
    Vec3 edge = vec3_sub(corners.b, corners.a), normal = corners_normal(corners);
    Vec3 x = vec3_length(edge) > 1e-6 ? vec3_unit(edge) : before->x;
    Vec3 y = vec3_unit(vec3_cross(vec3_length(normal) > 1e-9 ? normal : before->z, x));
    return (AffineMap){x, y, vec3_cross(x, y), corners.a};
}

/* The length of the first edge, and how far along it and from it the third corner lies. */
static Vec3 shape_in(const AffineMap *axes, Corners corners) {
    Vec3 third = vec3_sub(corners.c, corners.a);
    return (Vec3){vec3_dot(vec3_sub(corners.b, corners.a), axes->x), vec3_dot(third, axes->x),
                  vec3_dot(third, axes->y)};
}

/* Fills the frames and the maps, and returns the map into the seed's axes at rest. */
static AffineMap follow_seed(Tracker *tracker, size_t seed) {
    size_t first = 0;
    double longest = 0;
    for (size_t i = 0; i < 3; i++) {
        double length =
            vec3_length(vec3_sub(at_rest(tracker, seed, i + 1), at_rest(tracker, seed, i)));
        first = length > longest + 1e-6 ? i : first;
        longest = fmax(longest, length);
    }
    Corners corners = {at_rest(tracker, seed, first), at_rest(tracker, seed, first + 1),
                       at_rest(tracker, seed, first + 2)};
    AffineMap rest = axes_of(corners, &AFFINE_IDENTITY), axes = rest;
    Vec3 was = shape_in(&rest, corners);
    for (size_t moment = 0; moment < tracker->film->count; moment++) {
        corners = (Corners){at_moment(tracker, moment, seed, first),
                            at_moment(tracker, moment, seed, first + 1),
                            at_moment(tracker, moment, seed, first + 2)};
        axes = axes_of(corners, &axes);
        Vec3 is = shape_in(&axes, corners);
        double x = is.x / was.x, y = is.z / was.z;
        double slope = x > 1e-4 ? (is.y / x - was.y) / was.z : 0;
        Frame frame = tracker->frames[moment] = (Frame){axes, {x, y, sqrt(fabs(x * y))}, slope};
        AffineMap stretch = {{x, 0, 0}, {x * slope, y, 0}, {0, 0, frame.scale.z}};
        tracker->maps[moment] = affine_compose(&axes, &stretch);
    }
    return affine_inverse(&rest);
}

static bool goes_along(const Tracker *tracker, const AffineMap *from_rest, size_t triangle) {
    size_t count = tracker->film->count;
    for (size_t corner = 0; corner < 3; corner++) {
        Vec3 point = affine_point(from_rest, at_rest(tracker, triangle, corner));
        /* From the middle, where a stranger is likely to be found out at once. */
        for (size_t i = count / 2; i < count / 2 + count; i++) {
            Vec3 miss = vec3_sub(affine_point(&tracker->maps[i % count], point),
                                 at_moment(tracker, i % count, triangle, corner));
            if (!(vec3_dot(miss, miss) <= SHARING_TOLERANCE * SHARING_TOLERANCE))
                return false;
        }
    }
    return true;
}

/* Starts a track with `seed`, which may be NO_TRIANGLE, and all else that the maps carry. */
static void gather_members(Tracker *tracker, const AffineMap *from_rest, size_t seed) {
    Tracks *tracks = &tracker->tracks;
    tracker->member_count = 0;
    for (size_t i = 0; i < tracker->model->triangle_count; i++)
        if (i == seed ||
            (tracks->of_triangles[i] == NO_TRACK && goes_along(tracker, from_rest, i))) {
            tracks->of_triangles[i] = (uint32_t)tracks->count;
            tracker->members[tracker->member_count++] = i;
        }
    tracks->count++;
}

/* The point whose path is shortest, by least squares: a wheel's axle, or a door's hinge. Where many
 * are alike, it is the nearest to the origin of the maps plus `middle`. */
static Vec3 stillest_point(const Tracker *tracker, Vec3 middle) {
    const double pull = 1e-3;
    AffineMap sum = {{pull, 0, 0}, {0, pull, 0}, {0, 0, pull}};
    for (size_t moment = 1; moment < tracker->film->count; moment++) {
        AffineMap step = tracker->maps[moment];
        affine_add(&step, &tracker->maps[moment - 1], -1);
        AffineMap across = {{step.x.x, step.y.x, step.z.x},
                            {step.x.y, step.y.y, step.z.y},
                            {step.x.z, step.y.z, step.z.z}};
        step.origin = affine_point(&step, middle);
        AffineMap square = affine_compose(&across, &step);
        affine_add(&sum, &square, 1);
    }
    return vec3_add(middle, affine_inverse(&sum).origin);
}

/* Moves the track's origin to the point that it is to turn about, and measures its reach. */
static Vec3 centre_track(const Tracker *tracker, PartTrack *track) {
    Box3 box = NO_BOX;
    for (size_t i = 0; i < 3 * tracker->member_count; i++)
        box = box_around(
            box, affine_point(&track->from_rest, at_rest(tracker, tracker->members[i / 3], i)));
    Vec3 middle = vec3_scale(vec3_add(box.low, box.high), 0.5), half = vec3_sub(box.high, middle);
    Vec3 off = tracker->member_count >= FEWEST_TRIANGLES_OF_A_PART
                   ? vec3_sub(stillest_point(tracker, middle), middle)
                   : (Vec3){0};
    /* From far off, each angle would need more digits. */
    if (!(vec3_length(off) < 1.5 * vec3_length(half)))
        off = (Vec3){0};
    half = vec3_add(half, (Vec3){fabs(off.x), fabs(off.y), fabs(off.z)});
    double grown = 0, steepest = 0;
    for (const Frame *at = tracker->frames; at < tracker->frames + tracker->film->count; at++) {
        grown = fmax(grown, fmax(at->scale.x, at->scale.y));
        steepest = fmax(steepest, at->scale.x * (1 + at->slope * at->slope));
    }
    double turn = radians(grown * vec3_length(half));
    track->reach =
        (Posture){{1, 1, 1, turn, turn, turn, half.x, half.y, half.z, radians(steepest * half.y)}};
    Vec3 pivot = vec3_add(middle, off);
    track->from_rest.origin = vec3_sub(track->from_rest.origin, pivot);
    return pivot;
}

/* Returns how far the three angles travel in all. */
static double fill_keys(const Tracker *tracker, PartTrack *track, Vec3 pivot) {
    Posture before = {0};
    double travel = 0;
    for (size_t moment = 0; moment < track->key_count; moment++) {
        const Frame *frame = &tracker->frames[moment];
        Vec3 at = affine_point(&tracker->maps[moment], pivot);
        Posture posture = {{at.x, at.y, at.z, 0, 0, 0, frame->scale.x, frame->scale.y,
                            frame->scale.z, atan(frame->slope) * 180 / PI}};
        posture_turn_to(&posture, &frame->axes, track->order, &before);
        for (size_t i = POSTURE_TURN; moment > 0 && i < POSTURE_SCALE; i++)
            travel += fabs(posture.numbers[i] - before.numbers[i]);
        track->keys[moment] = (TrackKey){tracker->film->shares[moment], before = posture};
    }
    return travel;
}

static void add_track(Tracker *tracker, Arena *scratch, size_t seed) {
    PartTrack *track = &tracker->tracks.items[tracker->tracks.count];
    *track = (PartTrack){follow_seed(tracker, seed), .key_count = tracker->film->count};
    gather_members(tracker, &track->from_rest, seed);
    track->keys = arena_alloc(scratch, track->key_count, sizeof *track->keys);
    if (!track->keys)
        return;
    Vec3 pivot = centre_track(tracker, track);
    size_t best = 0;
    double least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        track->order = ORDERS[i];
        double travel = fill_keys(tracker, track, pivot);
        /* A tie must not hang on the last digit, in which libraries differ. */
        if (travel < least - 1e-3) {
            best = i;
            least = travel;
        }
    }
    track->order = ORDERS[best];
    fill_keys(tracker, track, pivot);
}

Tracks tracks_find(Arena *arena, Arena *scratch, const Film *film, const Model *model,
                   Placement placement) {
    size_t count = model->triangle_count;
    Tracker tracker = {film,
                       model,
                       placement,
                       {arena_alloc(arena, count + 1, sizeof(PartTrack)), 0,
                        arena_alloc(arena, count, sizeof(uint32_t)), film->seconds},
                       arena_alloc(scratch, film->count, sizeof(Frame)),
                       arena_alloc(scratch, film->count, sizeof(AffineMap)),
                       arena_alloc(scratch, count, sizeof(size_t))};
    Ranked *seeds = arena_alloc(scratch, count, sizeof *seeds);
    if (arena->failed || scratch->failed)
        return (Tracks){0};
    for (size_t i = 0; i < count; i++) {
        tracker.tracks.of_triangles[i] = NO_TRACK;
        seeds[i] = (Ranked){triangle_area(model, i), i};
    }
    /* A large triangle tells best how what is around it moves. */
    ranked_sort(seeds, count);
    for (size_t moment = 0; moment < film->count; moment++)
        tracker.maps[moment] = AFFINE_IDENTITY;
    tracker.tracks.items[STILL_TRACK].from_rest = AFFINE_IDENTITY;
    gather_members(&tracker, &AFFINE_IDENTITY, NO_TRIANGLE);
    for (size_t i = 0; i < count && !scratch->failed; i++)
        if (tracker.tracks.of_triangles[seeds[i].index] == NO_TRACK)
            add_track(&tracker, scratch, seeds[i].index);
    return tracker.tracks;
}

AffineMap track_map(const PartTrack *track, double share) {
    if (track->key_count == 0)
        return track->from_rest;
    const TrackKey *key = track->keys;
    while (key + 2 < track->keys + track->key_count && key[1].share <= share)
        key++;
    Posture posture = posture_between(&key[0].posture, &key[1].posture,
                                      (share - key->share) / (key[1].share - key->share));
    AffineMap map = posture_map(&posture, track->order);
    return affine_compose(&map, &track->from_rest);
}

void tracks_pose(const Tracks *tracks, double share, const Facets *facets, Facet *posed) {
    for (size_t i = 0; i < facets->count; i++) {
        Facet *facet = memcpy(&posed[i], &facets->items[i], sizeof *facet);
        AffineMap map = track_map(&tracks->items[facet->track], share);
        for (size_t corner = 0; corner < facet->count; corner++)
            facet->corners[corner] = affine_point(&map, facet->corners[corner]);
        facet->normal = vec3_unit(affine_normal(&map, facet->normal));
    }
}
