#include "image/level.h"

#include "base/number.h"
#include "base/parallel.h"

#define TRIM_STEP 0.1
#define EDGE_SAMPLES 90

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

/* Catmull and Rom's, for the four pixels around a place. A plain mix would soften the photo. */
static void cubic_weights(double t, double weights[4]) {
    weights[0] = t * (-0.5 + t * (1 - 0.5 * t));
    weights[1] = 1 + t * t * (-2.5 + 1.5 * t);
    weights[2] = t * (0.5 + t * (2 - 1.5 * t));
    weights[3] = t * t * (-0.5 + 0.5 * t);
}

static Color sample_map(const Image *map, Coverage coverage, Vec3 direction) {
    double east = remainder(map_east(direction) - coverage.east, 360);
    double x = map->width * (0.5 + east / coverage.width) - 0.5;
    double y =
        map->height * (0.5 - (map_north(direction) - coverage.north) / coverage.height) - 0.5;
    double left = floor(x), top = floor(y), across[4], down[4], sum[3] = {0};
    cubic_weights(x - left, across);
    cubic_weights(y - top, down);
    for (int i = 0; i < 4; i++) {
        int column = coverage_wraps(coverage) ? ((int)left + i - 1 + 2 * map->width) % map->width
                                              : (int)clamp(0, left + i - 1, map->width - 1);
        for (int j = 0; j < 4; j++) {
            const uint8_t *pixel =
                image_at(map, column, (int)clamp(0, top + j - 1, map->height - 1));
            for (int channel = 0; channel < 3; channel++)
                sum[channel] += across[i] * down[j] * pixel[channel];
        }
    }
    return (Color){color_byte(sum[0]), color_byte(sum[1]), color_byte(sum[2]), 255};
}

static void level_row(void *context, size_t row) {
    const Levelling *job = context;
    Image *out = job->out;
    double share = ((double)row + 0.5) / out->height;
    double north = job->after.north + job->after.height * (0.5 - share);
    for (int x = 0; x < out->width; x++) {
        double east = job->after.east + job->after.width * ((x + 0.5) / out->width - 0.5);
        image_put(out, x, (int)row,
                  sample_map(job->map, job->before, seen_by_camera(&job->attitude, east, north)));
    }
    report_progress(job->report, "levelling", ((double)row + 1) / out->height);
}

bool map_level(Image *map, Coverage *coverage, Tilt tilt, int jobs, const Report *report,
               Error *error) {
    Image level;
    Levelling job = {map, &level, *coverage, *coverage, attitude_of(tilt), report};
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
