#include "globe/ball.h"

/* In radii of the outline. WebKit softens the edges of a box, so they lie past the outline. */
#define STILL_REACH 1.02

/* From -1 to 1 across an image. */
static double centred(int pixel, int side) {
    return (2.0 * pixel + 1) / side - 1;
}

/* All that is not transparent, and a pixel more to fade into. It may be empty. */
static Region painted_region(const Image *image) {
    int left = image->width, top = image->height, right = 0, bottom = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (image_get(image, x, y).a > 0) {
                left = (int)clamp(0, x - 1, left);
                top = (int)clamp(0, y - 1, top);
                right = (int)clamp(right, x + 2, image->width);
                bottom = (int)clamp(bottom, y + 2, image->height);
            }
    return (Region){left, top, right - left, bottom - top};
}

/* A browser draws a masked coat apart, at a cost for each px of the mask, so stills are cropped. */
bool paint_still(const Look *look, StillKind kind, int side, Still *still, Image *out,
                 Error *error) {
    double reach = fmin(kind == STILL_HALO ? HALO_REACH : STILL_REACH, look->sight / look->outline);
    double px = 2 * reach / side;
    bool is_mask = kind == STILL_DUSK || kind == STILL_SHINE;
    /* A host whose keyframes are borrowed may strip the mask that makes a finer hole. */
    double hole = kind == STILL_HALO && motion_is_borrowed(&look->setup->motion) ? 1 - px / 2 : 0;
    double edge = is_mask ? 1 : (kind == STILL_HALO ? HALO_REACH : STILL_REACH) + 2 * px;
    Image whole;
    if (!image_init(&whole, side, side, 4, error))
        return false;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double right = reach * centred(x, side), down = reach * centred(y, side);
            double distance = hypot(right, down);
            if (distance >= hole && distance < edge)
                image_put(&whole, x, y, look_still(look, kind, right, down));
        }
    Region region = painted_region(&whole);
    double step = px * look->outline, corner = -reach * look->outline;
    *still = (Still){NULL, corner + step * region.left, corner + step * region.top,
                     step * region.width, step * region.height};
    bool ok = region.width <= 0 || image_crop(&whole, region, out, error);
    image_free(&whole);
    return ok;
}
