#include "image/jacket.h"

#include "base/number.h"

#include <stdlib.h>

/* As shares of the jacket's height. A hardback's cover wraps round its boards by about 8%. */
#define MOST_BLEED 0.15
#define THINNEST_SPINE 0.015
#define THICKEST_SPINE 0.35
#define USUAL_SPINE 0.1
#define USUAL_COVER (2.0 / 3)

/* A fold shows as a step in colour, summed over the channels, in most of the rows. */
enum { ROWS = 128, LEAST_STEP = 24, LEAST_ROWS = ROWS * 6 / 10 };

/* In pixels. A jacket is symmetric about the middle of its spine. */
typedef struct {
    double cover, spine, height;
} Panels;

static double aspect_of_jacket(Vec3 trimmed) {
    return (2 * trimmed.x + trimmed.z) / trimmed.y;
}

bool jacket_is_likely(const Image *picture, Vec3 trimmed) {
    double aspect = (double)picture->width / picture->height;
    return trimmed.x > 0 ? aspect * aspect > aspect_of_jacket(trimmed) * trimmed.x / trimmed.y
                         : aspect > 1;
}

/* The same bleed all round fixes the scale. A picture too wide for that has flaps. */
static Panels panels_by_size(const Image *jacket, Vec3 trimmed) {
    double aspect = aspect_of_jacket(trimmed);
    double whole = fmin(jacket->height, jacket->width / aspect);
    double bled = (jacket->width - jacket->height) / (aspect - 1);
    double height = bled <= whole && bled >= (1 - 2 * MOST_BLEED) * jacket->height ? bled : whole;
    return (Panels){height * trimmed.x / trimmed.y, height * trimmed.z / trimmed.y, height};
}

typedef struct {
    int rows;  /* that have a step */
    int total; /* of the steps between the two columns themselves */
} Fold;

static int step_between(const Image *jacket, int left, int right, int y) {
    Color a = image_get(jacket, left, y), b = image_get(jacket, right, y);
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

/* Just left of a column. Resampling may have spread the step over its neighbours. */
static Fold fold_at(const Image *jacket, int x) {
    Fold fold = {0};
    for (int row = 0; row < ROWS; row++) {
        int y = (2 * row + 1) * jacket->height / (2 * ROWS);
        fold.rows += step_between(jacket, x - 2, x + 1, y) >= LEAST_STEP;
        fold.total += step_between(jacket, x - 1, x, y);
    }
    return fold;
}

/* The width between the plainest two folds that mirror each other, or 0. */
static int find_spine(const Image *jacket) {
    int spine = 0, plainest = 0, tried = 0;
    long long sum = 0;
    for (int x = (int)((jacket->width - THINNEST_SPINE * jacket->height) / 2);
         x >= 2 && jacket->width - 2 * x <= THICKEST_SPINE * jacket->height; x--, tried++) {
        Fold left = fold_at(jacket, x), right = fold_at(jacket, jacket->width - x);
        int total = left.total < right.total ? left.total : right.total;
        sum += total;
        if (left.rows >= LEAST_ROWS && right.rows >= LEAST_ROWS && total > plainest) {
            plainest = total;
            spine = jacket->width - 2 * x;
        }
    }
    /* A busy picture has steps everywhere. */
    return (long long)plainest * tried > 3 * sum ? spine : 0;
}

static double usual_spine(const Image *jacket) {
    double spare = (double)jacket->width / jacket->height - 2 * USUAL_COVER;
    return jacket->height *
           (spare >= THINNEST_SPINE && spare <= THICKEST_SPINE ? spare : USUAL_SPINE);
}

static void report_rest(const Image *jacket, Panels panels, Report *report) {
    double beside = (jacket->width - panels.spine) / 2 - panels.cover;
    double above = (jacket->height - panels.height) / 2;
    if (fabs(beside - above) >= 1)
        report_line(report,
                    "note: it has not the shape that --dimensions gives; %.0f px are cut from %s",
                    fmax(beside, above), beside > above ? "each side, as flaps" : "top and bottom");
    else if (above >= 0.5)
        report_line(report, "cut off a bleed of %.0f px all round", above);
    else
        report_line(report, "it has no bleed");
}

bool jacket_cut(const Image *jacket, const char *name, Vec3 trimmed, Binding binding,
                Image faces[SIDE_COUNT], Report *report, Error *error) {
    int found = trimmed.x > 0 ? 0 : find_spine(jacket);
    double guess = found ? found : usual_spine(jacket);
    Panels panels = trimmed.x > 0 ? panels_by_size(jacket, trimmed)
                                  : (Panels){(jacket->width - guess) / 2, guess, jacket->height};
    int fold =
        (int)fmin(round((jacket->width - panels.spine) / 2), floor((jacket->width - 1) / 2.0));
    int cover = (int)fmin(round(panels.cover), fold), spine = jacket->width - 2 * fold;
    int top = (int)round((jacket->height - panels.height) / 2), height = jacket->height - 2 * top;
    if (cover < 1 || height < 1)
        return FAIL(error, "%s: too small to cut into a back, a spine and a front", name);

    bool is_left = binding == BINDING_LEFT;
    Side first = is_left ? SIDE_BACK : SIDE_FRONT, last = is_left ? SIDE_FRONT : SIDE_BACK;
    report_line(report, "read %s (%d×%d) as a jacket: %s %d px, spine %d px, %s %d px", name,
                jacket->width, jacket->height, SIDES[first].name, cover, spine, SIDES[last].name,
                cover);
    if (trimmed.x > 0)
        report_rest(jacket, panels, report);
    else
        report_line(report,
                    "note: the spine's width is %s, and any bleed is left on; --dimensions WxHxD "
                    "gives the trimmed size",
                    found ? "that between its folds" : "a guess");
    return image_crop(jacket, (Region){fold - cover, top, cover, height}, &faces[first], error) &&
           image_crop(jacket, (Region){fold, top, spine, height},
                      &faces[is_left ? SIDE_LEFT : SIDE_RIGHT], error) &&
           image_crop(jacket, (Region){fold + spine, top, cover, height}, &faces[last], error);
}
