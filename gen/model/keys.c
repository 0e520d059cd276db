/* Thins the tracks' keys. First all tracks agree on the moments that matter: what they then miss,
 * they miss together, so no crack opens. Each then drops those that it can do without. */
#include "model/tracks.h"

#include <string.h>

/* Speed hides a miss of this share of what is moved in one frame, up to so many px. */
#define HIDDEN_STEP 0.7
#define MOST_HIDDEN 24.0
#define FRAMES_A_SECOND 60

/* In px: how far a track may stray from its neighbours, and the most that rounding moves it. */
#define OWN_TOLERANCE 1.0
#define ROUNDING_STEP 0.8

/* Of all the moments, a track's line may miss those that are not agreed by this many tolerances. */
#define LENIENCE 2

typedef struct Thinning Thinning;

struct Thinning {
    bool (*misses)(const Thinning *self, size_t first, size_t at, size_t last);
    const Film *film;
    double tolerance; /* px */
    double scale;     /* px for one of the film's units */
    const PartTrack *track;
    const bool *is_agreed;
};

static double share_between(const Film *film, size_t first, size_t at, size_t last) {
    return (film->shares[at] - film->shares[first]) / (film->shares[last] - film->shares[first]);
}

static bool vertices_miss(const Thinning *self, size_t first, size_t at, size_t last) {
    size_t width = self->film->width;
    double share = share_between(self->film, first, at, last), most = self->tolerance / self->scale;
    for (const Vec3 *p = self->film->positions; p < self->film->positions + width; p++) {
        Vec3 miss = vec3_combine(p[first * width], p[last * width], p[at * width],
                                 (Vec3){1 - share, share, -1});
        if (vec3_dot(miss, miss) > most * most)
            return true;
    }
    return false;
}

static bool track_misses(const Thinning *self, size_t first, size_t at, size_t last) {
    const TrackKey *keys = self->track->keys;
    Posture line = posture_between(&keys[first].posture, &keys[last].posture,
                                   share_between(self->film, first, at, last));
    double sum = 0, most = self->is_agreed[at] ? OWN_TOLERANCE : LENIENCE * self->tolerance;
    for (size_t i = 0; i < POSTURE_NUMBERS; i++) {
        double miss =
            (line.numbers[i] - keys[at].posture.numbers[i]) * self->track->reach.numbers[i];
        sum += miss * miss;
    }
    return sum > most * most;
}

static bool one_line_serves(const Thinning *thinning, size_t first, size_t last) {
    for (size_t at = first + 1; at < last; at++)
        if (thinning->misses(thinning, first, at, last))
            return false;
    return true;
}

/* As far as a line from `first` can run: to a moment that is agreed, if it reaches one. */
static size_t end_of_line(const Thinning *thinning, size_t first) {
    size_t count = thinning->film->count, end = first + 1, next = first + 1;
    for (; thinning->is_agreed && next < count; next++)
        if (thinning->is_agreed[next]) {
            if (!one_line_serves(thinning, first, next))
                break;
            end = next;
        }
    if (thinning->is_agreed && thinning->is_agreed[end])
        return end;
    while (end + 1 < count && one_line_serves(thinning, first, end + 1))
        end++;
    return end;
}

/* Returns the number of keys. */
static size_t keep_keys(const Thinning *thinning, bool *is_kept) {
    size_t kept = 1;
    memset(is_kept, false, thinning->film->count);
    is_kept[0] = true;
    for (size_t at = 0; at + 1 < thinning->film->count; kept++)
        is_kept[at = end_of_line(thinning, at)] = true;
    return kept;
}

/* The px that the fastest vertex moves from one frame to the next. A jump does not count. */
static double fastest_step(const Film *film, double scale) {
    double fastest = 0;
    for (size_t moment = 1; moment < film->count; moment++) {
        double frames =
            FRAMES_A_SECOND * film->seconds * (film->shares[moment] - film->shares[moment - 1]);
        const Vec3 *now = &film->positions[moment * film->width], *before = now - film->width;
        for (size_t i = 0; frames > 0.25 && i < film->width; i++)
            fastest = fmax(fastest, scale * vec3_length(vec3_sub(now[i], before[i])) / frames);
    }
    return fastest;
}

void tracks_thin_keys(Arena *arena, Tracks *tracks, const Film *film, double scale,
                      double tolerance) {
    size_t count = film->count;
    bool *is_agreed = arena_alloc(arena, count, sizeof(bool));
    bool *is_kept = arena_alloc(arena, count, sizeof(bool));
    if (!is_agreed || !is_kept)
        return;
    tolerance = fmax(tolerance, fmin(HIDDEN_STEP * fastest_step(film, scale), MOST_HIDDEN));
    keep_keys(&(Thinning){vertices_miss, film, tolerance, scale}, is_agreed);
    for (PartTrack *track = tracks->items + STILL_TRACK + 1; track < tracks->items + tracks->count;
         track++) {
        size_t kept =
            keep_keys(&(Thinning){track_misses, film, tolerance, scale, track, is_agreed}, is_kept);
        TrackKey *keys = arena_alloc(arena, kept, sizeof *keys), *key = keys;
        for (size_t moment = 0; keys && moment < count; moment++)
            if (is_kept[moment]) {
                *key = track->keys[moment];
                posture_round(&key++->posture, &track->reach, ROUNDING_STEP);
            }
        track->keys = keys;
        track->key_count = (size_t)(key - keys);
    }
}
