#include "places/scale.h"

#include "base/number.h"
#include "places/oklab.h"

#include <math.h>

/* More classes than this cannot be told apart on a map. */
enum { MOST_CLASSES = 8 };

/* Breaks that leave more of the values in one class are given up for others. */
#define FULLEST_CLASS 0.45

/* Okabe and Ito's seven, and one of Paul Tol's. */
const Palette CATEGORY_PALETTE = {{{0xE6, 0x9F, 0x00, 255},
                                   {0x00, 0x72, 0xB2, 255},
                                   {0x00, 0x9E, 0x73, 255},
                                   {0xCC, 0x79, 0xA7, 255},
                                   {0xF0, 0xE4, 0x42, 255},
                                   {0x56, 0xB4, 0xE9, 255},
                                   {0xD5, 0x5E, 0x00, 255},
                                   {0x88, 0x22, 0x55, 255}},
                                  8};

/* Exact for a power of ten, which pow() need not be. */
static double times_ten_to(double value, int power) {
    double factor = 1;
    for (int i = 0; i < power || i < -power; i++)
        factor *= 10;
    return power < 0 ? value / factor : value * factor;
}

static int power_of(double value) {
    return (int)floor(log10(fmax(fabs(value), 1e-12)) + 1e-9);
}

static double quantile(NumberSeries series, double share) {
    return series.sorted[(size_t)rint(share * (double)(series.count - 1))];
}

size_t breaks_class_of(const Breaks *breaks, double value) {
    size_t found = 0;
    while (found < breaks->count && value >= breaks->at[found])
        found++;
    return found;
}

/* Returns false once there are too many. */
static bool add_break(Breaks *breaks, double value, double low, double high) {
    if (value <= low || value > high ||
        (breaks->count > 0 && value <= breaks->at[breaks->count - 1]))
        return true;
    if (breaks->count == MOST_CLASSES - 1)
        return false;
    breaks->at[breaks->count++] = value;
    return true;
}

static Breaks even_breaks(double low, double high) {
    static const double steps[] = {1, 2, 2.5, 5};
    for (int i = 0, first = power_of(high - low) - 1;; i++) {
        Breaks breaks = {0};
        int power = first + i / 4;
        double step = times_ten_to(steps[i % 4], power);
        bool fits = i % 4 != 2 || power > 0;
        for (int n = 0; fits && n < 2 * MOST_CLASSES; n++)
            fits = add_break(&breaks, times_ten_to((floor(low / step) + n) * steps[i % 4], power),
                             low, high - step / 10);
        if (fits)
            return breaks;
    }
}

static Breaks multiplying_breaks(double low, double high) {
    static const double ladders[][3] = {{1, 2, 5}, {1, 3}, {1}};
    for (int i = 0;; i++) {
        Breaks breaks = {0};
        bool fits = true;
        int stride = i < 3 ? 1 : i - 1;
        for (int power = power_of(low); fits && power <= power_of(high); power += stride)
            for (const double *ladder = ladders[i < 2 ? i : 2], *rung = ladder;
                 fits && rung < ladder + 3 && *rung > 0; rung++)
                fits = add_break(&breaks, times_ten_to(*rung, power), low, high);
        if (fits)
            return breaks;
    }
}

/* About as many values in each class, with breaks of so many digits. */
static Breaks ranked_breaks(NumberSeries series, int digits) {
    Breaks breaks = {0};
    for (int i = 1; i < MOST_CLASSES - 1; i++) {
        double value = quantile(series, i / (MOST_CLASSES - 1.0));
        int power = power_of(value) + 1 - digits;
        add_break(&breaks, times_ten_to(rint(times_ten_to(value, -power)), power), series.sorted[0],
                  quantile(series, 1));
    }
    return breaks;
}

/* Equal values cannot be parted, so those at the bottom, such as a run of zeros, count once. */
static double fullest_share(const Breaks *breaks, NumberSeries series) {
    size_t counts[MAX_BREAKS + 1] = {0}, most = 0, total = 0;
    for (size_t i = 0; i < series.count; i++)
        if (i == 0 || series.sorted[i] > series.sorted[0]) {
            size_t count = ++counts[breaks_class_of(breaks, series.sorted[i])];
            most = count > most ? count : most;
            total++;
        }
    return (double)most / (double)total;
}

/* The roundest kind that spreads the values. A few outliers at each end do not set the range. */
static Breaks choose_breaks(NumberSeries series) {
    double low = quantile(series, 0.02), high = quantile(series, 0.98);
    if (low == high) {
        low = quantile(series, 0);
        high = quantile(series, 1);
    }
    NumberSeries positive = series;
    while (positive.count > 0 && *positive.sorted <= 0)
        positive = (NumberSeries){positive.sorted + 1, positive.count - 1};
    const Breaks none = {0};
    Breaks kinds[] = {
        even_breaks(low, high),
        low >= 0 && positive.count > 0 ? multiplying_breaks(quantile(positive, 0.03), high) : none,
        ranked_breaks(series, 1), ranked_breaks(series, 2), ranked_breaks(series, 4)};
    size_t best = 0;
    for (size_t i = 1; i < COUNT_OF(kinds) && fullest_share(&kinds[best], series) > FULLEST_CLASS;
         i++)
        if (fullest_share(&kinds[i], series) < 0.9 * fullest_share(&kinds[best], series))
            best = i;
    return kinds[best];
}

/* A few values get a class each. */
static bool list_values(NumberSeries series, Breaks *breaks) {
    bool fits = true;
    for (size_t i = 1; fits && i < series.count; i++)
        fits = add_break(breaks, series.sorted[i], series.sorted[0], INFINITY);
    return fits;
}

