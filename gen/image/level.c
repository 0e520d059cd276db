#include "image/level.h"

#include "base/number.h"
#include "base/parallel.h"
#include "image/bicubic.h"

#define TRIM_STEP 0.1
#define EDGE_SAMPLES 90

/* A row is followed over the map in straight runs. In pixels. */
#define LONGEST_RUN 64
#define MOST_ASTRAY 0.02

/* The camera's axes in the level world. */
typedef struct {
    Vec3 right, down, ahead;
} Attitude;

typedef struct {
    const Image *map;
    Image *out;
    Coverage before, after;
    Attitude attitude;
    const Report *report;
    Bicubic curve;
} Levelling;

static Attitude attitude_of(Tilt tilt) {
    Vec3 ahead = map_direction(0, tilt.pitch), right = {1, 0, 0}, down = vec3_cross(ahead, right);
    double cosine = cos(radians(tilt.roll)), sine = sin(radians(tilt.roll));
    return (Attitude){vec3_combine(right, down, ahead, (Vec3){cosine, sine, 0}),
                      vec3_combine(right, down, ahead, (Vec3){-sine, cosine, 0}), ahead};
}

static Vec3 seen_by_camera(const Attitude *attitude, double east, double north) {
    Vec3 level = map_direction(east, north);
    return (Vec3){vec3_dot(level, attitude->right), vec3_dot(level, attitude->down),
                  vec3_dot(level, attitude->ahead)};
}

/* How far to move in an edge that runs from (east, north) through so many degrees. */
static double trim_of(const Levelling *job, double east, double north, double across, double up) {
    for (int i = 0; i <= EDGE_SAMPLES; i++) {
        Vec3 point = seen_by_camera(&job->attitude, east + across * i / EDGE_SAMPLES,
                                    north + up * i / EDGE_SAMPLES);
        if (coverage_distance(job->before, point) > 0.01)
            return TRIM_STEP;
    }
    return 0;
}

/* Moves the coverage with its middle, and draws in each edge until it lies on the picture. */
static bool find_level_coverage(Levelling *job) {
    Coverage box = job->before;
    const Attitude *camera = &job->attitude;
    bool wraps = coverage_wraps(box);
    if (!wraps) {
        Vec3 middle = vec3_combine(camera->right, camera->down, camera->ahead,
                                   map_direction(box.east, box.north));
        box.east = map_east(middle);
        box.north = map_north(middle);
    }
    double west = box.east - box.width / 2, east = west + box.width;
    double south = fmax(-90, box.north - box.height / 2),
           north = fmin(90, box.north + box.height / 2);
    for (bool has_moved = true; has_moved;) {
        double width = east - west, height = north - south;
        if (width < LEAST_COVERAGE || height < LEAST_COVERAGE)
            return false;
        job->after = (Coverage){wraps ? 360 : width, height, remainder((west + east) / 2, 360),
                                (south + north) / 2};
        double left = wraps ? 0 : trim_of(job, west, south, 0, height);
        double right = wraps ? 0 : trim_of(job, east, south, 0, height);
        double bottom = trim_of(job, west, south, width, 0),
               top = trim_of(job, west, north, width, 0);
        west += left;
        east -= right;
        south += bottom;
        north -= top;
        has_moved = left + right + bottom + top > 0;
    }
    return true;
}

/* A pixel of the level map, and where it lies on the tilted one. */
typedef struct {
    int column, row;
    double x, y;
} Source;

static Source source_of(const Levelling *job, int column, int row) {
    Coverage before = job->before, after = job->after;
    Vec3 direction = seen_by_camera(
        &job->attitude, after.east + after.width * ((column + 0.5) / job->out->width - 0.5),
        after.north + after.height * (0.5 - (row + 0.5) / job->out->height));
    double east = remainder(map_east(direction) - before.east, 360) / before.width;
    double north = (map_north(direction) - before.north) / before.height;
    return (Source){column, row, job->map->width * (0.5 + clamp(-1, east, 1)) - 0.5,
                    job->map->height * (0.5 - clamp(-1, north, 1)) - 0.5};
}

/* Fills from one pixel up to another. A run that bends, or crosses the map's edge, is halved. */
static void level_run(const Levelling *job, Source from, Source to) {
    int length = to.column - from.column, half = length / 2;
    double across = (to.x - from.x) / length, down = (to.y - from.y) / length;
    Source middle = half > 0 ? source_of(job, from.column + half, from.row) : from;
    if (fabs(from.x + half * across - middle.x) + fabs(from.y + half * down - middle.y) >
        MOST_ASTRAY) {
        level_run(job, from, middle);
        level_run(job, middle, to);
        return;
    }
    for (int i = 0; i < length; i++)
        image_put(job->out, from.column + i, from.row,
                  bicubic_sample(&job->curve, job->map, coverage_wraps(job->before),
                                 from.x + i * across, from.y + i * down));
}

static void level_row(void *context, size_t row) {
    const Levelling *job = context;
    const Image *out = job->out;
    /* Over a large angle a run could bend both ways, and be straight in the middle. */
    int run = (int)clamp(1, out->width / 128.0, LONGEST_RUN);
    for (Source from = source_of(job, 0, (int)row); from.column < out->width;) {
        Source to = source_of(job, (int)fmin(from.column + run, out->width), (int)row);
        level_run(job, from, to);
        from = to;
    }
    report_progress(job->report, "levelling", ((double)row + 1) / out->height);
}

bool map_level(Image *map, Coverage *coverage, Tilt tilt, int jobs, const Report *report,
               Error *error) {
    Image level;
    Levelling job = {map, &level, *coverage, *coverage, attitude_of(tilt), report, bicubic_make()};
    if (!coverage_is_whole(*coverage) && !find_level_coverage(&job))
        return FAIL(error, "too little of it would be left");
    if (!image_init(&level, (int)fmax(1, round(map->width * job.after.width / coverage->width)),
                    (int)fmax(1, round(map->height * job.after.height / coverage->height)), 3,
                    error))
        return false;
    parallel_for((size_t)level.height, jobs, level_row, &job);
    image_replace(map, &level);
    *coverage = job.after;
    return true;
}
