#include "pano/pano.h"

#include "base/file.h"
#include "base/number.h"
#include "image/fisheye.h"
#include "image/layout.h"
#include "image/stereo.h"
#include "pano/gpano.h"
#include "pano/lens.h"

/* In degrees. Less tilt than this is not worth resampling a photo for. */
#define LEAST_TILT 0.15
#define ORDINARY_LENS 70
#define USUAL_FOV 90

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
    if (image->width == image->height || layout_guess(image) != LAYOUT_SAME ||
        shape_is_nearly_whole_map(image->width, image->height))
        return true;
    double shape = (double)image->width / image->height;
    double across = shape > 2 ? 360 : clamp(LEAST_COVERAGE, 180 * shape, ORDINARY_LENS);
    return FAIL(
        error,
        "%d×%d is not 2:1, and has no GPano metadata to say what it shows; give the degrees "
        "that it covers, as in --coverage %.0fx%.0f for %s, --layout equirect if it is "
        "the whole sphere, or the order of its faces, as in --layout rludfb",
        image->width, image->height, across, clamp(LEAST_COVERAGE, across / shape, 180),
        shape > 2 ? "a full circle" : "an ordinary lens");
}

static bool keep_one_eye(Image *image, const char *path, Report *report, Error *error) {
    Region eye = stereo_first_eye(image);
    if (eye.width == image->width && eye.height == image->height)
        return true;
    report_line(report, "note: %s is a stereo photo; the %s eye's half is used", path,
                eye.height < image->height ? "upper" : "left");
    Image half;
    bool ok = image_crop(image, eye, &half, error);
    image_replace(image, &half);
    return ok;
}

/* --coverage stands in for all of the metadata. */
static bool interpret(Image *image, const Buffer *xmp, Coverage given, const Request *request,
                      Gpano *gpano, Report *report, Error *error) {
    bool is_auto = request->layout == LAYOUT_AUTO;
    if (given.width > 0) {
        gpano->coverage = given;
        return complete_coverage(&gpano->coverage, image, error);
    }
    if (!is_auto && request->layout != LAYOUT_MAP)
        return true;
    if (is_auto && !fisheye_refuse(image, error))
        return false;
    /* Metadata that fits the picture as it is leaves nothing to guess. */
    if (gpano_read(xmp, image->width, image->height, gpano, error) &&
        (gpano->coverage.width > 0 || !is_auto))
        return true;
    return is_auto && keep_one_eye(image, request->inputs[0], report, error) &&
           gpano_read(xmp, image->width, image->height, gpano, error) &&
           (gpano->coverage.width > 0 || check_shape(image, error));
}

static bool load_one(Pano *pano, const Request *request, Gpano *gpano, Report *report,
                     Error *error) {
    const char *path = request->inputs[0];
    Coverage given = pano->options->coverage;
    Image image;
    Buffer xmp = {0};
    bool ok = image_load_with_xmp(path, IMAGE_COLOR, &image, &xmp, report, error) &&
              (interpret(&image, &xmp, given, request, gpano, report, error) ||
               FAIL_WITHIN(error, "%s", path));
    Coverage coverage = gpano->coverage;
    ok = ok && cube_map_adopt(&pano->cube_map, &image, path,
                              coverage.width > 0 ? LAYOUT_MAP : layout_for_sphere(request->layout),
                              IMAGE_COLOR, report, error);
    if (ok && coverage.width > 0) {
        pano->cube_map.coverage = coverage;
        report_line(report, "it covers %s°×%s°, by %s", number_text(coverage.width, 1).text,
                    number_text(coverage.height, 1).text,
                    given.width > 0 ? "--coverage" : "its GPano metadata");
    } else if (ok && request->layout == LAYOUT_AUTO && pano->cube_map.layout == LAYOUT_STRIP) {
        report_line(report, "note: if it is one wide photo, give --coverage HxV");
    }
    image_free(&image);
    buffer_free(&xmp);
    return ok;
}

static bool load_cube_map(Pano *pano, const Request *request, Gpano *gpano, Report *report,
                          Error *error) {
    CubeMap *cube_map = &pano->cube_map;
    bool is_one = request->input_count == 1 && !path_is_folder(request->inputs[0]);
    if (pano->options->coverage.width > 0 && (!is_one || request->layout > LAYOUT_MAP))
        return FAIL_USAGE(error, "--coverage is for a single equirectangular image");
    if (!(is_one ? load_one(pano, request, gpano, report, error)
                 : cube_map_load(cube_map, request->inputs, request->input_count, request->layout,
                                 IMAGE_COLOR, request->jobs, report, error)))
        return false;
    /* Tiles overlap, which would show wherever they could be seen through. */
    image_flatten(&cube_map->map, request->setup.stage.background);
    for (Side side = 0; side < SIDE_COUNT; side++)
        image_flatten(&cube_map->faces[side], request->setup.stage.background);
    return true;
}

static bool level(CubeMap *cube_map, Tilt tilt, const Request *request, Report *report,
                  Error *error) {
    if (cube_map->layout != LAYOUT_MAP || hypot(tilt.pitch, tilt.roll) < LEAST_TILT)
        return true;
    if (!map_level(&cube_map->map, &cube_map->coverage, tilt, request->jobs, report, error))
        return FAIL_WITHIN(
            error, "%s: cannot level it by its GPano pose, which --coverage HxV passes over",
            request->inputs[0]);
    report_line(report, "levelled it, for a pitch of %s° and a roll of %s° in its GPano pose",
                number_text(tilt.pitch, 1).text, number_text(tilt.roll, 1).text);
    if (!coverage_is_whole(cube_map->coverage))
        report_line(report, "that leaves %s°×%s°", number_text(cube_map->coverage.width, 1).text,
                    number_text(cube_map->coverage.height, 1).text);
    return true;
}

/* What was left to litcube is NAN. */
static void take_first_view(Panorama *panorama, const Gpano *gpano, Request *request,
                            Report *report) {
    double *angles = request->setup.pose.angles;
    const struct {
        const char *option;
        double tagged, usual, *field;
    } parts[] = {{"yaw", gpano->yaw, 0, &angles[AXIS_Y]},
                 {"pitch", gpano->pitch, 0, &angles[AXIS_X]},
                 {"roll", gpano->roll, 0, &angles[AXIS_Z]},
                 {"fov", gpano->fov > MAX_FOV ? MAX_FOV : gpano->fov, USUAL_FOV, &panorama->fov}};
    Buffer taken = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (!isnan(*parts[i].field))
            continue;
        *parts[i].field = isnan(parts[i].tagged) ? parts[i].usual : parts[i].tagged;
        if (*parts[i].field != parts[i].usual)
            buffer_format(&taken, " --%s %s", parts[i].option, NUM(parts[i].tagged));
    }
    if (taken.length > 0)
        report_line(report, "its GPano metadata gives the first view:%s", buffer_text(&taken));
    buffer_free(&taken);
}

bool pano_load(Pano *pano, PanoOptions *options, Request *request, Report *report, Error *error) {
    *pano = (Pano){.options = options};
    Gpano gpano = NO_GPANO;
    if (!load_cube_map(pano, request, &gpano, report, error) ||
        !level(&pano->cube_map, gpano.tilt, request, report, error))
        return false;
    pano->panorama = (Panorama){.coverage = pano->cube_map.coverage,
                                .fov = options->fov,
                                .tile_format = request->encoding.format};
    take_first_view(&pano->panorama, &gpano, request, report);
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
