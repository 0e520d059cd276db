#include "model/film.h"

#include "base/number.h"
#include "geometry/normals.h"
#include "geometry/weld.h"

#include <string.h>

#define MOMENTS_A_SECOND 48
#define FEWEST_MOMENTS 24
#define MOST_MOMENTS 400
#define MOST_POSITIONS 1.5e6

/* Keyframes are written in thousandths of a percent. */
#define TICKS 100000

void film_free(Film *film) {
    arena_free(&film->arena);
}

/* An even sample where there are too many. A jump takes the tick before it too. */
static void mark_times(bool *marks, const Animation *animation, bool are_jumps, size_t most) {
    const double *times = are_jumps ? animation->jump_times : animation->key_times;
    size_t count = are_jumps ? animation->jump_count : animation->key_count;
    for (size_t i = 0; i < count; i += 1 + count / most) {
        int tick = (int)clamp(0, ceil(times[i] / animation->seconds * TICKS), TICKS);
        marks[tick] = true;
        if (are_jumps && tick > 0)
            marks[tick - 1] = true;
    }
}

/* The file's own keys are where its motion turns a corner. Even steps find the curves between. */
static void choose_moments(Film *film, const Animation *animation) {
    bool *marks = arena_alloc(&film->arena, TICKS + 1, sizeof *marks);
    size_t most =
        (size_t)clamp(FEWEST_MOMENTS, MOST_POSITIONS / 4 / (double)film->width, MOST_MOMENTS);
    film->shares = arena_alloc(&film->arena, 4 * most + 1, sizeof *film->shares);
    if (film->arena.failed)
        return;
    mark_times(marks, animation, false, most);
    mark_times(marks, animation, true, most);
    int steps = (int)clamp(FEWEST_MOMENTS, MOMENTS_A_SECOND * film->seconds, (double)most);
    int step = TICKS / steps;
    marks[0] = marks[TICKS] = true;
    for (int tick = 0, last = 0; tick <= TICKS; tick++) {
        bool is_due = tick - last > step && tick + step / 2 <= TICKS &&
                      !memchr(&marks[tick], true, (size_t)step / 2);
        if (marks[tick] || is_due) {
            film->shares[film->count++] = (double)tick / TICKS;
            last = tick;
        }
    }
}

bool film_shoot(Film *film, const Animation *animation, const Model *model, Error *error) {
    *film = (Film){.seconds = animation->seconds};
    film->slots = arena_alloc(&film->arena, animation->mover_count, sizeof *film->slots);
    Animation followed = *animation;
    followed.movers = arena_alloc(&film->arena, model->vertex_count, sizeof(Mover));
    if (film->arena.failed)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < model->vertex_count; i++) {
        uint32_t mover = model->vertices[i].mover;
        if (film->slots[mover] == 0) {
            followed.movers[film->width++] = animation->movers[mover];
            film->slots[mover] = (uint32_t)film->width;
        }
    }
    followed.mover_count = film->width;
    choose_moments(film, animation);
    film->positions = arena_alloc(&film->arena, film->count * film->width, sizeof(Vec3));
    bool ok = !film->arena.failed || FAIL_MEMORY(error);
    for (size_t i = 0; ok && i < film->count; i++)
        ok = animation_positions(&followed, film->shares[i] * film->seconds,
                                 &film->positions[i * film->width], error);
    return ok;
}

Box3 film_bounds(const Film *film, size_t first, size_t end) {
    Box3 box = NO_BOX;
    for (size_t i = first * film->width; i < end * film->width; i++)
        box = box_around(box, film->positions[i]);
    return box;
}

bool film_spread_out(const Film *film, const Model *model, Model *out, Error *error) {
    size_t widest = 0;
    double most = 0;
    for (size_t moment = 0; moment < film->count; moment++) {
        Box3 box = film_bounds(film, moment, moment + 1);
        double across = vec3_length(vec3_sub(box.high, box.low));
        widest = across > most ? moment : widest;
        most = fmax(most, across);
    }
    if (!model_init_like(out, model, model->vertex_count, model->triangle_count, error))
        return false;
    memcpy(out->triangles, model->triangles, model->triangle_count * sizeof *out->triangles);
    for (size_t i = 0; i < model->vertex_count; i++) {
        Vec3 at = film_position(film, widest, &model->vertices[i]);
        out->vertices[i] = (ModelVertex){{(float)at.x, (float)at.y, (float)at.z}};
    }
    return model_fill_normals(out, SHAPE_CREASE, error);
}
