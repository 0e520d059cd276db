#include "cube/source.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>
#include <strings.h>

#define AT(field) .offset = offsetof(CubeOptions, field)

static bool skip(const char **at, const char *word) {
    bool found = starts_with_any_case(*at, word);
    *at += found ? strlen(word) : 0;
    return found;
}

/* In millimetres, or 0 where the text names no unit. */
static double scan_unit(const char **at) {
    *at += strspn(*at, " ");
    double unit = skip(at, "mm")   ? 1
                  : skip(at, "cm") ? 10
                  : skip(at, "in") ? 25.4
                  : skip(at, "px") ? 25.4 / 96
                                   : 0;
    *at += strspn(*at, " ");
    return unit;
}

static bool parse_dimensions(const Option *option, const char *text, void *field, Error *error) {
    double edges[3] = {0}, units[3] = {0};
    const char *at = text;
    bool ok = true;
    for (size_t i = 0; ok && i < 3; i++) {
        ok = i == 0 || skip(&at, "x") || skip(&at, "×");
        at += strspn(at, " ");
        ok = ok && number_scan(&at, &edges[i]) && edges[i] >= 1e-9 && edges[i] <= 1e9;
        units[i] = scan_unit(&at);
    }
    if (!ok || *at)
        return reject_value(option, text, "a width, a height and a depth above 0, such as 6x9x1.5",
                            error);
    /* 15x23x2cm is all in centimetres. */
    double unit = 1;
    for (size_t i = 3; i-- > 0;) {
        unit = units[i] > 0 ? units[i] : unit;
        edges[i] *= unit;
    }
    *(Vec3 *)field = (Vec3){edges[0], edges[1], edges[2]};
    double longest = fmax(edges[0], fmax(edges[1], edges[2]));
    return longest <= MAX_EDGE_RATIO * fmin(edges[0], fmin(edges[1], edges[2])) ||
           FAIL_USAGE(error, "the longest edge can be at most %d times the shortest",
                      MAX_EDGE_RATIO);
}

static bool parse_fill(const Option *option, const char *text, void *field, Error *error) {
    Fill *fill = field;
    fill->kind = strcasecmp(text, "auto") == 0     ? FILL_AUTO
                 : strcasecmp(text, "inside") == 0 ? FILL_INSIDE
                                                   : FILL_COLOR;
    return fill->kind != FILL_COLOR || (color_parse(text, &fill->color) && fill->color.a == 255) ||
           reject_value(option, text, "an opaque colour, inside or auto", error);
}

/* Either part may hold commas: the URL starts at the first that looks like one, or else the last.
 */
static const char *comma_before_url(const char *text) {
    static const char *const starts[] = {"http:", "https:", "mailto:", "tel:", "/", "./", "../"};
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ','))
        for (size_t i = 0; i < COUNT_OF(starts); i++)
            if (starts_with_any_case(comma + 1 + strspn(comma + 1, " "), starts[i]))
                return comma;
    return strrchr(text, ',');
}

static bool parse_face_link(const Option *option, const char *text, void *field, Error *error) {
    for (size_t i = 0; i < SIDE_COUNT + 2; i++) {
        const char *name = text;
        if (!skip(&name, i < SIDE_COUNT    ? SIDES[i].name
                         : i == SPINE_LINK ? "spine"
                                           : "cover") ||
            !skip(&name, ","))
            continue;
        name += strspn(name, " ");
        const char *comma = comma_before_url(name);
        if (!comma || comma == name)
            break;
        FaceLink *link = (FaceLink *)field + (i > SPINE_LINK ? SIDE_FRONT : i);
        link->name_length = (size_t)(comma - name);
        return parse_text(option, name, &link->name, error) &&
               parse_link(option, comma + 1 + strspn(comma + 1, " "), &link->url, error);
    }
    return reject_value(option, text, "a face, a name and a URL, such as front,Buy it,shop.html",
                        error);
}

const OptionGroup FACE_OPTIONS = {
    .title = "Faces",
    .is_own = true,
    .options = (const Option[]){
        {"fill", "COLOR", "auto",
         "what lies behind HTML, and shows through a picture and beside it: a colour, or inside "
         "for the inner walls; with no input, a plain one",
         parse_fill, AT(fill),
         .needs = "HTML, no input, or a picture that is partly clear or has margins"},
        {"radius", "PX", "0", "round the corners of the faces", parse_pixels, AT(radius), 0, 10000},
        {"link", "FACE,TEXT,URL", NULL,
         "put a button on a face, which is a link; once for each face", parse_face_link, AT(links)},
        {0}}};

const OptionGroup BOX_OPTIONS = {
    .title = "Box",
    .is_own = true,
    .options = (const Option[]){
        {"preset", "book", NULL, "a hardback, seen from further away", parse_preset},
        {"binding", "none|left|right", "none", "make it a book, with its spine on this side",
         parse_choice, AT(spine)},
        {"dimensions", "WxHxD", NULL,
         "the proportions, which pictures are cropped to; without it, the pictures' own",
         parse_dimensions, AT(dimensions)},
        {0}}};

static bool parse_images(const Option *option, const char *text, void *field, Error *error) {
    ImageList *list = field;
    if (list->count == SIDE_COUNT)
        return FAIL_USAGE(error, "give it once, or six times for six files");
    return parse_path(option, text, &list->paths[list->count++], error);
}

const OptionGroup SURFACE_OPTIONS = {
    .title = "Surface",
    .is_own = true,
    .options = (const Option[]){
        {"preset", "planet|even|studio|textbook", NULL,
         "globe normals, water, city lights, atmosphere and stars; a box's even light (also called "
         "studio); or the lesson's values",
         parse_preset},
        {"normals", "flat|globe", "flat", "one normal a face, or lit like a planet", parse_choice,
         AT(normals)},
        {"sheen", "N", "auto",
         "a white spot of light that sweeps flat faces, from 0 to 1; auto has one unless you set "
         "--specular",
         parse_number, AT(sheen), 0, 1, .needs = "live light on flat faces with no HTML or maps"},
        {"water-map", "IMAGES", NULL,
         "highlights only where this is white; auto finds the blue, none turns it off",
         parse_images, AT(water_map)},
        {"night-map", "IMAGES", NULL,
         "lights on the dark side; auto is the built-in earth's, none turns it off", parse_images,
         AT(night_map), .needs = "the built-in earth, or a map of your own lights"},
        {"height-map", "IMAGES", NULL, "relief from heights; white is high", parse_images,
         AT(height_map)},
        {"normal-map", "IMAGES", NULL, "relief from a tangent-space normal map", parse_images,
         AT(normal_map)},
        {"normal-green", "up|down", "up",
         "where the normal map's green points: up is OpenGL's, down DirectX's", parse_choice,
         AT(green), .needs = "--normal-map"},
        {"relief", "N", "1", "the relief's strength", parse_number, AT(relief), 0, 100,
         .needs = "--height-map or --normal-map"},
        {"atmosphere", "COLOR", NULL, "a haze and a glow of this colour, or none", parse_color,
         AT(atmosphere)},
        {"sky", "auto|plain|stars", "plain",
         "what lies behind the cube; auto is stars on a dark background", parse_choice, AT(sky)},
        {0}}};

const OptionGroup TEACHING_OPTIONS = {
    .title = "Teaching",
    .is_own = true,
    .options = (const Option[]){
        {"debug", NULL, NULL, "label the faces, draw N, L, R and V, and show the live numbers",
         parse_switch, AT(debug)},
        {"explain", NULL, NULL,
         "print each face's light in the starting pose; a page is written only with -o",
         parse_switch, AT(explain)},
        {0}}};
