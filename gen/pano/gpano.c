#include "pano/gpano.h"

#include "base/number.h"
#include "image/layout.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define NAMESPACE "http://ns.google.com/photos/1.0/panorama/"
#define MAX_XMP_BYTES 10000000

/* A property is an attribute in some files and an element in others. */
static xmlXPathObject *look_up(xmlXPathContext *context, const char *name) {
    char query[256];
    snprintf(query, sizeof query,
             "normalize-space((//@* | //*)[local-name() = '%s' and namespace-uri() = '" NAMESPACE
             "'])",
             name);
    return xmlXPathEvalExpression((const xmlChar *)query, context);
}

static const char *text_of(const xmlXPathObject *found) {
    return found && found->stringval ? (const char *)found->stringval : "";
}

/* NAN where there is none. XPath's own number() takes no plus sign, which XMP allows. */
static double read_number(xmlXPathContext *context, const char *name) {
    xmlXPathObject *found = look_up(context, name);
    const char *text = text_of(found);
    double value = NAN;
    bool is_number = number_scan(&text, &value) && !*text;
    xmlXPathFreeObject(found);
    return is_number ? value : NAN;
}

static bool check_projection(xmlXPathContext *context, Error *error) {
    xmlXPathObject *found = look_up(context, "ProjectionType");
    const char *type = text_of(found);
    bool ok = !*type || strcasecmp(type, "equirectangular") == 0 ||
              FAIL(error, "its GPano metadata says that it is not equirectangular; convert it, or "
                          "give --coverage HxV to read it as if it were");
    xmlXPathFreeObject(found);
    return ok;
}

/* A photo that was resized with its metadata left alone still reads right, since only ratios count.
 * One that was cropped has another shape, and nothing says which part is left. */
static bool check_shape(Coverage crop, double width, double height, Region picture, Error *error) {
    double rounding = 0.01 + 1.0 / picture.width + 1.0 / picture.height;
    return fabs(picture.width * height / (picture.height * width) - 1) <= rounding ||
           (coverage_is_whole(crop) && shape_is_nearly_whole_map(picture.width, picture.height)) ||
           FAIL(error,
                "its GPano metadata is for a picture of %.0f×%.0f, but it is %d×%d, so it was "
                "cropped since; give --coverage HxV instead",
                width, height, picture.width, picture.height);
}

static bool read_crop(xmlXPathContext *context, Region picture, Coverage *coverage, Error *error) {
    double full_width = read_number(context, "FullPanoWidthPixels");
    double full_height = read_number(context, "FullPanoHeightPixels");
    double width = read_number(context, "CroppedAreaImageWidthPixels");
    double height = read_number(context, "CroppedAreaImageHeightPixels");
    double left = read_number(context, "CroppedAreaLeftPixels");
    double top = read_number(context, "CroppedAreaTopPixels");
    if (isnan(full_width + width + height))
        return true;
    full_height = isnan(full_height) ? full_width / 2 : full_height;
    left = isnan(left) ? (full_width - width) / 2 : left;
    top = isnan(top) ? (full_height - height) / 2 : top;
    Coverage crop = {360 * width / full_width, 180 * height / full_height,
                     remainder(360 * (left + width / 2) / full_width - 180, 360),
                     90 - 180 * (top + height / 2) / full_height};
    /* Stitchers round, so a crop may be a pixel or two off the whole. */
    bool is_possible = crop.width >= LEAST_COVERAGE && crop.width < 361 && isfinite(crop.east) &&
                       crop.height >= LEAST_COVERAGE && fabs(crop.north) + crop.height / 2 < 90.5;
    if (!is_possible)
        return FAIL(error,
                    "its GPano metadata describes a crop that does not fit on a sphere, or "
                    "is under %d°; give --coverage HxV instead",
                    LEAST_COVERAGE);
    crop.width = crop.width > 359.8 ? 360 : crop.width;
    if (crop.height > 179.8)
        crop = (Coverage){crop.width, 180, crop.east, 0};
    *coverage = crop;
    return check_shape(crop, width, height, picture, error);
}

/* NAN also for one past its limit. */
static double read_angle(xmlXPathContext *context, const char *name, double limit) {
    double degrees = read_number(context, name);
    return fabs(degrees) <= limit ? degrees : NAN;
}

static double or_zero(double value) {
    return isnan(value) ? 0 : value;
}

/* Both headings are from north. Roll leans the camera to the right, and so the scene to the left.
 */
static void read_angles(xmlXPathContext *context, Gpano *out) {
    out->tilt = (Tilt){or_zero(read_angle(context, "PosePitchDegrees", 90)),
                       remainder(or_zero(read_angle(context, "PoseRollDegrees", 360)), 360)};
    out->yaw = remainder(read_angle(context, "InitialViewHeadingDegrees", 360) -
                             or_zero(read_angle(context, "PoseHeadingDegrees", 360)),
                         360);
    out->pitch = read_angle(context, "InitialViewPitchDegrees", 90);
    out->roll = 0 - read_angle(context, "InitialViewRollDegrees", 360);
    double fov = read_angle(context, "InitialHorizontalFOVDegrees", 360);
    out->fov = fov >= 1 ? fov : NAN;
}

bool gpano_read(const Buffer *xmp, int width, int height, Gpano *out, Error *error) {
    *out = NO_GPANO;
    const char *text = buffer_text(xmp);
    if (xmp->length > MAX_XMP_BYTES || !strstr(text, NAMESPACE))
        return true;
    xmlDoc *document = xmlReadMemory(text, (int)strlen(text), NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (!document)
        return FAIL(error, "its GPano metadata is damaged; give --coverage HxV instead");
    xmlXPathContext *context = xmlXPathNewContext(document);
    bool ok = (context || FAIL_MEMORY(error)) && check_projection(context, error) &&
              read_crop(context, (Region){0, 0, width, height}, &out->coverage, error);
    if (ok)
        read_angles(context, out);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
    return ok;
}
