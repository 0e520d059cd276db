#include "starter/faces.h"

#include "base/number.h"
#include "markup/asset.h"

#include <string.h>

#define SHARE(value) (number_text(value, 3).text)

/* In parts of the size. */
typedef struct {
    double width, height, aside, out;
} Rectangle;

static Rectangle rectangle_of(const Face *face, double size) {
    Vec3 right = vec3_sub(face->corners[1], face->corners[0]);
    Vec3 down = vec3_sub(face->corners[3], face->corners[0]), centre = face_centre(face);
    return (Rectangle){vec3_length(right) / size, vec3_length(down) / size,
                       vec3_dot(centre, vec3_unit(right)) / size,
                       vec3_dot(centre, face->normal) / size};
}

static bool shows_color(const Face *face) {
    return !face->texture || face->texture->image.channels == 4;
}

static void add_rule(Buffer *out, const Face *face, const Rectangle *place, Color fill) {
    Vec3 normal = face->normal;
    buffer_format(out, ".%s { --x: %s; --y: %s; --z: %s; --side: rotate%c(%sdeg)", face->name,
                  NUM(normal.x), NUM(normal.y), NUM(normal.z), normal.y != 0 ? 'X' : 'Y',
                  NUM(normal.y != 0 ? -90 * normal.y : atan2(normal.x, normal.z) * 180 / PI));
    if (place && fabs(place->aside) > 0.0005)
        buffer_format(out, "\n  translateX(calc(%s * var(--size)))", SHARE(place->aside));
    if (place)
        buffer_format(out, "; --w: %s; --h: %s; --out: %s", SHARE(place->width),
                      SHARE(place->height), SHARE(place->out));
    if (shows_color(face) && memcmp(&face->color, &fill, sizeof fill) != 0)
        buffer_format(out, ";%s--fill: %s", place ? "\n  " : " ", color_text(face->color).text);
    buffer_add(out, "; }\n");
}

/* Faces that share a picture share its rule. */
static void add_picture(Buffer *out, Arena *arena, const Scene *scene, const Picture *picture,
                        const Form *form, Bundle *files) {
    size_t count = 0;
    for (const Face *face = scene->faces; face < scene->faces + scene->face_count; face++)
        if (face->texture == picture)
            buffer_format(out, "%s.%s", count++ > 0 ? ", " : "", face->name);
    if (count == 0)
        return;
    ImageFormat format = picture->encoding.format;
    buffer_add(out, " { background-image: url(");
    if (form->is_folder) {
        buffer_add(
            out, asset_add(arena, files, picture->name, format_extension(format), &picture->bytes));
    } else {
        buffer_format(out, "data:%s;base64,", format_media_type(format));
        buffer_add_base64(out, picture->bytes.data, picture->bytes.length);
    }
    buffer_add(out, "); }\n");
}

StarterFaces starter_faces(Arena *arena, const Scene *scene, const Form *form, Bundle *files) {
    const Face *end = scene->faces + scene->face_count;
    double size = scene->setup.stage.size;
    Color fill = {0};
    bool is_cube = true;
    for (const Face *face = scene->faces; face < end; face++) {
        Rectangle place = rectangle_of(face, size);
        fill = shows_color(face) ? face->color : fill;
        is_cube &= fabs(place.width - 1) + fabs(place.height - 1) + fabs(place.out - 0.5) < 1e-6;
    }
    Buffer rules = {0}, pictures = {0};
    for (const Face *face = scene->faces; face < end; face++) {
        Rectangle place = rectangle_of(face, size);
        add_rule(&rules, face, is_cube ? NULL : &place, fill);
    }
    for (const Picture *picture = scene->pictures; picture; picture = picture->next)
        add_picture(&pictures, arena, scene, picture, form, files);
    return (StarterFaces){
        .rules = arena_take(arena, &rules),
        .pictures = arena_take(arena, &pictures),
        .inset = is_cube ? "calc(var(--size) / -2)"
                         : "calc(var(--h) * var(--size) / -2) calc(var(--w) * var(--size) / -2)",
        .move = is_cube ? "translateZ(calc(var(--size) / 2 - 0.5px))"
                        : "translateZ(calc(var(--out) * var(--size) - 0.5px))",
        .fill = arena_format(arena, "var(--fill, %s)", color_text(fill).text)};
}
