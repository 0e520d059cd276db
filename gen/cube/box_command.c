#include "base/number.h"
#include "base/text.h"
#include "cube/box.h"
#include "cube/studio.h"
#include "options/places.h"
#include "options/shadow.h"
#include "options/shared.h"
#include "publish/publish.h"

#include <stdint.h>
#include <string.h>
#include <strings.h>

#define AT(field) .offset = offsetof(BoxOptions, field)

/* The side that faces the reader shows its picture's own colours, and no side falls far below. */
const char *const STUDIO_SETTINGS[] = {"light=-10deg,20deg", "ambient=0.68", "diffuse=0.4",
                                       "specular=0", NULL};

static const char *const BOOK[] = {"pitch=-18deg", "perspective=1500", NULL};

static bool skip(const char **at, const char *word) {
    bool found = starts_with(*at, word);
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
            if (starts_with(comma + 1 + strspn(comma + 1, " "), starts[i]))
                return comma;
    return strrchr(text, ',');
}

static bool parse_face_link(const Option *option, const char *text, void *field, Error *error) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const char *name = text;
        if (!skip(&name, SIDES[side].name) || !skip(&name, ","))
            continue;
        name += strspn(name, " ");
        const char *comma = comma_before_url(name);
        if (!comma || comma == name)
            break;
        FaceLink *link = (FaceLink *)field + side;
        link->name_length = (size_t)(comma - name);
        return parse_text(option, name, &link->name, error) &&
               parse_link(option, comma + 1 + strspn(comma + 1, " "), &link->url, error);
    }
    return reject_value(option, text, "a face, a name and a URL, such as front,Buy it,shop.html",
                        error);
}

static bool parse_book(const Option *option, const char *text, void *field, Error *error) {
    unsigned choice = 0;
    return *(bool *)field = parse_choice(option, text, &choice, error);
}

static const OptionGroup BOX_OPTIONS = {
    .title = "Box",
    .is_own = true,
    .options = (const Option[]){
        {"preset", "book", NULL, "a hardback, with a spine and page edges", parse_book,
         AT(is_book)},
        {"dimensions", "WxHxD", NULL,
         "the proportions, which pictures are cropped to; without it, the pictures' own",
         parse_dimensions, AT(dimensions)},
        {"fill", "COLOR", "auto",
         "what shows through a picture and beside it: a colour, or inside for the box's inner "
         "walls",
         parse_fill, AT(fill)},
        {"radius", "PX", "0", "round the corners of the faces", parse_pixels, AT(radius), 0, 10000},
        {"link", "FACE,TEXT,URL", NULL,
         "make a face a link, named for screen readers; once for each face", parse_face_link,
         AT(links)},
        {0}}};

static bool check_book(const BoxOptions *options, Error *error) {
    return !options->is_book || (options->radius == 0 && options->fill.kind != FILL_INSIDE) ||
           FAIL_USAGE(error,
                      "--preset book is square and solid; leave out --radius and --fill inside");
}

static bool run(const Request *asked, void *own, Report *report, Error *error) {
    const BoxOptions *options = own;
    Request request = *asked;
    Words *words = &request.setup.words;
    if (!words->alt)
        words->alt = options->is_book ? "A book" : "A box with pictures on its faces";
    Box box = {0};
    Subject subject = {&box, box_make_scene, cube_draw};
    bool ok = check_book(options, error) && request_settle(&request, error) &&
              box_load(&box, options, &request, report, error) &&
              shape_fit(&request.setup, box.edges, report, error) &&
              publish(&subject, &request, report, error);
    box_free(&box);
    return ok;
}

const Command box_command = {
    .name = "box",
    .operands = "IMAGES",
    .summary = "a book, a package or a photo cube, in its pictures' proportions",
    .description =
        "Makes a box in studio light, with a shadow. IMAGES is one picture for its front, or "
        "a folder or up to six files, named for their faces (front right back left top bottom, "
        "cover, spine) or in that order. A face with no picture takes its colours from the "
        "edges of the front. Photos whose shapes make no box are put whole on a cube.",
    .examples = (const char *const[]){"litcube box cover.jpg --preset book -o book.html",
                                      "litcube box faces/ -o package.html",
                                      "litcube box photo.jpg --dimensions 4x3x1 --embed fragment "
                                      "--background transparent -o post.html",
                                      NULL},
    .least_inputs = 1,
    .most_inputs = SIZE_MAX,
    .own_size = sizeof(BoxOptions),
    .run = run,
    .groups = (const OptionGroup *const[]){&OUTPUT_OPTIONS, &LAYOUT_OPTIONS, &BOX_OPTIONS,
                                           &STAGE_OPTIONS, &OBJECT_OPTIONS, &MOTION_OPTIONS,
                                           &PLACE_OPTIONS, &LIGHT_OPTIONS, &SHADOW_OPTIONS,
                                           &PICTURE_OPTIONS, &TEXT_OPTIONS, &EMBED_OPTIONS, NULL},
    .defaults = STUDIO_SETTINGS,
    .presets = (const Preset[]){{"book", BOOK}, {0}}};
