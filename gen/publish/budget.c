#include "publish/budget.h"

#define LAST_STEP 127

/* Both ends of the ladder, and seven halvings. */
#define MOST_TRIES 9

/* What to give up, in the order that shows least. Quality goes first, then the resolution that only
 * a 2x screen shows, then a model's faces, then everything. */
static const struct {
    int step;
    Fidelity fidelity;
} LADDER[] = {{0, {1, 100, 1}},
              {12, {1, 50, 1}},
              {38, {0.6, 46, 1}},
              {72, {0.4, 40, 0.3}},
              {LAST_STEP, {0.03, 15, 0.005}}};

static double between(double from, double to, double share) {
    return from * pow(to / from, share);
}

static Fidelity fidelity_at(int step, int best_quality) {
    size_t i = 1;
    while (i + 1 < COUNT_OF(LADDER) && LADDER[i].step < step)
        i++;
    Fidelity from = LADDER[i - 1].fidelity, to = LADDER[i].fidelity;
    double share = (double)(step - LADDER[i - 1].step) / (LADDER[i].step - LADDER[i - 1].step);
    double quality =
        between(fmin(from.quality, best_quality), fmin(to.quality, best_quality), share);
    return (Fidelity){between(from.scale, to.scale, share), (int)round(quality),
                      between(from.detail, to.detail, share)};
}

typedef struct {
    const Subject *subject;
    Request request;
    Edition *best;
    int best_step, tries;
    size_t last_size;
} BudgetSearch;

static bool try_step(BudgetSearch *search, int step, Error *error) {
    Edition edition = {.notes.on_progress = search->best->notes.on_progress};
    Fidelity fidelity = fidelity_at(step, search->request.encoding.quality);
    report_progress(&edition.notes, "fitting the budget", (double)search->tries++ / MOST_TRIES);
    bool ok = subject_make(search->subject, &search->request, fidelity, &edition, NULL, error);
    search->last_size = bundle_size(&edition.files);
    if (ok && search->last_size <= search->request.max_bytes) {
        edition_free(search->best);
        *search->best = edition;
        search->best_step = step;
    } else {
        edition_free(&edition);
    }
    return ok;
}

/* A subject may choose its own quality, or have no picture, so this goes by what was made. */
static void say_what_was_lost(const BudgetSearch *search, int full_quality) {
    const Edition *best = search->best;
    double scale = fidelity_at(search->best_step, search->request.encoding.quality).scale;
    Buffer losses = {0};
    if (best->quality > 0 && best->quality < full_quality)
        buffer_format(&losses, ", picture quality %d instead of %d", best->quality, full_quality);
    if (best->has_pictures && scale < 1)
        buffer_format(&losses, ", %.0f%% of the resolution", floor(100 * scale));
    report_line(&search->best->notes, "to fit %zu bytes: minified%s", search->request.max_bytes,
                buffer_text(&losses));
    buffer_free(&losses);
}

bool budget_fit(const Subject *subject, const Request *request, Edition *edition, Error *error) {
    BudgetSearch search = {
        .subject = subject, .request = *request, .best = edition, .best_step = -1};
    int full_quality = edition->quality;
    search.request.form.minify = true;
    if (!try_step(&search, 0, error))
        return false;
    size_t least = search.last_size;
    if (search.best_step < 0 && !try_step(&search, LAST_STEP, error))
        return false;
    if (search.best_step < 0)
        return FAIL(error, "--max-bytes %zu is too few: this scene needs at least %zu bytes",
                    request->max_bytes, search.last_size < least ? search.last_size : least);
    for (int too_big = 0; search.best_step - too_big > 1;) {
        int step = (too_big + search.best_step) / 2;
        if (!try_step(&search, step, error))
            return false;
        too_big = search.best_step == step ? too_big : step;
    }
    say_what_was_lost(&search, full_quality);
    return true;
}
