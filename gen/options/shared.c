#include "options/shared.h"

#include "base/number.h"
#include "base/parallel.h"
#include "publish/request.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define AT(field) .offset = offsetof(Request, field)
#define MAX_STAGE_SIDE 10000

static bool is_stage_side(double side) {
    return side >= 16 && side <= MAX_STAGE_SIDE && side == floor(side);
}

static bool parse_stage(const Option *option, const char *text, void *field, Error *error) {
    StageBox *box = field;
    const char *at = text;
    double width = 0, height = 0;
    *box = SETUP_BASE.stage.box;
    box->is_auto = strcasecmp(text, "auto") == 0;
    box->is_full = box->is_auto || strcasecmp(text, "full") == 0;
    if (box->is_full)
        return true;
    if (number_scan(&at, &width) && tolower((unsigned char)*at) == 'x')
        at++;
    if (!number_scan(&at, &height) || *at || !is_stage_side(width) || !is_stage_side(height))
        return reject_value(option, text, "full, or a size such as 600x400 from 16 to 10000 px",
                            error);
    *box = (StageBox){(int)width, (int)height, false};
    return true;
}

static bool parse_size(const Option *option, const char *text, void *field, Error *error) {
    Stage *stage = field;
    stage->is_fitted = strcasecmp(text, "fit") == 0;
    return stage->is_fitted || parse_pixels(option, text, &stage->size, error);
}

static bool parse_label(const Option *option, const char *text, void *field, Error *error) {
    static const Option names = {.placeholder = LABEL_NAMES};
    const char *equals = strchr(text, '=');
    char name[16] = "";
    unsigned index = 0;
    if (equals && (size_t)(equals - text) < sizeof name)
        memcpy(name, text, (size_t)(equals - text));
    if (!equals || !parse_choice(&names, name, &index, error))
        return reject_value(option, text, "NAME=TEXT, where NAME is one of " LABEL_NAMES, error);
    return parse_text(option, equals + 1, (const char **)field + index, error);
}

static bool parse_order(const Option *option, const char *text, void *field, Error *error) {
    if (strlen(text) != AXIS_COUNT || !strpbrk(text, "xX") || !strpbrk(text, "yY") ||
        !strpbrk(text, "zZ"))
        return reject_value(option, text, "x, y and z in some order", error);
    for (size_t i = 0; i < AXIS_COUNT; i++)
        ((AxisOrder *)field)->axes[i] = (Axis)(tolower((unsigned char)text[i]) - 'x');
    return true;
}

static bool parse_motion(const Option *option, const char *text, void *field, Error *error) {
    static const Option kinds = {.placeholder = "spin|scroll|scroll-x|page|story|faces"};
    static const unsigned flags[] = {MOTION_SPIN, MOTION_SCROLL, MOTION_SCROLL_X,
                                     MOTION_PAGE, MOTION_STORY,  MOTION_FACES};
    unsigned *motion = field;
    *motion = strcasecmp(text, "auto") == 0 ? MOTION_AUTO : 0;
    if (*motion || strcasecmp(text, "still") == 0)
        return true;
    const char *at = text;
    do {
        char word[16] = "";
        unsigned index = 0;
        size_t length = strcspn(at, ", ");
        memcpy(word, at, length < sizeof word ? length : 0);
        if (!parse_choice(&kinds, word, &index, error))
            return reject_value(
                option, text,
                "still, faces, or a comma list of spin, scroll, scroll-x, page and story", error);
        *motion |= flags[index];
        at += length + strspn(at + length, ", ");
    } while (*at);
    return !(*motion & MOTION_FACES) || *motion == MOTION_FACES ||
           FAIL_USAGE(error, "faces goes with no other motion");
}

static bool parse_spin(const Option *option, const char *text, void *field, Error *error) {
    double given[AXIS_COUNT] = {0}, *spin = field;
    bool ok = parse_angles(text, 1, AXIS_COUNT, given);
    spin[AXIS_Y] = given[0];
    spin[AXIS_X] = given[1];
    spin[AXIS_Z] = given[2];
    return ok || reject_value(option, text, NULL, error);
}

/* The elevation may be left out where the placeholder shows it in brackets. */
bool parse_bearing(const Option *option, const char *text, void *field, Error *error) {
    double given[2] = {0};
    bool ok = parse_angles(text, strchr(option->placeholder, '[') ? 1 : 2, 2, given);
    *(Bearing *)field = (Bearing){given[0], given[1]};
    return ok || reject_value(option, text, NULL, error);
}

static bool parse_format(const Option *option, const char *text, void *field, Error *error) {
    return format_from_extension(text, field) || reject_value(option, text, NULL, error);
}

