#include "base/number.h"
#include "options/places.h"
#include "options/shared.h"
#include "pano/lens.h"
#include "pano/pano.h"
#include "publish/publish.h"

#include <ctype.h>
#include <stdint.h>

#define AT(field) .offset = offsetof(PanoOptions, field)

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

static const OptionGroup VIEW_OPTIONS = {
    .title = "Panorama",
    .is_own = true,
    .options = (const Option[]){
        {"fov", "ANGLE", "auto",
         "the horizontal field of view; auto is that of the photo's own first view, or 90deg",
         parse_angle, AT(fov), 1, MAX_FOV},
        {"coverage", "HxV", NULL,
         "the degrees that a partial photo covers; with H alone, its shape gives V", parse_coverage,
         AT(coverage)},
        {0}}};

static const OptionGroup HOTSPOT_OPTIONS = {
    .title = "Hotspots",
    .options = (const Option[]){{"hotspot", "YAW,PITCH[,TEXT][,URL]", NULL,
                                 "pin a label or a link to a direction; give it once for each",
                                 parse_hotspot, .offset = offsetof(Request, places)},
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
            "litcube pano photo.jpg -o site/", "litcube pano skybox/ -o sky.html",
            "litcube pano sweep.jpg --coverage 220x50 -o sweep/",
            "litcube pano hall.jpg --hotspot 40,-5,Kitchen,../kitchen/index.html -o hall/", NULL},
    .least_inputs = 1,
    .most_inputs = SIZE_MAX,
    .own_size = sizeof(PanoOptions),
    .run = run,
    .groups = (const OptionGroup *const[]){&OUTPUT_OPTIONS, &LAYOUT_OPTIONS, &VIEW_OPTIONS,
                                           &HOTSPOT_OPTIONS, &PLACE_OPTIONS, &STAGE_OPTIONS,
                                           &MOTION_OPTIONS, &PICTURE_OPTIONS, &TEXT_OPTIONS,
                                           &EMBED_OPTIONS, NULL},
    .defaults = (const char *const[]){"yaw=auto", "pitch=auto", "roll=auto", "format=jpeg", NULL},
    .omits = (const char *const[]){"layout=jacket", "embed=starter", "motion=faces", NULL}};
