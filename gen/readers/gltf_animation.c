#include "readers/gltf_animation.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MOST_LISTED 100

/* A sampler at one moment, which lies `share` of the way from one keyframe to the next. */
typedef struct {
    Accessor values;
    size_t key_count, before, after;
    double share, interval;
    bool is_cubic; /* a keyframe is then three values: a tangent in, itself and a tangent out */
} KeyMoment;

static double number_at(const Accessor *accessor, size_t index) {
    if (accessor->width == 0)
        return 0;
    double row[16] = {0};
    accessor_read(accessor, index / accessor->width, row, COUNT_OF(row));
    return row[index % accessor->width];
}

/* Before the first keyframe and after the last, an animation holds still. */
static KeyMoment find_moment(GltfData *data, const json_t *sampler, double seconds) {
    const char *kind = gltf_text(data->file, sampler, "interpolation", "LINEAR");
    Accessor times = gltf_accessor(data, json_object_get(sampler, "input"), 1);
    KeyMoment moment = {gltf_accessor(data, json_object_get(sampler, "output"), 1), times.count,
                        .is_cubic = strcmp(kind, "CUBICSPLINE") == 0};
    if (times.count == 0 || times.width != 1 || moment.values.width > 4)
        return (KeyMoment){0};
    for (size_t end = times.count; end - moment.before > 1;) {
        size_t middle = moment.before + (end - moment.before) / 2;
        /* Times are floats, so 0.1 must be rounded as they were to land on its keyframe. */
        *(number_at(&times, middle) <= (float)seconds ? &moment.before : &end) = middle;
    }
    moment.after = moment.before + (moment.before + 1 < times.count);
    double start = number_at(&times, moment.before);
    moment.interval = number_at(&times, moment.after) - start;
    if (moment.interval > 0 && strcmp(kind, "STEP") != 0)
        moment.share = clamp(0, (seconds - start) / moment.interval, 1);
    return moment;
}

/* The weights of two quaternions that turn from one to the other evenly, by the shorter way. */
static void spherical_weights(const KeyMoment *moment, double weights[2]) {
    double cosine = 0;
    for (size_t i = 0; i < 4; i++)
        cosine += number_at(&moment->values, 4 * moment->before + i) *
                  number_at(&moment->values, 4 * moment->after + i);
    double angle = acos(fmin(fabs(cosine), 1));
    for (size_t i = 0; angle > 1e-6 && i < 2; i++)
        weights[i] = sin(weights[i] * angle) / sin(angle);
    weights[1] *= cosine < 0 ? -1 : 1;
}

static double cubic_value(const KeyMoment *moment, size_t width, size_t index) {
    const Accessor *values = &moment->values;
    size_t from = (3 * moment->before + 1) * width + index;
    size_t to = (3 * moment->after + 1) * width + index;
    double t = moment->share, rest = 1 - t, arrived = t * t * (3 - 2 * t);
    return (1 - arrived) * number_at(values, from) + arrived * number_at(values, to) +
           moment->interval * t * rest *
               (rest * number_at(values, from + width) - t * number_at(values, to - width));
}

/* The numbers in each keyframe. */
static size_t width_of(const KeyMoment *moment) {
    return moment->key_count == 0 ? 0
                                  : moment->values.count / moment->key_count /
                                        (moment->is_cubic ? 3 : 1) * moment->values.width;
}

static void sample(GltfFile *file, const KeyMoment *moment, bool is_rotation, double *out,
                   size_t width) {
    if (width_of(moment) != width)
        gltf_fail(file, "an animation's times and values do not match");
    if (file->failed)
        return;
    double weights[] = {1 - moment->share, moment->share};
    if (is_rotation && !moment->is_cubic)
        spherical_weights(moment, weights);
    for (size_t i = 0; i < width; i++)
        out[i] = moment->is_cubic
                     ? cubic_value(moment, width, i)
                     : weights[0] * number_at(&moment->values, moment->before * width + i) +
                           weights[1] * number_at(&moment->values, moment->after * width + i);
}

static void sample_weights(GltfFile *file, const KeyMoment *moment, size_t index, GltfNode *node) {
    const json_t *mesh = gltf_follow(file, gltf_item(file, "nodes", index), "mesh", "meshes");
    const json_t *primitive = json_array_get(gltf_array(file, mesh, "primitives"), 0);
    node->weight_count = json_array_size(gltf_array(file, primitive, "targets"));
    if (node->weights || node->weight_count == 0)
        return;
    node->weights = gltf_allocate(file, node->weight_count, sizeof(double));
    sample(file, moment, false, node->weights, node->weight_count);
}