static bool parse_alt(const Option *option, const char *text, void *field, Error *error) {
    return text[strspn(text, " \t\r\n")] ? parse_text(option, text, field, error)
                                         : reject_value(option, text, "a description", error);
}

static bool parse_language(const Option *option, const char *text, void *field, Error *error) {
    return (parse_name(option, text, field, error) && isalpha((unsigned char)*text) &&
            !strchr(text, '_')) ||
           reject_value(option, text, "a language tag such as en or pt-BR", error);
}

const char *const TEXTBOOK[] = {"stage=600x400", "size=200",     "perspective=1000",
                                "yaw=-30deg",    "pitch=-20deg", "light=45deg,30deg",
                                "ambient=0.3",   "diffuse=0.5",  "specular=1",
                                "shininess=20",  "shadow=none",  NULL};

const OptionGroup OUTPUT_OPTIONS = {
    .title = "Output",
    .options = (const Option[]){
        {"output", "FILE|DIR/", NULL, "one file, or a folder of files; without it, standard output",
         parse_path, AT(output), .letter = 'o'},
        {"embed", "page|fragment|inline|starter", "page",
         "a document, markup to paste, markup with style attributes alone, or for a cube or a box "
         "a short document to read and fork",
         parse_choice, AT(form.embed)},
        {"minify", NULL, NULL, "drop comments and indentation", parse_switch, AT(form.minify),
         .needs = "a style sheet; --embed inline is always minified"},
        {"id", "NAME", NULL, "scope class and property names with this, not with a hash",
         parse_name, AT(form.id), .needs = "a style sheet, and --embed inline has none"},
        {"asset-url", "PREFIX", NULL, "where the site serves the folder's files", parse_url,
         AT(form.asset_url)},
        {"jobs", "N", NULL, "threads to use; without it, one a core", parse_integer, AT(jobs), 1,
         MAX_JOBS},
        {"quiet", NULL, NULL, "print only warnings and errors", parse_switch, AT(is_quiet),
         .letter = 'q'},
        {0}}};

const OptionGroup EMBED_OPTIONS = {
    .title = "Publishing",
    .options = (const Option[]){
        {"max-bytes", "N", NULL, "fit in N bytes (200k is 200,000), or fail", parse_bytes,
         AT(max_bytes), 1, 1e12},
        {"poster", "FILE", NULL, "also write the starting pose as a .png, .jpg or .webp",
         parse_path, AT(poster)},
        {"host-keyframes", "NAME", NULL,
         "move inline output with the host's one-turn animation, which cannot be paused",
         parse_name, AT(setup.motion.host_keyframes)},
        {0}}};

const OptionGroup TEXT_OPTIONS = {
    .title = "Text",
    .options = (const Option[]){
        {"alt", "TEXT", NULL, "the one description of the whole scene", parse_alt,
         AT(setup.words.alt)},
        {"caption", "TEXT", NULL, "a line under the scene, or in a corner of a full stage",
         parse_text, AT(setup.words.caption)},
        {"credit", "TEXT", NULL, "a smaller line under that", parse_text, AT(setup.words.credit)},
        {"title", "TEXT", NULL, "the page's title; without it, the description", parse_text,
         AT(setup.words.title), .needs = "--embed page"},
        {"label", "NAME=TEXT", NULL,
         "replace a word of the controls: pause, play, drag, swipe, keys, views, level, top, "
         "bottom, left, right, front, back, zoom, pins or nodata",
         parse_label, AT(setup.words.labels), .needs = "a control that shows that word"},
        {"lang", "TAG", "en", "the page's language", parse_language, AT(setup.words.lang),
         .needs = "--embed page; a fragment has its host's language"},
        {0}}};

static bool parse_layout(const Option *option, const char *text, void *field, Error *error) {
    return layout_parse_order(text, field) || parse_choice(option, text, field, error);
}

/* The last two choices stand for every order. */
const OptionGroup LAYOUT_OPTIONS = {
    .title = "Input",
    .options =
        (const Option[]){{"layout", "auto|equirect|cross|strip|same|jacket|rludfb|lfrbud", "auto",
                          "how to read a single image; for a strip, a 3×2 sheet or six files, any "
                          "order of the faces, by initials or names",
                          parse_layout, AT(layout)},
                         {0}}};

