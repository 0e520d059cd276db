#include "globe/mask.h"

#define SAMPLES_ACROSS 40
#define BANDS 20
#define ROUNDS 40

/* In px from the box's top left. */
typedef struct {
    double x, y, opacity;
} MaskSample;

typedef struct {
    MaskSample samples[SAMPLES_ACROSS * SAMPLES_ACROSS];
    size_t count;
} MaskSamples;

enum { CENTRE_X, CENTRE_Y, LOG_WIDENING, SHAPE_NUMBERS };

/* Ellipses about one centre, and the mean opacity between each and the next. */
typedef struct {
    double shape[SHAPE_NUMBERS];
    double first, step; /* of the bands' heights */
    double sums[BANDS], counts[BANDS];
    double error;
} Gradient;

static double height_at(const Gradient *gradient, double narrowing, MaskSample sample) {
    double x = (sample.x - gradient->shape[CENTRE_X]) * narrowing;
    double y = sample.y - gradient->shape[CENTRE_Y];
    return sqrt(x * x + y * y);
}

/* The bands span only what is neither clear nor solid, with one more at each end. */
static void fill_bands(Gradient *gradient, const MaskSamples *all) {
    double narrowing = exp(-gradient->shape[LOG_WIDENING]), least = HUGE_VAL, most = 0;
    for (size_t i = 0; i < all->count; i++)
        if (all->samples[i].opacity > 0 && all->samples[i].opacity < 1) {
            least = fmin(least, height_at(gradient, narrowing, all->samples[i]));
            most = fmax(most, height_at(gradient, narrowing, all->samples[i]));
        }
    gradient->step = fmax(0.01, (most - fmin(least, most)) / (BANDS - 2));
    gradient->first = fmin(least, most) - gradient->step;
    gradient->error = 0;
    for (size_t i = 0; i < all->count; i++) {
        double height = height_at(gradient, narrowing, all->samples[i]);
        int band = (int)clamp(0, (height - gradient->first) / gradient->step, BANDS - 1);
        gradient->sums[band] += all->samples[i].opacity;
        gradient->counts[band]++;
        gradient->error += all->samples[i].opacity * all->samples[i].opacity;
    }
    for (int band = 0; band < BANDS; band++)
        gradient->error -= pow(gradient->sums[band], 2) / fmax(1, gradient->counts[band]);
}

static bool try_shape(Gradient *best, const MaskSamples *all, const double shape[SHAPE_NUMBERS]) {
    Gradient other = {{shape[CENTRE_X], shape[CENTRE_Y], clamp(-1.5, shape[LOG_WIDENING], 1.5)}};
    fill_bands(&other, all);
    /* The margin keeps the last digit of a C library's exp() from deciding. */
    if (other.error >= best->error - 1e-6)
        return false;
    *best = other;
    return true;
}

/* A coarse grid of centres, and then ever smaller steps from the best. */
static Gradient best_gradient(const MaskSamples *all, const Still *box) {
    Gradient best = {.error = HUGE_VAL};
    double side = fmax(box->width, box->height);
    for (int row = -3; row <= 3; row++)
        for (int column = -3; column <= 3; column++)
            try_shape(
                &best, all,
                (double[]){(box->width + side * column) / 2, (box->height + side * row) / 2, 0});
    double step = 0.25;
    for (int round = 0; round < ROUNDS && step > 0.002; round++) {
        bool has_moved = false;
        for (int way = 0; way < 2 * SHAPE_NUMBERS; way++) {
            double shape[] = {best.shape[CENTRE_X], best.shape[CENTRE_Y], best.shape[LOG_WIDENING]};
            shape[way / 2] += (way % 2 ? step : -step) * (way / 2 == LOG_WIDENING ? 1 : side);
            has_moved |= try_shape(&best, all, shape);
        }
        step /= has_moved ? 1 : 2;
    }
    return best;
}

const char *mask_like(Arena *arena, const Image *image, const Still *box, double outline) {
    MaskSamples all = {.count = 0};
    for (int row = 0; row < SAMPLES_ACROSS; row++)
        for (int column = 0; column < SAMPLES_ACROSS; column++) {
            double u = (column + 0.5) / SAMPLES_ACROSS, v = (row + 0.5) / SAMPLES_ACROSS;
            MaskSample sample = {u * box->width, v * box->height,
                                 image_sample(image, u, v).a / 255.0};
            if (hypot(box->left + sample.x, box->top + sample.y) < 0.98 * outline)
                all.samples[all.count++] = sample;
        }
    Gradient gradient = best_gradient(&all, box);
    double height = gradient.first + BANDS * gradient.step;
    Buffer text = {0};
    buffer_format(&text, "radial-gradient(%.1fpx %.1fpx at %.1fpx %.1fpx",
                  fmax(0.1, height * exp(gradient.shape[LOG_WIDENING])), fmax(0.1, height),
                  gradient.shape[CENTRE_X], gradient.shape[CENTRE_Y]);
    size_t bare = text.length;
    for (int band = 0; band < BANDS; band++) {
        Color color = {0, 0, 0,
                       color_byte(255 * gradient.sums[band] / fmax(1, gradient.counts[band]))};
        double at = fmax(0, gradient.first + (band + 0.5) * gradient.step) / height;
        /* A gradient needs two stops, so the first is given twice. */
        for (int copy = text.length == bare ? 2 : 1; gradient.counts[band] > 0 && copy > 0; copy--)
            buffer_format(&text, ", %s %.2f%%", color_text(color).text, 100 * at);
    }
    buffer_add(&text, text.length == bare ? ", #0000, #0000)" : ")");
    return arena_take(arena, &text);
}
