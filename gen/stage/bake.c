#include "stage/bake.h"

#include "base/number.h"
#include "formula/calc.h"
#include "formula/evaluate.h"

#include <math.h>

/* One declaration, sampled. */
typedef struct Track {
    Css *declaration;
    size_t term_count, sample_count;
    double *samples; /* all of one term's, and then the next's */
    double *tolerances;
    bool *is_kept;
    struct Track *next;
} Track;

/* Half an 8-bit level of light, and a fraction of a pixel of movement. */
static double tolerance_of(const Expr *term) {
    return term->unit == UNIT_NONE ? 0.002 : 0.05;
}

/* The value at a step of the track; or with no samples, at that progress. */
static const char *value_at(const Css *declaration, const double *samples, size_t stride,
                            double progress) {
    Buffer text = {0};
    const char *at = declaration->value;
    size_t place = 0;
    for (const Expr *term; (term = css_next_term(declaration->sheet, &at, &text));
         place += stride) {
        buffer_add(&text,
                   number_text(samples ? samples[place] : expr_evaluate(term, &progress), 3).text);
        buffer_add(&text, unit_suffix(term->unit));
    }
    return arena_take(declaration->sheet->arena, &text);
}

/* Ramer-Douglas-Peucker: keep the sample that the line misses most, and look at both halves. */
static void keep_by_error(Track *track, size_t from, size_t to) {
    size_t worst = from;
    double largest = 1;
    for (size_t term = 0; term < track->term_count; term++) {
        const double *samples = track->samples + term * track->sample_count;
        double slope = (samples[to] - samples[from]) / (double)(to - from), line = samples[from];
        double strictness = 1 / track->tolerances[term];
        for (size_t step = from + 1; step < to; step++) {
            line += slope;
            double miss = fabs(samples[step] - line) * strictness;
            if (miss > largest) {
                largest = miss;
                worst = step;
            }
        }
    }
    track->is_kept[from] = track->is_kept[to] = true;
    if (worst != from) {
        keep_by_error(track, from, worst);
        keep_by_error(track, worst, to);
    }
}

/* NULL for a declaration that does not depend on the input. */
static Track *sample_track(Arena *scratch, Css *declaration, const char *input, Sampler *sampler) {
    Track track = {.declaration = declaration, .sample_count = sampler->count};
    bool moves = false;
    const char *rest = declaration->value;
    for (const Expr *term; (term = css_next_term(declaration->sheet, &rest, NULL));
         track.term_count++)
        moves |= expr_depends_on(term, input);
    if (!moves)
        return NULL;
    track.samples = arena_alloc(scratch, sampler->count * track.term_count, sizeof *track.samples);
    track.tolerances = arena_alloc(scratch, track.term_count, sizeof *track.tolerances);
    track.is_kept = arena_alloc(scratch, sampler->count, sizeof *track.is_kept);
    Track *stored = arena_alloc(scratch, 1, sizeof *stored);
    if (!stored || !track.samples || !track.tolerances || !track.is_kept)
        return NULL;
    rest = declaration->value;
    for (size_t i = 0; i < track.term_count; i++) {
        const Expr *term = css_next_term(declaration->sheet, &rest, NULL);
        track.tolerances[i] = tolerance_of(term);
        expr_sample(sampler, term, track.samples + i * sampler->count);
    }
    keep_by_error(&track, 0, sampler->count - 1);
    *stored = track;
    return stored;
}

static void add_keyframes(Css *keyframes, const Track *tracks, size_t steps) {
    int decimals = (int)ceil(log10((double)steps));
    for (size_t step = 0; step <= steps; step++) {
        double progress = (double)step / (double)steps;
        Css *frame = NULL;
        for (const Track *track = tracks; track; track = track->next) {
            if (!track->is_kept[step])
                continue;
            if (!frame)
                frame = css_rule(keyframes, "%s%%", number_text(100 * progress, decimals).text);
            css_set(frame, track->declaration->name, "%s",
                    value_at(track->declaration, track->samples + step, track->sample_count, 0));
        }
    }
}

void css_bake(Sheet *sheet, const char *input, size_t steps, double rest) {
    int serial = 0;
    Sampler sampler = {steps + 1};
    for (Css *rule = sheet->root.first; rule; rule = rule->next) {
        Arena scratch = {0};
        Track *tracks = NULL, **end = &tracks;
        for (Css *node = rule->first; node; node = node->next)
            if ((*end = sample_track(&scratch, node, input, &sampler)))
                end = &(*end)->next;
        if (tracks) {
            css_set(rule, "animation-name", "lc-baked-%d", ++serial);
            add_keyframes(css_rule(&sheet->root, "@keyframes lc-baked-%d", serial), tracks, steps);
        }
        for (const Track *track = tracks; track; track = track->next)
            track->declaration->value = value_at(track->declaration, NULL, 0, rest);
        sheet->arena->failed |= scratch.failed;
        arena_free(&scratch);
    }
    sheet->arena->failed |= sampler.arena.failed;
    arena_free(&sampler.arena);
}
