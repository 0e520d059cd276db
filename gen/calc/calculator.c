#include "calc/calculator.h"

#include "calc/sharing.h"
#include "calc/transform_read.h"

#include <float.h>
#include <math.h>
#include <string.h>

typedef struct {
    Formula draft;
    Variable **variables;
    bool is_inverse;
    Transform *steps; /* in the order that they act */
    size_t count;
} Work;

static bool start(Scanner *s, const char *title, const char *text, Error *error) {
    *s = (Scanner){title, text, text, error};
    if (strnlen(text, MAX_CALC_BYTES + 1) > MAX_CALC_BYTES)
        return FAIL(error, "%s is over the limit of %d bytes", title, MAX_CALC_BYTES);
    scanner_skip(s, 0);
    return true;
}

/* The last function acts first, so the list fills from its end. Undoing it goes the other way. */
static bool read_step(Work *work, Scanner *s) {
    const char *place = s->at;
    if (work->count == MAX_TRANSFORMS)
        return FAIL_AT(s, place, "this is over the limit of %d functions", MAX_TRANSFORMS);
    Transform *step = work->is_inverse ? &work->steps[work->count] : --work->steps;
    work->count++;
    return transform_read(&work->draft, s, work->variables, step) &&
           (!work->is_inverse || transform_invert(&work->draft, step) ||
            FAIL_AT(s, place,
                    "this function flattens space (it is singular), so it has no inverse"));
}

/* Takes the value alone, or a whole declaration as it is copied from a style sheet. */
static bool read_steps(Work *work, Scanner *s) {
    work->steps = arena_alloc(work->draft.arena, MAX_TRANSFORMS, sizeof *work->steps);
    if (!work->steps)
        return FAIL_MEMORY(s->error);
    work->steps += work->is_inverse ? 0 : MAX_TRANSFORMS;
    if (scanner_take_word(s, "transform") && !scanner_take(s, ':'))
        return FAIL_EXPECTING(s, "\":\"");
    if (!scanner_take_word(s, "none"))
        do {
            if (!read_step(work, s))
                return false;
        } while (*s->at && *s->at != ';' && *s->at != '!');
    if (scanner_take(s, '!') && !scanner_take_word(s, "important"))
        return FAIL_EXPECTING(s, "important");
    scanner_take(s, ';');
    return !*s->at || FAIL_EXPECTING(s, "the end of the transform");
}

static bool read_vector(Work *work, Scanner *s, Vector *out) {
    const Expr **parts[] = {&out->x, &out->y, &out->z};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (i > 0 && !scanner_take(s, ','))
            return FAIL_EXPECTING(s, "a comma, as in X,Y,Z");
        *parts[i] = quantity_read(&work->draft, s, QUANTITY_COORDINATE, work->variables);
        if (!*parts[i])
            return false;
    }
    return !*s->at || FAIL_EXPECTING(s, "the end after X,Y,Z");
}

/* Browsers keep numbers as floats. */
static bool fits(const Expr *a) {
    for (size_t i = 0; i < 3 && a->operands[i]; i++)
        if (!fits(a->operands[i]))
            return false;
    return fabs(a->value) <= FLT_MAX;
}

static bool check_range(const Calculation *c, Error *error) {
    for (const Definition *line = c->lines.first; line; line = line->next)
        if (!fits(line->value))
            return FAIL(error, "the result is too large for CSS");
    return true;
}

static bool solve(Work *work, const CalcInput *input, Calculation *out, Error *error) {
    Scanner s;
    Formula *draft = &work->draft;
    Point p = {.w = expr_number(draft, 1)};
    if (!start(&s, "the transform", input->transform, error) || !read_steps(work, &s) ||
        !start(&s, "the vector", input->vector, error) || !read_vector(work, &s, &p.xyz))
        return false;
    p = transforms_apply(draft, work->steps, work->count, p);
    if (expr_is_zero(p.w))
        return FAIL(error,
                    "the perspective sends this point to infinity: it is level with the eye");
    Vector result = vector_divide(draft, p.xyz, share(draft, "w", p.w));
    const char *stem = arena_format(draft->arena, STEP_START "%s", input->prefix);
    result = sharing_settle(draft, result, stem, &out->lines);
    const Expr *parts[] = {result.x, result.y, result.z};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        expr_declare(&out->lines, arena_format(draft->arena, "--%s%c", input->prefix, "xyz"[i]),
                     NULL, parts[i]);
    return check_range(out, error);
}

bool calculate(Arena *arena, const CalcInput *input, Calculation *out, Error *error) {
    *out = (Calculation){.lines.arena = arena};
    Work work = {{arena}, &out->variables, input->is_inverse};
    bool ok = solve(&work, input, out, error);
    return arena->failed ? FAIL_MEMORY(error) : ok;
}
