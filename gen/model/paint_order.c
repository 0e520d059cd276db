#include "model/paint_order.h"

#include "base/parallel.h"
#include "model/bands.h"

#include <stdlib.h>
#include <string.h>

/* The share of all pixels that a cut must stand to mend: a product shot is seen large, where a few
 * wrong pixels are a line. And the share that a round's cuts must, to be worth another round. */
#define WORTH_A_CUT 4e-6
#define WORTH_A_ROUND 1e-4
#define WORTH_HALVING 2e-5
#define LEAST_HALVED_AREA 800 /* square px */

/* What a pixel counts for outside the band that the reader starts in. */
#define OTHER_BAND_WEIGHT 0.15

/* And between colours that are within the viewing's forgiven contrast. */
#define FORGIVEN_WEIGHT 0.03

/* Of ordering and then cutting. One view is cheap, and can be made exact. */
#define ROUNDS_FOR_ONE_VIEW 9
#define ROUNDS 5

typedef struct {
    Facets *facets;
    size_t most_facets;
    int jobs;
    Constraints constraints;      /* of the band in hand */
    size_t *places, *band_places; /* in the markup, and in that band */
    size_t *layers;
    const Facet **blades; /* for each facet, what is to cut it */
    Facet *halvers;       /* room for those that are no facet of the model */
    size_t cuts;
    double mended; /* the share of the pixels that they are for */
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
    if (items[target].track != items[blade].track ||
        facet_sides(&items[target], &items[blade]) != LIES_ACROSS)
        return false;
    round->blades[target] = &items[blade];
    round->cuts++;
    return true;
}

/* In a longer ring of facets that each cover the next, none need cross another's plane. Halving a
 * large one lets each half take its own place. The cut runs across the way to the other facet. */
static bool try_halving(Round *round, size_t target, size_t other) {
    const Facet *facet = &round->facets->items[target];
    Vec3 centre = facet_centre(facet);
    Vec3 way = vec3_sub(facet_centre(&round->facets->items[other]), centre);
    way = vec3_sub(way, vec3_scale(facet->normal, vec3_dot(way, facet->normal)));
    round->halvers[target] = (Facet){.corners = {centre}, .normal = vec3_unit(way)};
    if (facet_area(facet) < LEAST_HALVED_AREA ||
        facet_sides(facet, &round->halvers[target]) != LIES_ACROSS)
        return false;
    round->blades[target] = &round->halvers[target];
    round->cuts++;
    return true;
}

static double pixel_weight(const Facets *facets, Viewing viewing, Constraint constraint) {
    int contrast =
        color_distance(facets->items[constraint.over].color, facets->items[constraint.under].color);
    return viewing.band != 0                      ? OTHER_BAND_WEIGHT
           : contrast < viewing.forgiven_contrast ? FORGIVEN_WEIGHT
                                                  : 1;
}

/* Two facets can each cover the other only if each lies across the other's plane. Once one is cut
 * there, a piece is either always over or always under. Uses up the constraints. */
