#include "render/cutout.h"

#include "base/number.h"

enum { SHORTEST_PART = 8 };

typedef enum { TEXELS_CLEAR, TEXELS_PAINTED, TEXELS_MIXED } Texels;

/* A pixel of the span, and its place among the texels. */
typedef struct {
    int x;
    double across, down;
} TexelPlace;

typedef struct {
    const FaceMapping *mapping;
    const Image *texture;
    const Span *span;
    int run_start; /* all from here to the part in hand is to be painted */
    SpanTask task;
    void *context;
} Cutout;

static TexelPlace probe_at(const Cutout *job, int x) {
    Uv uv = face_mapping_uv(job->mapping, x, job->span->y);
    const Image *texture = job->texture;
    return (TexelPlace){x, clamp(0, uv.u * texture->width - 0.5, texture->width - 1),
                        clamp(0, uv.v * texture->height - 0.5, texture->height - 1)};
}

/* Those that image_sample() would mix, anywhere between the two. */
static Region texels_between(TexelPlace a, TexelPlace b) {
    int left = (int)(a.across < b.across ? a.across : b.across);
    int top = (int)(a.down < b.down ? a.down : b.down);
    return (Region){left, top, (int)(a.across > b.across ? a.across : b.across) + 2 - left,
                    (int)(a.down > b.down ? a.down : b.down) + 2 - top};
}

static Texels look_at(const Image *texture, Region region) {
    int width = region.width - (region.left + region.width > texture->width);
    int height = region.height - (region.top + region.height > texture->height);
    bool is_clear = image_at(texture, region.left, region.top)[3] == 0;
    for (int y = height; y-- > 0;) {
        const uint8_t *row = image_at(texture, region.left, region.top + y);
        for (int x = width; x-- > 0;)
            if ((row[4 * x + 3] == 0) != is_clear)
                return TEXELS_MIXED;
    }
    return is_clear ? TEXELS_CLEAR : TEXELS_PAINTED;
}

static void end_run(const Cutout *job, int end) {
    const Span *span = job->span;
    if (job->run_start < end)
        job->task(job->context, &(Span){span->y, job->run_start, end,
                                        span_nearness(span, job->run_start), span->step});
}

static void cut_between(Cutout *job, TexelPlace from, TexelPlace to) {
    Texels texels = look_at(job->texture, texels_between(from, to));
    if (texels == TEXELS_CLEAR) {
        end_run(job, from.x);
        job->run_start = to.x + 1;
    } else if (texels == TEXELS_MIXED && to.x - from.x > SHORTEST_PART) {
        TexelPlace middle = probe_at(job, (from.x + to.x) / 2);
        cut_between(job, from, middle);
        cut_between(job, middle, to);
    }
}

void cutout_span(const FaceMapping *mapping, const Span *span, SpanTask task, void *context) {
    Cutout job = {mapping, &mapping->face->texture->image, span, span->left, task, context};
    TexelPlace first = probe_at(&job, span->left), last = probe_at(&job, span->right - 1);
    Region texels = texels_between(first, last);
    /* Looking costs more than shading where there are far more texels than pixels. */
    if ((double)texels.width * texels.height < 16.0 * (span->right - span->left))
        cut_between(&job, first, last);
    end_run(&job, span->right);
}
