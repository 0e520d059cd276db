#include "model/paint_order.h"

#include "model/occlusion.h"

#include <stdlib.h>

#define MOST_ROUNDS 3

/* The share of all pixels that a cut must stand to mend, to be worth a face. */
#define WORTH_A_CUT 1e-4

typedef struct {
    Facets *facets;
    Constraints constraints;
    size_t *places;
    const Facet **blades; /* for each facet, what is to cut it */
    size_t cuts;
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
        if (!round->blades[large] && !round->blades[small] && !try_cut(round, large, small))
            try_cut(round, small, large);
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

static bool run_round(Facets *facets, const Views *views, size_t most, bool *has_cut,
                      Error *error) {
    Arena arena = {0};
    Round round = {facets, .places = arena_alloc(&arena, facets->count, sizeof(size_t)),
                   .blades = arena_alloc(&arena, facets->count, sizeof(Facet *))};
    size_t *order = arena_alloc(&arena, facets->count, sizeof *order);
    double pixels = 0;
    bool ok = ((round.places && round.blades && order) || FAIL_MEMORY(error)) &&
              occlusion_constraints(facets, views, &round.constraints, &pixels, error) &&
              ordering_solve(&round.constraints, facets->count, round.places, error);
    if (ok)
        choose_cuts(&round, WORTH_A_CUT * pixels, most);
    ok = ok && rearrange(&round, order, error);
    *has_cut = round.cuts > 0;
    constraints_free(&round.constraints);
    arena_free(&arena);
    return ok;
}

bool paint_order_solve(Facets *facets, const Views *views, size_t most, Error *error) {
    /* One view is cheap, and can be made exact. */
    int rounds = views->count == 1 ? 3 * MOST_ROUNDS : MOST_ROUNDS;
    bool has_cut = true;
    for (int done = 1; has_cut && done <= rounds; done++)
        if (!run_round(facets, views, done < rounds ? most : 0, &has_cut, error))
            return false;
    return true;
}