static void choose_cuts(Round *round, Viewing viewing, double pixels) {
    Constraint *unmet = round->constraints.slots;
    size_t count = 0;
    for (size_t i = 0; i < round->constraints.capacity; i++)
        if (unmet[i].weight > 0 &&
            unmet[i].weight * pixel_weight(round->facets, viewing, unmet[i]) >
                WORTH_A_CUT * pixels &&
            round->band_places[unmet[i].over] < round->band_places[unmet[i].under])
            unmet[count++] = unmet[i];
    if (count > 0)
        qsort(unmet, count, sizeof *unmet, heaviest_first);
    for (size_t i = 0; i < count && round->facets->count + round->cuts < round->most_facets; i++) {
        double share = unmet[i].weight * pixel_weight(round->facets, viewing, unmet[i]) / pixels;
        size_t large = unmet[i].over, small = unmet[i].under;
        if (facet_area(&round->facets->items[large]) < facet_area(&round->facets->items[small])) {
            large = unmet[i].under;
            small = unmet[i].over;
        }
        if (!round->blades[large] && !round->blades[small] &&
            (try_cut(round, large, small) || try_cut(round, small, large) ||
             (share > WORTH_HALVING && try_halving(round, large, small))))
            round->mended += share;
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

static Bands bands_viewed(Viewing viewing) {
    return viewing.reach == REACH_BAND ? bands_of(viewing.setup) : (Bands){0};
}

static bool add_layers(Round *round, int band, Error *error) {
    Facets *facets = round->facets;
    memset(round->layers, 0, facets->count * sizeof *round->layers);
    bool ok = ordering_find_layers(&round->constraints, round->band_places, round->places,
                                   round->layers, error);
    for (size_t i = 0; i < facets->count; i++)
        facets->items[i].layers +=
            band_digit(band) * (uint32_t)fmin((double)round->layers[i], LAYER_COUNT - 1);
    return ok;
}

/* Band 0 comes first. */
static bool order_band(Round *round, Viewing viewing, Error *error) {
    Facets *facets = round->facets;
    Views views;
    double pixels = 0;
    bool ok =
        views_init(&views, viewing, facets, error) &&
        occlusion_constraints(facets, &views, round->jobs, &round->constraints, &pixels, error) &&
        ordering_solve(&round->constraints, facets->count, round->band_places, error) &&
        (viewing.band == 0 || add_layers(round, viewing.band, error));
    if (ok && viewing.band == 0)
        memcpy(round->places, round->band_places, facets->count * sizeof *round->places);
    if (ok)
        choose_cuts(round, viewing, pixels);
    constraints_free(&round->constraints);
    return ok;
}

static bool run_round(Round round, Viewing viewing, bool *has_cut, Error *error) {
    Arena arena = {0};
    size_t count = round.facets->count, *order = arena_alloc(&arena, count, sizeof *order);
    round.places = arena_alloc(&arena, count, sizeof(size_t));
    round.band_places = arena_alloc(&arena, count, sizeof(size_t));
    round.layers = arena_alloc(&arena, count, sizeof(size_t));
    round.blades = arena_alloc(&arena, count, sizeof(Facet *));
    round.halvers = arena_alloc(&arena, count, sizeof(Facet));
    for (size_t i = 0; i < count; i++)
        round.facets->items[i].layers = 0;
    bool ok = (!arena.failed || FAIL_MEMORY(error)) && order_band(&round, viewing, error);
    Bands bands = bands_viewed(viewing);
    for (viewing.band = bands.first; ok && viewing.band <= bands.last; viewing.band++)
        ok = viewing.band == 0 || order_band(&round, viewing, error);
    *has_cut = round.mended >= WORTH_A_ROUND;
    if (ok && !*has_cut)
        memset(round.blades, 0, count * sizeof(Facet *));
    ok = ok && rearrange(&round, order, error);
    arena_free(&arena);
    return ok;
}

bool paint_order_solve(Facets *facets, Viewing viewing, size_t most_facets, int jobs,
                       Error *error) {
    int rounds = viewing.reach == REACH_START && !viewing.tracks ? ROUNDS_FOR_ONE_VIEW : ROUNDS;
    bool has_cut = true;
    for (int done = 1; has_cut && done <= rounds; done++)
        if (!run_round((Round){facets, done < rounds ? most_facets : 0, jobs}, viewing, &has_cut,
                       error))
            return false;
    return true;
}

typedef struct {
    const Facets *facets;
    Viewing viewing;
    WrongPixels in_bands[MAX_BANDS];
} Measuring;

static bool measure_band(void *context, size_t index, Error *error) {
    Measuring *job = context;
    const Facets *facets = job->facets;
    Viewing viewing = job->viewing;
    viewing.phase = 0.5;
    viewing.band = bands_viewed(viewing).first + (int)index;
    unsigned digit = band_digit(viewing.band);
    Facets painted = {0};
    for (unsigned layer = LAYER_COUNT; layer-- > 0;)
        for (const Facet *facet = facets->items; facet < facets->items + facets->count; facet++)
            if (facet->layers / digit % LAYER_COUNT == layer)
                facets_add(&painted, facet);
    Views views;
    bool ok = (!painted.storage.failed || FAIL_MEMORY(error)) &&
              views_init(&views, viewing, facets, error) &&
              occlusion_measure(&painted, &views, &job->in_bands[index], error);
    facets_free(&painted);
    return ok;
}

bool paint_order_measure(const Facets *facets, Viewing viewing, int jobs, WrongPixels *wrong,
                         Error *error) {
    Bands bands = bands_viewed(viewing);
    int count = bands.last - bands.first + 1;
    Measuring job = {facets, viewing};
    bool ok = parallel_try((size_t)count, jobs, measure_band, &job, error);
    *wrong = (WrongPixels){0};
    for (int i = 0; i < count; i++) {
        wrong->mean += job.in_bands[i].mean / count;
        wrong->worst = fmax(wrong->worst, job.in_bands[i].worst);
    }
    return ok;
}