const OptionGroup PICTURE_OPTIONS = {
    .title = "Pictures",
    .options = (const Option[]){
        {"texture-size", "PX", NULL,
         "a face's side, a quarter of a globe's equator, or a model's atlas; without it, enough "
         "for a 2x screen",
         parse_integer, AT(texture_size), 2, 8192, .needs = "a scene with pictures"},
        {"format", "webp|jpeg|png", "webp", "the pictures' format", parse_format,
         AT(encoding.format), .needs = "a scene with pictures"},
        {"quality", "N", "80", "1 to 100; at 100 WebP is lossless", parse_integer,
         AT(encoding.quality), 1, 100, .needs = "pictures in WebP or JPEG"},
        {0}}};

const OptionGroup STAGE_OPTIONS = {
    .title = "Stage",
    .options = (const Option[]){
        {"stage", "WxH", "auto",
         "the picture's box in CSS px, or full to fill the window; auto is full for a page, else "
         "600x400",
         parse_stage, AT(setup.stage.box)},
        {"background", "COLOR", "#010519", "a colour, or transparent", parse_color,
         AT(setup.stage.background)},
        {"yaw", "ANGLE", "-30deg", "the starting turn about y", parse_angle,
         AT(setup.pose.angles[AXIS_Y]),
         .needs = "a view that no --look-at, --stop or --motion faces aims"},
        {"pitch", "ANGLE", "-20deg", "the starting turn about x", parse_angle,
         AT(setup.pose.angles[AXIS_X]),
         .needs = "a view that no --look-at, --stop or --motion faces aims"},
        {"roll", "ANGLE", "0deg", "the starting turn about z", parse_angle,
         AT(setup.pose.angles[AXIS_Z])},
        {0}}};

const OptionGroup OBJECT_OPTIONS = {
    .title = "Object",
    .options = (const Option[]){{"size", "PX", "fit",
                                 "the longest edge or side, or fit for as large as stays whole",
                                 parse_size, AT(setup.stage), 1, 10000},
                                {"perspective", "PX", "1000", "from the eye to the object's centre",
                                 parse_pixels, AT(setup.stage.perspective), 1, 1e6},
                                {"order", "AXES", "zxy", "the order of the three rotate functions",
                                 parse_order, AT(setup.pose.order)},
                                {0}}};

const OptionGroup MOTION_OPTIONS = {
    .title = "Motion",
    .options =
        (const Option[]){{"motion", "LIST", "auto",
                          "still, or a comma list of spin, scroll, scroll-x, page and story; on a "
                          "cube or a box, faces steps from face to face",
                          parse_motion, AT(setup.motion.kinds)},
                         {"spin", "YAW[,PITCH[,ROLL]]", "1turn", "how far it spins in one duration",
                          parse_spin, AT(setup.motion.spin), .needs = "--motion spin"},
                         {"duration", "TIME", "20s", "the time for one --spin", parse_seconds,
                          AT(setup.motion.duration), 0.01, 1e6,
                          .needs = "something that moves with time, such as --motion spin"},
                         {0}}};

const OptionGroup LIGHT_OPTIONS = {
    .title = "Light",
    .options = (const Option[]){
        {"lighting", "auto|live|baked|fixed", "auto",
         "computed in the browser, computed into keyframes, or painted on", parse_choice,
         AT(setup.lighting)},
        {"light", "AZIMUTH,ELEVATION", "-50deg,10deg", "the direction toward the light",
         parse_bearing, AT(setup.light.direction)},
        {"light-color", "COLOR", "white", "tints the light", parse_color, AT(setup.light.color)},
        {"light-distance", "PX", NULL,
         "make it a lamp this far from the centre, seen by a near eye", parse_pixels,
         AT(setup.light.distance), 1, 1e6},
        {"light-spin", "AZIMUTH[,ELEVATION]", NULL,
         "how far the light moves in one duration, or over the whole scroll", parse_bearing,
         AT(setup.light.spin)},
        {"light-motion", "auto|time|scroll", "auto",
         "what drives --light-spin; auto is the scroll if the object only scrolls", parse_choice,
         AT(setup.light.driver), .needs = "--light-spin"},
        {"ambient", "N", "0.62", "the light that reaches every face", parse_number,
         AT(setup.light.ambient), 0, 10},
        {"diffuse", "N", "0.45", "the light that depends on the angle to the lamp", parse_number,
         AT(setup.light.diffuse), 0, 10},
        {"specular", "N", "0.9", "the highlight's strength", parse_number, AT(setup.light.specular),
         0, 10},
        {"shininess", "N", "5", "the highlight's sharpness", parse_number,
         AT(setup.light.shininess), 0.1, 10000},
        {"specular-model", "phong|blinn", "phong", "the highlight from R·V, or from N·H",
         parse_choice, AT(setup.light.model)},
        {0}}};
