#include "readers/gltf_animation.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MOST_LISTED 100
#define SHRUNK_VOLUME 1e-6 /* of a part's greatest: too small to be sure of its triangles */

typedef struct {
    GltfNodes *nodes;
    GltfFile *file;
    Arena *arena; /* for the channels */
    AnimationChannel *channels;
    size_t channel_count, number_count;
    double seconds;
} ChannelList;

static const float *read_floats(ChannelList *list, const Accessor *accessor) {
    GltfFile *file = list->file;
    if (accessor->count > (MAX_GLTF_KEY_NUMBERS - list->number_count) / accessor->width)
        gltf_fail(file, "the animation is over the limit of %d numbers", MAX_GLTF_KEY_NUMBERS);
    if (file->failed)
        return NULL;
    list->number_count += accessor->count * accessor->width;
    float *floats = arena_alloc(list->arena, accessor->count * accessor->width, sizeof *floats);
    for (size_t i = 0; floats && i < accessor->count; i++) {
        double row[4] = {0};
        accessor_read(accessor, i, row, COUNT_OF(row));
        for (size_t k = 0; k < accessor->width; k++)
            if (fabs(row[k]) <= MAX_MODEL_NUMBER)
                floats[i * accessor->width + k] = (float)row[k];
            else
                gltf_fail(file, "an animation holds the number %g, which cannot be drawn", row[k]);
    }
    if (!floats)
        gltf_fail(file, "out of memory");
    return floats;
}

/* Gives the node a place among the skeleton's weights, and returns how many it has. */
static size_t count_weights(GltfNodes *nodes, size_t index) {
    GltfFile *file = nodes->data->file;
    SkeletonNode *node = &nodes->skeleton.nodes[index];
    const json_t *mesh = gltf_follow(file, gltf_item(file, "nodes", index), "mesh", "meshes");
    const json_t *primitive = json_array_get(gltf_array(file, mesh, "primitives"), 0);
    if (node->weight_count == 0) {
        node->first_weight = nodes->skeleton.weight_count;
        node->weight_count = json_array_size(gltf_array(file, primitive, "targets"));
        nodes->skeleton.weight_count += node->weight_count;
    }
    return node->weight_count;
}

static void read_keys(ChannelList *list, const json_t *sampler, AnimationChannel *channel) {
    const char *kind = gltf_text(list->file, sampler, "interpolation", "LINEAR");
    bool is_cubic = strcmp(kind, "CUBICSPLINE") == 0;
    Accessor times = gltf_accessor(list->nodes->data, json_object_get(sampler, "input"), 1);
    Accessor values = gltf_accessor(list->nodes->data, json_object_get(sampler, "output"), 1);
    if (times.count == 0 || times.width != 1 || values.width > 4 ||
        values.count / times.count / (is_cubic ? 3 : 1) * values.width != channel->width) {
        gltf_fail(list->file, "an animation's times and values do not match");
        return;
    }
    channel->interpolation = is_cubic                    ? KEYS_CUBIC
                             : strcmp(kind, "STEP") == 0 ? KEYS_STEP
                                                         : KEYS_LINEAR;
    channel->key_count = times.count;
    channel->times = read_floats(list, &times);
    channel->values = read_floats(list, &values);
    if (channel->times)
        list->seconds = fmax(list->seconds, channel->times[times.count - 1]);
}

/* One that moves something other than a node is passed over. */
static void read_channel(ChannelList *list, const json_t *animation, const json_t *source) {
    static const char *const paths[] = {"translation", "rotation", "scale", "weights"};
    GltfFile *file = list->file;
    const json_t *target = gltf_object(file, source, "target");
    AnimationChannel channel = {gltf_index(file, "nodes", json_object_get(target, "node"))};
    const char *name = gltf_text(file, target, "path", "");
    size_t path = 0;
    while (path < COUNT_OF(paths) && strcmp(paths[path], name) != 0)
        path++;
    if (channel.node == NO_ITEM || path == COUNT_OF(paths))
        return;
    channel.path = (ChannelPath)path;
    channel.width = path == PATH_WEIGHTS    ? count_weights(list->nodes, channel.node)
                    : path == PATH_ROTATION ? 4
                                            : 3;
    if (channel.width == 0)
        return;
    read_keys(list,
              json_array_get(gltf_array(file, animation, "samplers"),
                             gltf_size(file, source, "sampler", NO_ITEM)),
              &channel);
    list->channels[list->channel_count++] = channel;
}

