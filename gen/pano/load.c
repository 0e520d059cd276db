#include "pano/pano.h"

#include "base/file.h"
#include "base/number.h"
#include "image/layout.h"
#include "pano/gpano.h"
#include "pano/lens.h"

/* From the middle of the scroller to either end. */
#define YAW_REACH 360
#define LONGEST_TRACK 13

/* A height that was not given follows from the picture's shape. */
static bool complete_coverage(Coverage *coverage, const Image *image, Error *error) {
    if (coverage->height > 0)
        return true;
    double height = coverage->width * image->height / image->width;
    coverage->height = fmin(180, height);
    return (height >= LEAST_COVERAGE && height < 182) ||
           FAIL(error, "at %s° across it would be %.0f° high; give both, as in --coverage 120x60",
                NUM(coverage->width), height);
}

/* A square is taken for the six faces, as on a cube. Any other shape could only be stretched. */
static bool check_shape(const Image *image, Error *error) {
    return image->width == image->height || layout_guess(image) != LAYOUT_SAME ||
           FAIL(error,
                "%d×%d is not 2:1, and has no GPano metadata to say what it shows; give the "
                "degrees that it covers, as in --coverage %.0fx%.0f, or --layout",
                image->width, image->height, fmin(360, 90.0 * image->width / image->height),
                fmin(90, 360.0 * image->height / image->width));
}

static bool load_one(Pano *pano, const Request *request, Report *report, Error *error) {
    const char *path = request->inputs[0];
    Coverage coverage = pano->options->coverage;
    Layout layout = request->layout;
    Image image;
    Buffer xmp = {0};
    bool ok = image_load_with_xmp(path, IMAGE_COLOR, &image, &xmp, report, error);
    if (ok && coverage.width > 0)
        ok = complete_coverage(&coverage, &image, error) || FAIL_WITHIN(error, "%s", path);
    else if (ok && (layout == LAYOUT_AUTO || layout == LAYOUT_MAP))
        ok = (gpano_read(&xmp, &coverage, error) &&
              (coverage.width > 0 || layout == LAYOUT_MAP || check_shape(&image, error))) ||
             FAIL_WITHIN(error, "%s", path);
    ok = ok && cube_map_adopt(&pano->cube_map, &image, path,
                              coverage.width > 0 ? LAYOUT_MAP : layout, IMAGE_COLOR, report, error);
    if (ok && coverage.width > 0) {
        pano->cube_map.coverage = coverage;
        report_line(report, "it covers %s°×%s°, by %s", number_text(coverage.width, 1).text,
                    number_text(coverage.height, 1).text,
                    pano->options->coverage.width > 0 ? "--coverage" : "its GPano metadata");
    } else if (ok && layout == LAYOUT_AUTO && pano->cube_map.layout == LAYOUT_STRIP) {
        report_line(report, "note: if it is one wide photo, give --coverage HxV");
    }
    image_free(&image);
    buffer_free(&xmp);
    return ok;
}

static bool load_cube_map(Pano *pano, const Request *request, Report *report, Error *error) {
    CubeMap *cube_map = &pano->cube_map;
    bool is_one = request->input_count == 1 && !path_is_folder(request->inputs[0]);
    if (pano->options->coverage.width > 0 && (!is_one || request->layout > LAYOUT_MAP))
        return FAIL_USAGE(error, "--coverage is for a single equirectangular image");
    if (!(is_one ? load_one(pano, request, report, error)
                 : cube_map_load(cube_map, request->inputs, request->input_count, request->layout,
                                 IMAGE_COLOR, report, error)))
        return false;
    /* Tiles overlap, which would show wherever they could be seen through. */
    image_flatten(&cube_map->map, request->setup.stage.background);
    for (Side side = 0; side < SIDE_COUNT; side++)
        image_flatten(&cube_map->faces[side], request->setup.stage.background);
    return true;
}

/* The same direction, within half a turn of the picture's middle. */
static double near_middle(Coverage coverage, double yaw) {
    return coverage_wraps(coverage) ? yaw : coverage.east + remainder(yaw - coverage.east, 360);
}