static const char *number_label(Arena *arena, NumberSeries series, double value, bool is_round) {
    static const char *const letters[] = {"", "k", "M", "B", "T"};
    /* A year stays a year. */
    int thousands =
        is_round && fabs(value) >= 1e3 && fmax(-*series.sorted, quantile(series, 1)) >= 1e4
            ? (int)fmin(4, power_of(value) / 3.0)
            : 0;
    return arena_format(arena, "%s%s%s%s%s", value < 0 ? "−" : "", series.prefix,
                        number_text(times_ten_to(fabs(value), -3 * thousands),
                                    (int)clamp(0, 9 - power_of(value) + 3 * thousands, 20))
                            .text,
                        letters[thousands], series.suffix);
}

/* From light yellow through red to purple, which stand out on sea and on land. The lightness falls
 * evenly, so the order holds with no colour vision at all. */
static Color sequential_color(double share) {
    return oklab_color(
        oklab_polar(0.92 - 0.45 * share, 0.12 + 0.06 * sin(PI * share), 98 - 143 * share));
}

/* From -1, dark blue, to 1, dark orange. Even the palest is not grey, which stands for no data. */
static Color diverging_color(double lean) {
    double strength = fabs(lean);
    return oklab_color(oklab_polar(0.93 - 0.44 * strength, 0.035 + 0.115 * sqrt(strength),
                                   lean < 0 ? 235 + 25 * strength : 75 - 42 * strength));
}

static Color palette_color(const Palette *palette, double share) {
    double place = share * (double)(palette->count - 1);
    size_t below = (size_t)(place + 1e-9);
    return below + 1 >= palette->count
               ? palette->colors[below]
               : oklab_mix(palette->colors[below], palette->colors[below + 1],
                           fmax(0, place - (double)below));
}

/* It turns at zero, or else half way. */
static double lean_of(const Breaks *breaks, NumberSeries series, size_t index, bool is_listed) {
    double classes = (double)breaks->count + 1, turn = classes / 2;
    size_t zero = breaks_class_of(breaks, 0);
    if (series.sorted[0] < 0 && quantile(series, 1) > 0)
        turn = (double)zero + (zero > 0 && breaks->at[zero - 1] == 0 ? 0 : 0.5) +
               (is_listed ? 0.5 : 0);
    return ((double)index + 0.5 - turn) / fmax(1, fmax(turn, classes - turn) - 0.5);
}

static bool diverges(NumberSeries series) {
    double low = quantile(series, 0.1), high = quantile(series, 0.9);
    return low < 0 && high > 0;
}

static void label_swatch(Arena *arena, NumberSeries series, const Breaks *breaks, size_t index,
                         Swatch *swatch) {
    const char *to =
        index < breaks->count ? number_label(arena, series, breaks->at[index], true) : "";
    swatch->from = index > 0 ? number_label(arena, series, breaks->at[index - 1], true) : "";
    swatch->text = !*swatch->from ? arena_format(arena, "< %s", to)
                   : !*to         ? arena_format(arena, "≥ %s", swatch->from)
                                  : arena_format(arena, "%s – %s", swatch->from, to);
}

bool scale_of_numbers(Arena *arena, NumberSeries series, ScaleOptions options, Breaks *breaks,
                      ColorLegend *legend, Error *error) {
    *breaks = options.breaks;
    bool is_listed = options.breaks.count == 0 && list_values(series, breaks);
    if (options.breaks.count == 0 && !is_listed)
        *breaks = choose_breaks(series);
    bool is_diverging =
        options.kind == SCALE_DIVERGING || (options.kind == SCALE_AUTO && diverges(series));
    Swatch *swatches = arena_alloc(arena, breaks->count + 1, sizeof *swatches);
    for (size_t i = 0; swatches && i <= breaks->count; i++) {
        double lean = lean_of(breaks, series, i, is_listed);
        double share = is_diverging    ? (1 + lean) / 2
                       : breaks->count ? (double)i / (double)breaks->count
                                       : 0.5;
        swatches[i] =
            (Swatch){options.palette.count ? palette_color(&options.palette, share)
                     : is_diverging        ? diverging_color(lean)
                                    : sequential_color(options.is_on_dark ? 1 - share : share),
                     .from = ""};
        if (is_listed)
            swatches[i].text =
                number_label(arena, series, i ? breaks->at[i - 1] : *series.sorted, false);
        else
            label_swatch(arena, series, breaks, i, &swatches[i]);
    }
    legend->swatches = swatches;
    legend->count = breaks->count + 1;
    legend->is_ramp = !is_listed;
    return !arena->failed || FAIL_MEMORY(error);
}

double scale_size(double value, double largest) {
    return value > 0 ? sqrt(value / largest) : 0;
}

/* To 1, 2 or 5 times a power of ten. */
static double rounded_down(double value) {
    int power = power_of(value);
    double digit = times_ten_to(value, -power) + 1e-9;
    return times_ten_to(digit >= 5 ? 5 : digit >= 2 ? 2 : 1, power);
}

void scale_size_legend(Arena *arena, NumberSeries series, SizeLegend *legend) {
    double largest = quantile(series, 1), top = rounded_down(largest);
    double samples[] = {rounded_down(top / 10), rounded_down(top / 2.5), top};
    if (samples[0] < series.sorted[0])
        samples[0] = rounded_down(fmin(series.sorted[0], samples[1]));
    for (size_t i = samples[0] == samples[1]; i < COUNT_OF(samples); i++)
        legend->samples[legend->count++] = (SizeSample){
            scale_size(samples[i], largest), number_label(arena, series, samples[i], true)};
}
