#include "pano/pano.h"

#include "base/file.h"
#include "base/number.h"
#include "image/layout.h"
#include "pano/gpano.h"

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

bool pano_load(Pano *pano, PanoOptions *options, Request *request, Report *report, Error *error) {
    *pano = (Pano){.options = options};
    if (!load_cube_map(pano, request, report, error))
        return false;
    Coverage coverage = pano->cube_map.coverage;
    pano->panorama = (Panorama){.coverage = coverage,
                                .fov = options->fov,
                                .hotspots = &options->hotspots,
                                .tile_format = request->encoding.format};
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