static void apply_channel(GltfNodes *nodes, const json_t *animation, const json_t *channel,
                          double seconds) {
    GltfFile *file = nodes->data->file;
    const json_t *target = gltf_object(file, channel, "target");
    const json_t *sampler = json_array_get(gltf_array(file, animation, "samplers"),
                                           gltf_size(file, channel, "sampler", NO_ITEM));
    size_t index = gltf_index(file, "nodes", json_object_get(target, "node"));
    if (index == NO_ITEM)
        return;
    GltfNode *node = &nodes->at[index];
    KeyMoment moment = find_moment(nodes->data, sampler, seconds);
    const char *path = gltf_text(file, target, "path", "");
    bool is_rotation = strcmp(path, "rotation") == 0;
    bool is_scale = strcmp(path, "scale") == 0;
    if (is_rotation || is_scale || strcmp(path, "translation") == 0) {
        double *part = is_rotation ? node->rotation : is_scale ? node->scale : node->translation;
        node->has_matrix = false;
        sample(file, &moment, is_rotation, part, is_rotation ? 4 : 3);
    } else if (strcmp(path, "weights") == 0) {
        sample_weights(file, &moment, index, node);
    }
}

static const char *name_of(GltfFile *file, size_t animation) {
    return gltf_text(file, gltf_item(file, "animations", animation), "name", "");
}

/* The accessors of times must state their greatest, so no data is read. */
static double duration_of(GltfFile *file, size_t animation) {
    const json_t *samplers = gltf_array(file, gltf_item(file, "animations", animation), "samplers");
    double duration = 0;
    for (size_t i = 0; i < json_array_size(samplers); i++) {
        const json_t *times = gltf_follow(file, json_array_get(samplers, i), "input", "accessors");
        duration =
            fmax(duration, json_number_value(json_array_get(json_object_get(times, "max"), 0)));
    }
    return duration;
}

static const char *label_of(GltfFile *file, size_t animation) {
    const char *name = name_of(file, animation);
    return *name ? gltf_quote(file, name) : arena_format(&file->arena, "%zu", animation + 1);
}

static const char *list_animations(GltfFile *file) {
    Buffer list = {0};
    size_t count = gltf_count(file, "animations");
    for (size_t i = 0; i < count && i < MOST_LISTED; i++)
        buffer_format(&list, "%s%s (%s s)", i > 0 ? ", " : "", label_of(file, i),
                      number_text(duration_of(file, i), 2).text);
    if (count > MOST_LISTED)
        buffer_format(&list, " and %zu more", count - MOST_LISTED);
    return arena_take(&file->arena, &list);
}

/* By its exact name, then in any letter case, then by its number. */
static size_t find_animation(GltfFile *file, const char *wanted) {
    size_t count = gltf_count(file, "animations");
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < count; i++)
            if ((pass == 0 ? strcmp : strcasecmp)(name_of(file, i), wanted) == 0)
                return i;
    char *end;
    size_t number = strtoul(wanted, &end, 10);
    return !*end && number >= 1 && number <= count ? number - 1 : NO_ITEM;
}

/* A name may hold an @ of its own. */
static size_t read_pose(GltfFile *file, const char *pose, double *seconds) {
    size_t animation = find_animation(file, pose);
    const char *time = strrchr(pose, '@');
    if (animation == NO_ITEM && time) {
        animation = find_animation(file, arena_copy(&file->arena, pose, (size_t)(time++ - pose)));
        if (animation != NO_ITEM &&
            (!number_scan(&time, seconds) || *seconds < 0 || *seconds > MAX_MODEL_NUMBER ||
             (*time && strcmp(time, "s") != 0)))
            gltf_fail(file, "--pose %s: after the @ comes a number of seconds, such as 0.5", pose);
    }
    if (animation == NO_ITEM)
        gltf_fail(file, "--pose %s: there is no such animation; the model has %s", pose,
                  gltf_count(file, "animations") > 0 ? list_animations(file) : "none");
    return animation;
}

bool gltf_pose(GltfNodes *nodes) {
    GltfFile *file = nodes->data->file;
    Report *report = file->draft->report;
    const char *pose = file->draft->reading.pose;
    double seconds = 0;
    size_t chosen = pose ? read_pose(file, pose, &seconds) : NO_ITEM;
    const json_t *animation = gltf_item(file, "animations", chosen);
    const json_t *channels = gltf_array(file, animation, "channels");
    for (size_t i = 0; i < json_array_size(channels) && !file->failed; i++)
        apply_channel(nodes, animation, json_array_get(channels, i), seconds);
    if (gltf_count(file, "animations") > 0 && !file->failed) {
        report_line(report, "animations: %s", list_animations(file));
        if (animation)
            report_line(report, "posed at %s s of %s", NUM(seconds), label_of(file, chosen));
        else
            draft_note_unused(file->draft, "animations");
    }
    return !file->failed;
}
