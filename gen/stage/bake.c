#include "stage/bake.h"

#include "base/number.h"
#include "formula/calc.h"

#include <math.h>

/* One declaration, sampled. */
typedef struct Track {
    Css *declaration;
    size_t term_count;
    double *samples; /* term by term within each step, in units of the tolerance */
    bool *is_kept;
    struct Track *next;
} Track;

/* Half an 8-bit level of light, and a fraction of a pixel of movement. */
static double tolerance_of(const Expr *term) {
    return term->unit == UNIT_NONE ? 0.002 : 0.05;
}

static const char *value_at(const Css *declaration, double progress) {
    Buffer text = {0};
    const char *at = declaration->value;
    for (const Expr *term; (term = css_next_term(declaration->sheet, &at, &text));)
        buffer_format(&text, "%s%s", number_text(expr_evaluate(term, &progress), 3).text,
                      unit_suffix(term->unit));
    return arena_take(declaration->sheet->arena, &text);
}

/* Ramer-Douglas-Peucker: keep the sample that the line misses most, and look at both halves. */
static void keep_by_error(Track *track, size_t from, size_t to) {
    size_t count = track->term_count, worst = from;
    const double *start = track->samples + from * count, *end = track->samples + to * count;
    double largest = 1;
    for (size_t step = from + 1; step < to; step++)
        for (size_t i = 0; i < count; i++) {
            double line =
                start[i] + (end[i] - start[i]) * (double)(step - from) / (double)(to - from);
            double miss = fabs(track->samples[step * count + i] - line);
            if (miss > largest) {
                largest = miss;
                worst = step;
            }
        }
    track->is_kept[from] = track->is_kept[to] = true;
    if (worst != from) {
        keep_by_error(track, from, worst);
        keep_by_error(track, worst, to);
    }
}

/* NULL for a declaration that does not depend on the input. */
static Track *sample_track(Arena *scratch, Css *declaration, const char *input, size_t steps) {
    Track track = {.declaration = declaration};
    bool moves = false;
    const char *rest = declaration->value;
    for (const Expr *term; (term = css_next_term(declaration->sheet, &rest, NULL));
         track.term_count++)
        moves |= expr_depends_on(term, input);
    if (!moves)
        return NULL;
    track.samples = arena_alloc(scratch, (steps + 1) * track.term_count, sizeof *track.samples);
    track.is_kept = arena_alloc(scratch, steps + 1, sizeof *track.is_kept);
    Track *stored = arena_alloc(scratch, 1, sizeof *stored);
    if (!stored || !track.samples || !track.is_kept)
        return NULL;
    double *sample = track.samples;
    for (size_t step = 0; step <= steps; step++) {
        double progress = (double)step / (double)steps;
        const char *at = declaration->value;
        for (const Expr *term; (term = css_next_term(declaration->sheet, &at, NULL));)
            *sample++ = expr_evaluate(term, &progress) / tolerance_of(term);
    }
    keep_by_error(&track, 0, steps);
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
            css_set(frame, track->declaration->name, "%s", value_at(track->declaration, progress));
        }
    }
}

void css_bake(Sheet *sheet, const char *input, size_t steps, double rest) {
    int serial = 0;
    for (Css *rule = sheet->root.first; rule; rule = rule->next) {
        Arena scratch = {0};
        Track *tracks = NULL, **end = &tracks;
        for (Css *node = rule->first; node; node = node->next)
            if ((*end = sample_track(&scratch, node, input, steps)))
                end = &(*end)->next;
        if (tracks) {
            css_set(rule, "animation-name", "lc-baked-%d", ++serial);
            add_keyframes(css_rule(&sheet->root, "@keyframes lc-baked-%d", serial), tracks, steps);
        }
        for (const Track *track = tracks; track; track = track->next)
            track->declaration->value = value_at(track->declaration, rest);
        sheet->arena->failed |= scratch.failed;
        arena_free(&scratch);
    }
}