/* Reads the channels, and poses the nodes by them. */
static ChannelList pose_at(GltfNodes *nodes, size_t chosen, double seconds, Arena *arena) {
    GltfFile *file = nodes->data->file;
    const json_t *animation = gltf_item(file, "animations", chosen);
    const json_t *sources = gltf_array(file, animation, "channels");
    ChannelList list = {nodes, file, arena,
                        arena_alloc(arena, json_array_size(sources), sizeof(AnimationChannel))};
    for (size_t i = 0; list.channels && i < json_array_size(sources) && !file->failed; i++)
        read_channel(&list, animation, json_array_get(sources, i));
    if (!file->failed)
        nodes->skeleton.weights = arena_alloc(arena, nodes->skeleton.weight_count, sizeof(double));
    if (arena->failed)
        gltf_fail(file, "out of memory");
    if (!file->failed)
        skeleton_pose(&nodes->skeleton, list.channels, list.channel_count, seconds);
    return list;
}

/* A part that pops into view starts with no size, and so with no triangles to keep. */
static void unshrink(const AnimationChannel *channel, double scale[3]) {
    const float *largest = channel_key(channel, 0);
    double greatest = 0;
    for (size_t i = 0; i < channel->key_count; i++) {
        const float *key = channel_key(channel, i);
        double volume = fabs((double)key[0] * key[1] * key[2]);
        largest = volume > greatest ? key : largest;
        greatest = fmax(greatest, volume);
    }
    if (fabs(scale[0] * scale[1] * scale[2]) < SHRUNK_VOLUME * greatest)
        for (size_t i = 0; i < 3; i++)
            scale[i] = largest[i];
}

/* The nodes move into the animation's memory, as it outlives the file. */
static void keep_animation(GltfNodes *nodes, size_t chosen, const char *name) {
    GltfFile *file = nodes->data->file;
    Skeleton *skeleton = &nodes->skeleton;
    Animation *animation = file->draft->animation = calloc(1, sizeof *animation);
    SkeletonNode *kept =
        animation ? arena_alloc(&animation->arena, skeleton->node_count, sizeof *kept) : NULL;
    if (!kept) {
        gltf_fail(file, "out of memory");
        return;
    }
    skeleton->nodes = memcpy(kept, skeleton->nodes, skeleton->node_count * sizeof *kept);
    ChannelList list = pose_at(nodes, chosen, 0, &animation->arena);
    for (size_t i = 0; i < list.channel_count && !file->failed; i++)
        if (list.channels[i].path == PATH_SCALE)
            unshrink(&list.channels[i], kept[list.channels[i].node].scale);
    animation->name = arena_format(&animation->arena, "%s", name);
    animation->seconds = list.seconds;
    animation->skeleton = *skeleton;
    animation->channels = list.channels;
    animation->channel_count = list.channel_count;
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
    return animation;
}

bool gltf_pose(GltfNodes *nodes) {
    GltfFile *file = nodes->data->file;
    Report *report = file->draft->report;
    const char *pose = file->draft->reading.pose, *played = file->draft->reading.animation;
    bool has_any = gltf_count(file, "animations") > 0;
    double seconds = 0;
    size_t chosen = pose     ? read_pose(file, pose, &seconds)
                    : played ? find_animation(file, played)
                             : NO_ITEM;
    if ((pose || played) && chosen == NO_ITEM)
        return gltf_fail(file, "--%s %s: there is no such animation; the model has %s",
                         pose ? "pose" : "animate", pose ? pose : played,
                         has_any ? list_animations(file) : "none");
    if (has_any)
        report_line(report, "animations: %s%s", list_animations(file),
                    played ? "" : "; --animate plays one");
    if (pose) {
        pose_at(nodes, chosen, seconds, &file->arena);
        report_line(report, "posed at %s s of %s", NUM(seconds), label_of(file, chosen));
    } else if (played) {
        keep_animation(nodes, chosen, label_of(file, chosen));
    }
    return !file->failed;
}
