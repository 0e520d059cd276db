#include "readers/movers.h"

#include <stdlib.h>
#include <string.h>

void movers_free(Movers *movers) {
    buffer_free(&movers->joints);
    buffer_free(&movers->movers);
    buffer_free(&movers->pulls);
    buffer_free(&movers->morphs);
    free(movers->table);
    *movers = (Movers){0};
}

uint32_t movers_add_joint(Movers *movers, Joint joint) {
    size_t index = movers->joints.length / sizeof joint;
    buffer_append(&movers->joints, &joint, sizeof joint);
    return (uint32_t)index;
}

/* The three runs of bytes that say all about a mover. */
typedef struct {
    const char *starts[3];
    size_t lengths[3];
} MoverBytes;

static MoverBytes bytes_of(const Movers *movers, size_t index) {
    const Mover *mover = (const Mover *)movers->movers.data + index;
    return (MoverBytes){{(const char *)&mover->position,
                         buffer_text(&movers->pulls) + mover->first_pull * sizeof(JointPull),
                         buffer_text(&movers->morphs) + mover->first_morph * sizeof(MorphPull)},
                        {sizeof mover->position, mover->pull_count * sizeof(JointPull),
                         mover->morph_count * sizeof(MorphPull)}};
}

static bool are_equal(MoverBytes a, MoverBytes b) {
    for (size_t i = 0; i < COUNT_OF(a.starts); i++)
        if (a.lengths[i] != b.lengths[i] || memcmp(a.starts[i], b.starts[i], a.lengths[i]) != 0)
            return false;
    return true;
}

/* The first mover that equals this one, which joins the table if that is itself. */
static uint32_t enter(Movers *movers, uint32_t index) {
    MoverBytes bytes = bytes_of(movers, index);
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < COUNT_OF(bytes.starts); i++)
        for (size_t k = 0; k < bytes.lengths[i]; k++)
            hash = (hash ^ (uint8_t)bytes.starts[i][k]) * 16777619U;
    size_t slot = hash % movers->table_size;
    while (movers->table[slot] && !are_equal(bytes, bytes_of(movers, movers->table[slot] - 1)))
        slot = (slot + 1) % movers->table_size;
    if (!movers->table[slot])
        movers->table[slot] = index + 1;
    return movers->table[slot] - 1;
}

static bool make_room(Movers *movers, uint32_t count) {
    if (2 * (size_t)count < movers->table_size)
        return true;
    free(movers->table);
    movers->table_size = 4 * (size_t)count + 1021;
    movers->table = calloc(movers->table_size, sizeof *movers->table);
    for (uint32_t i = 0; movers->table && i < count; i++)
        enter(movers, i);
    return movers->table != NULL;
}

bool movers_add(Movers *movers, Vec3 position, uint32_t *index, Error *error) {
    uint32_t count = (uint32_t)(movers->movers.length / sizeof(Mover));
    size_t pulls = movers->pulls.length / sizeof(JointPull);
    size_t morphs = movers->morphs.length / sizeof(MorphPull);
    if (pulls + morphs > MAX_MOVER_PULLS)
        return FAIL(error, "the animation is over the limit of %d joint weights and morph offsets",
                    MAX_MOVER_PULLS);
    Mover last = count > 0 ? ((const Mover *)movers->movers.data)[count - 1] : (Mover){0};
    /* Adding zero turns -0 into 0. */
    Mover mover = {vec3_add(position, (Vec3){0}), last.first_pull + last.pull_count,
                   .first_morph = last.first_morph + last.morph_count};
    mover.pull_count = (uint32_t)pulls - mover.first_pull;
    mover.morph_count = (uint32_t)morphs - mover.first_morph;
    buffer_append(&movers->movers, &mover, sizeof mover);
    if (movers->joints.failed || movers->movers.failed || movers->pulls.failed ||
        movers->morphs.failed || !make_room(movers, count))
        return FAIL_MEMORY(error);
    *index = enter(movers, count);
    if (*index < count) {
        buffer_truncate(&movers->movers, count * sizeof mover);
        buffer_truncate(&movers->pulls, mover.first_pull * sizeof(JointPull));
        buffer_truncate(&movers->morphs, mover.first_morph * sizeof(MorphPull));
    }
    return true;
}

void movers_store(Movers *movers, Animation *animation) {
    animation->joint_count = movers->joints.length / sizeof(Joint);
    animation->mover_count = movers->movers.length / sizeof(Mover);
    animation->joints = arena_keep(&animation->arena, &movers->joints, 0);
    animation->movers = arena_keep(&animation->arena, &movers->movers, 0);
    animation->pulls = arena_keep(&animation->arena, &movers->pulls, 0);
    animation->morphs = arena_keep(&animation->arena, &movers->morphs, 0);
}