static bool place_hotspots(Hotspots *hotspots, Coverage coverage, Error *error) {
    for (Hotspot *spot = hotspots->spots; spot < hotspots->spots + hotspots->count; spot++) {
        if (coverage_distance(coverage, map_direction(spot->yaw, spot->pitch)) > 0.01)
            return FAIL_USAGE(error, "--hotspot %s,%s is outside the picture", NUM(spot->yaw),
                              NUM(spot->pitch));
        spot->yaw = near_middle(coverage, spot->yaw);
    }
    return true;
}

/* The starting view, by the formulas that keep the live one inside the picture. */
static bool fit_view(Setup *setup, Coverage coverage, double fov, Error *error) {
    Arena arena = {0};
    Formula *f = &(Formula){.arena = &arena};
    StageBox box = setup->stage.box;
    double *angles = setup->pose.angles;
    const Expr *none = expr_number(f, 0);
    Lens lens = lens_define(f, coverage, expr_degrees(f, fov),
                            expr_number(f, (double)box.height / box.width), expr_number(f, 1));
    const Expr *pitch =
        limit_pitch(f, coverage, lens, (Steering){expr_degrees(f, angles[AXIS_X]), none});
    const Expr *yaw = expr_degrees(f, near_middle(coverage, angles[AXIS_Y]));
    angles[AXIS_X] = pitch->value;
    angles[AXIS_Y] = limit_yaw(f, coverage, lens, pitch, (Steering){yaw, none})->value;
    setup->stage.perspective = box.width / lens.across->value / 2;
    bool ok = !arena.failed || FAIL_MEMORY(error);
    arena_free(&arena);
    return ok;
}

/* In stages: long enough for the picture to move about as far as the finger does. */
static int track_length(double degrees, int stage_side, double perspective) {
    double view = 2 * atan(stage_side / perspective / 2);
    return (int)clamp(2, round(1 + radians(degrees) / view), LONGEST_TRACK);
}

/* An angle with limits gets no reach: the scroller takes it from one limit to the other. */
static void fit_motion(Setup *setup, Coverage coverage) {
    Motion *motion = &setup->motion;
    const Stage *stage = &setup->stage;
    bool wraps = coverage_wraps(coverage);
    motion->yaw_reach = wraps ? YAW_REACH : 0;
    motion->pitch_reach = 0;
    motion->spin[AXIS_Y] *= wraps;
    motion->track_width =
        track_length(wraps ? 2 * YAW_REACH : coverage.width, stage->box.width, stage->perspective);
    motion->track_height = track_length(coverage.height, stage->box.height, stage->perspective);
}

static bool check_inline(const Request *request, const Panorama *panorama, Error *error) {
    if (request->form.embed != EMBED_INLINE)
        return true;
    if (panorama->hotspots->count > 0)
        return FAIL_USAGE(error, "--hotspot needs a style sheet; use --embed fragment");
    return request->setup.motion.kinds == 0 || coverage_wraps(panorama->coverage) ||
           FAIL_USAGE(error, "--host-keyframes would turn past the picture's edges; use --embed "
                             "fragment");
}

bool pano_load(Pano *pano, PanoOptions *options, const Request *request, Report *report,
               Error *error) {
    *pano = (Pano){.options = options};
    if (!load_cube_map(pano, request, report, error))
        return false;
    Coverage coverage = pano->cube_map.coverage;
    pano->panorama = (Panorama){.coverage = coverage,
                                .fov = options->fov,
                                .hotspots = &options->hotspots,
                                .tile_format = request->encoding.format};
    return check_inline(request, &pano->panorama, error) &&
           place_hotspots(&options->hotspots, coverage, error);
}

bool pano_fit(const Pano *pano, Setup *setup, Error *error) {
    if (!fit_view(setup, pano->panorama.coverage, pano->panorama.fov, error))
        return false;
    fit_motion(setup, pano->panorama.coverage);
    return true;
}

void pano_free(Pano *pano) {
    cube_map_free(&pano->cube_map);
    pyramid_free(&pano->panorama.pyramid);
}

Subject pano_subject(Pano *pano) {
    return (Subject){.source = pano,
                     .make_scene = pano_make_scene,
                     .draw = pano_draw,
                     .draw_inline = pano_draw_inline};
}
