#include "model/paint_order.h"

#include "model/occlusion.h"

#include <stdlib.h>
#include <string.h>

/* The share of all pixels that a round's cuts must stand to mend together, to be worth another. */
#define WORTH_A_ROUND 1e-4

/* One view is cheap, and can be made exact. */
#define ROUNDS_FOR_ONE_VIEW 9

typedef struct {
    Facets *facets;
    Constraints constraints;
    size_t *places;
    const Facet **blades; /* for each facet, what is to cut it */
    size_t cuts;
    double mended; /* the weight of the constraints that they are for */
} Round;

static int heaviest_first(const void *a, const void *b) {
    const Constraint *first = a, *second = b;
    if (first->weight != second->weight)
        return first->weight > second->weight ? -1 : 1;
    if (first->over != second->over)
        return first->over < second->over ? -1 : 1;
    return first->under < second->under ? -1 : 1;
}

static bool try_cut(Round *round, size_t target, size_t blade) {
    const Facet *items = round->facets->items;
    if (facet_sides(&items[target], &items[blade]) != LIES_ACROSS)
        return false;
    round->blades[target] = &items[blade];
    round->cuts++;
    return true;
}

/* Two facets can each cover the other only if each lies across the other's plane. Once one is cut
 * there, a piece is either always over or always under. Uses up the constraints. */
static void choose_cuts(Round *round, double least_weight, size_t most) {
    Constraint *unmet = round->constraints.slots;
    size_t count = 0;
    for (size_t i = 0; i < round->constraints.capacity; i++)
        if (unmet[i].weight > least_weight &&
            round->places[unmet[i].over] < round->places[unmet[i].under])
            unmet[count++] = unmet[i];
    if (count > 0)
        qsort(unmet, count, sizeof *unmet, heaviest_first);
    for (size_t i = 0; i < count && round->facets->count + round->cuts < most; i++) {
        size_t large = unmet[i].over, small = unmet[i].under;
        if (facet_area(&round->facets->items[large]) < facet_area(&round->facets->items[small])) {
            large = unmet[i].under;
            small = unmet[i].over;
        }
        if (!round->blades[large] && !round->blades[small] &&
            (try_cut(round, large, small) || try_cut(round, small, large)))
            round->mended += unmet[i].weight;
    }
}

static bool rearrange(Round *round, size_t *order, Error *error) {
    Facets *facets = round->facets, next = {0};
    for (size_t i = 0; i < facets->count; i++)
        order[round->places[i]] = i;
    for (size_t i = 0; i < facets->count; i++) {
        if (round->blades[order[i]])
            facet_split(&facets->items[order[i]], round->blades[order[i]], &next, &next);
        else
            facets_add(&next, &facets->items[order[i]]);
    }
    return facets_replace(facets, &next, error);
}

static bool run_round(Facets *facets, const Views *views, OrderEffort effort, bool *has_cut,
                      Error *error) {
    Arena arena = {0};
    Round round = {facets, .places = arena_alloc(&arena, facets->count, sizeof(size_t)),
                   .blades = arena_alloc(&arena, facets->count, sizeof(Facet *))};
    size_t *order = arena_alloc(&arena, facets->count, sizeof *order);
    double pixels = 0;
    bool ok =
        ((round.places && round.blades && order) || FAIL_MEMORY(error)) &&
        occlusion_constraints(facets, views, effort.jobs, &round.constraints, &pixels, error) &&
        ordering_solve(&round.constraints, facets->count, round.places, error);
    if (ok)
        choose_cuts(&round, effort.worth_a_cut * pixels, effort.most_facets);
    if (round.blades && round.mended < WORTH_A_ROUND * pixels) {
        memset(round.blades, 0, facets->count * sizeof(Facet *));
        round.cuts = 0;
    }
    ok = ok && rearrange(&round, order, error);
    *has_cut = round.cuts > 0;
    constraints_free(&round.constraints);
    arena_free(&arena);
    return ok;
}

bool paint_order_solve(Facets *facets, const Views *views, OrderEffort effort, Error *error) {
    int rounds = views->count == 1 ? ROUNDS_FOR_ONE_VIEW : effort.most_rounds;
    bool has_cut = true;
    for (int done = 1; has_cut && done <= rounds; done++)
        if (!run_round(facets, views, done < rounds ? effort : (OrderEffort){.jobs = effort.jobs},
                       &has_cut, error))
            return false;
    return true;
}
