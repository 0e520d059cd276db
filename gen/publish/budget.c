/* Each try makes the whole scene again, so the step of the ladder that will fit is foretold from
 * the sizes so far, and the first one that nearly fills the budget is kept. */
#include "publish/budget.h"

#include "base/number.h"

#define LAST_STEP 127
#define AIM 0.95       /* of the budget */
#define FILLED 0.90    /* likewise */
#define LOWER_AIM 0.92 /* after a try that was too large, as the next one tends to be too */
#define USUAL_TRIES 3
#define MOST_FORECASTS 5 /* after which the search is by halves */

/* The bytes that the stage and the controls usually take, however little they show. */
#define MACHINERY 28000

typedef struct {
    int step;
    Fidelity fidelity;
} Rung;

/* What to give up, in the order that shows least. Quality goes first, then the resolution that only
 * a 2x screen shows, then detail, then everything. */
static const Rung PICTURES_FIRST[] = {{0, {1, 100, 1}},
                                      {12, {1, 50, 1}},
                                      {38, {0.6, 46, 1}},
                                      {72, {0.4, 40, 0.3}},
                                      {LAST_STEP, {0.03, 15, 0.005}}};

/* Where outlines, faces or keyframes far outweigh the pictures, spoiling those would gain little.
 */
static const Rung DETAIL_FIRST[] = {
    {0, {1, 100, 1}}, {36, {0.8, 55, 0.4}}, {72, {0.45, 42, 0.12}}, {LAST_STEP, {0.03, 15, 0.005}}};

typedef struct {
    int step;
    double pictures, text; /* bytes */
} Measure;

typedef struct {
    const Subject *subject;
    Request request;
    const Rung *ladder;
    bool has_quality;
    double fixed_share; /* of the text at full detail */
    Edition *best;
    int too_big, best_step; /* the answer lies past the one, and up to the other */
    int tries;
    Measure last, before_last;
    size_t least;
} BudgetSearch;

static double between(double from, double to, double share) {
    return from * pow(to / from, share);
}

static Fidelity fidelity_at(const BudgetSearch *search, int step) {
    const Rung *rung = search->ladder;
    while (rung[1].step < step)
        rung++;
    Fidelity from = rung[0].fidelity, to = rung[1].fidelity;
    int best = search->request.encoding.quality;
    double share = (double)(step - rung[0].step) / (rung[1].step - rung[0].step);
    double quality = between(fmin(from.quality, best), fmin(to.quality, best), share);
    return (Fidelity){between(from.scale, to.scale, share), (int)round(quality),
                      between(from.detail, to.detail, share)};
}

/* How the bytes of each kind usually go, but for a constant factor. */
static Measure usual_at(const BudgetSearch *search, int step) {
    Fidelity fidelity = fidelity_at(search, step);
    return (Measure){step,
                     pow(fidelity.scale, 1.4) / (search->has_quality ? 125 - fidelity.quality : 1),
                     search->fixed_share + (1 - search->fixed_share) * pow(fidelity.detail, 0.8)};
}

/* Follows the power law through the last two measures, or the usual one until those tell it.
 * Sizes are uneven, so two close measures are trusted only so far. */
static double extend(double older, double last, double usual_older, double usual_last,
                     double usual) {
    double span = log(usual_older / usual_last);
    double power = fabs(span) > 0.02 && older > 0 && last > 0 ? log(older / last) / span : 1;
    return last * pow(usual / usual_last, clamp(0.6, power, 1.5));
}

static double forecast(const BudgetSearch *search, int step) {
    Measure older = search->before_last, last = search->last, usual = usual_at(search, step);
    Measure usual_older = usual_at(search, older.step), usual_last = usual_at(search, last.step);
    return extend(older.pictures, last.pictures, usual_older.pictures, usual_last.pictures,
                  usual.pictures) +
           extend(older.text, last.text, usual_older.text, usual_last.text, usual.text);
}

static int next_step(const BudgetSearch *search) {
    if (search->tries >= MOST_FORECASTS)
        return search->best_step > LAST_STEP ? LAST_STEP
                                             : (search->too_big + search->best_step) / 2;
    int step = search->too_big + 1;
    double aim = search->too_big > 0 ? LOWER_AIM : AIM;
    while (step + 1 < search->best_step &&
           forecast(search, step) > aim * (double)search->request.max_bytes)
        step++;
    return step;
}

static void take_measure(BudgetSearch *search, int step, const Edition *edition) {
    size_t size = bundle_size(&edition->files);
    double pictures = fmin((double)edition->picture_bytes, (double)size);
    search->before_last = search->last;
    search->last = (Measure){step, pictures, (double)size - pictures};
    search->least = size < search->least ? size : search->least;
}

static bool try_step(BudgetSearch *search, int step, Error *error) {
    Edition edition = {.notes.on_progress = search->best->notes.on_progress};
    report_progress(&edition.notes, "fitting the budget",
                    (double)search->tries / fmax(USUAL_TRIES, search->tries + 1));
    search->tries++;
    bool ok = subject_make(search->subject, &search->request, fidelity_at(search, step), &edition,
                           NULL, error);
    take_measure(search, step, &edition);
    if (ok && bundle_size(&edition.files) <= search->request.max_bytes) {
        edition_free(search->best);
        *search->best = edition;
        search->best_step = step;
    } else {
        edition_free(&edition);
        search->too_big = step;
    }
    return ok;
}

static bool is_settled(const BudgetSearch *search) {
    return search->best_step - search->too_big <= 1 ||
           (search->best_step <= LAST_STEP && (double)bundle_size(&search->best->files) >=
                                                  FILLED * (double)search->request.max_bytes);
}

/* A subject may choose its own quality, or have no picture, so this goes by what was made. It says
 * itself what detail it has kept. */
static void say_what_was_lost(const BudgetSearch *search, int full_quality) {
    const Edition *best = search->best;
    double scale = fidelity_at(search, search->best_step).scale;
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
    int full_quality = edition->quality;
    bool fits = bundle_size(&edition->files) <= request->max_bytes;
    BudgetSearch search = {subject,
                           *request,
                           .has_quality = full_quality > 0,
                           .best = edition,
                           .best_step = fits ? 0 : LAST_STEP + 1,
                           .least = SIZE_MAX};
    search.request.form.minify = true;
    take_measure(&search, 0, edition);
    if (request->form.embed != EMBED_INLINE)
        search.fixed_share = fmin(0.8, MACHINERY / search.last.text);
    search.ladder = search.last.text > 3 * search.last.pictures ? DETAIL_FIRST : PICTURES_FIRST;
    while (!is_settled(&search))
        if (!try_step(&search, next_step(&search), error))
            return false;
    if (search.best_step > LAST_STEP)
        return FAIL(error, "--max-bytes %zu is too few: this scene needs at least %zu bytes",
                    request->max_bytes, search.least);
    say_what_was_lost(&search, full_quality);
    return true;
}
