#include "base/number.h"
#include "options/shared.h"
#include "pano/lens.h"
#include "pano/pano.h"
#include "publish/publish.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

#define AT(field) .offset = offsetof(PanoOptions, field)
#define SPACES " \t\r\n"

static bool parse_coverage(const Option *option, const char *text, void *field, Error *error) {
    Coverage *coverage = field;
    const char *at = text;
    *coverage = (Coverage){0};
    bool ok = angle_scan(&at, &coverage->width) && coverage->width >= LEAST_COVERAGE &&
              coverage->width <= 360;
    if (ok && tolower((unsigned char)*at) == 'x') {
        at++;
        ok = angle_scan(&at, &coverage->height) && coverage->height >= LEAST_COVERAGE &&
             coverage->height <= 180;
    }
    return (ok && !*at) ||
           reject_value(option, text, "degrees such as 270x90, from 5x5 to 360x180", error);
}

/* A text may hold commas too. A URL is one word, after a comma. Where it follows a space or starts
 * with a digit, as in "Hall, east" and "1,000", it must also have a URL's punctuation. */
static const char *find_url_comma(const char *text) {
    for (const char *comma = text; (comma = strchr(comma, ',')); comma++) {
        const char *word = comma + 1 + strspn(comma + 1, SPACES);
        size_t mark = strcspn(word, "/.:#?,"), length = strlen(word);
        bool looks_like_url = mark + 1 < length || word[mark] == '/';
        bool may_be_text = word > comma + 1 || isdigit((unsigned char)*word);
        if (length > 0 && word[mark] != ',' && !strpbrk(word, SPACES) &&
            (looks_like_url || !may_be_text))
            return comma;
    }
    return NULL;
}

static bool scan_angle_and_comma(const char **cursor, double limit, double *degrees) {
    if (!angle_scan(cursor, degrees) || fabs(*degrees) > limit)
        return false;
    *cursor += strspn(*cursor, SPACES);
    if (**cursor != ',')
        return false;
    *cursor += 1 + strspn(*cursor + 1, SPACES);
    return true;
}

static bool parse_hotspot(const Option *option, const char *text, void *field, Error *error) {
    Hotspots *hotspots = field;
    if (hotspots->count == MAX_HOTSPOTS)
        return FAIL_USAGE(error, "a panorama holds at most %d", MAX_HOTSPOTS);
    Hotspot *spot = &hotspots->spots[hotspots->count++];
    const char *at = text;
    if (!scan_angle_and_comma(&at, MAX_ANGLE, &spot->yaw) ||
        !scan_angle_and_comma(&at, 90, &spot->pitch) || !*at || *at == ',')
        return reject_value(option, text, "YAW,PITCH,TEXT[,URL], with a pitch from -90 to 90",
                            error);
    if (!parse_text(option, at, &spot->text, error))
        return false;
    const char *comma = find_url_comma(at);
    spot->text_length = (int)(comma ? (size_t)(comma - at) : strlen(at));
    return !comma || parse_url(option, comma + 1 + strspn(comma + 1, SPACES), &spot->url, error);
}

static const OptionGroup VIEW_OPTIONS = {
    .title = "Panorama",
    .is_own = true,
    .options = (const Option[]){
        {"fov", "ANGLE", "90deg", "the horizontal field of view", parse_angle, AT(fov), 1, MAX_FOV},
        {"coverage", "HxV", NULL,
         "the degrees that a partial photo covers; with H alone, its shape gives V", parse_coverage,
         AT(coverage)},
        {"hotspot", "YAW,PITCH,TEXT[,URL]", NULL,
         "pin a label or a link to a direction; give it once for each", parse_hotspot,
         AT(hotspots)},
        {0}}};

static bool run(const Request *asked, void *own, Report *report, Error *error) {
    Request request = *asked;
    request.setup.stage.is_inside = true;
    request.setup.lighting = LIGHTING_NONE;
    if (!request.setup.words.alt)
        request.setup.words.alt = "A panorama";
    Pano pano = {0};
    Subject subject = pano_subject(&pano);
    bool ok = request_settle(&request, error) && pano_load(&pano, own, &request, report, error) &&
              pano_fit(&pano, &request, error) && publish(&subject, &request, report, error);
    pano_free(&pano);
    return ok;
}

const Command pano_command = {
    .name = "pano",
    .operands = "IMAGES",
    .summary = "a 360° panorama, seen from inside",
    .description = "Makes a panorama to look around in. IMAGES is an equirectangular photo, whole "
                   "or partial, or six faces in any form that cube takes. A folder gets a pyramid "
                   "of tiles, of which only those in view load; a file gets one level.",
    .examples =
        (const char *const[]){
            "litcube pano photo.jpg --stage full -o site/", "litcube pano skybox/ -o sky.html",
            "litcube pano sweep.jpg --coverage 220x50 -o sweep/",
            "litcube pano hall.jpg --hotspot 40,-5,Kitchen,../kitchen/ -o hall/", NULL},
    .least_inputs = 1,
    .most_inputs = SIZE_MAX,
    .own_size = sizeof(PanoOptions),
    .run = run,
    .groups = (const OptionGroup *const[]){&OUTPUT_OPTIONS, &LAYOUT_OPTIONS, &VIEW_OPTIONS,
                                           &STAGE_OPTIONS, &MOTION_OPTIONS, &PICTURE_OPTIONS,
                                           &TEXT_OPTIONS, &EMBED_OPTIONS, NULL},
    .defaults = (const char *const[]){"yaw=0deg", "pitch=0deg", "format=jpeg", NULL}};
