#include "image/formats.h"

#include <lcms2.h>
#include <stdlib.h>
#include <string.h>

static cmsHTRANSFORM transform_to_srgb(cmsHPROFILE profile, cmsUInt32Number from,
                                       cmsUInt32Number to) {
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    if (!srgb)
        return NULL;
    cmsHTRANSFORM transform = cmsCreateTransform(profile, from, srgb, to, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(srgb);
    return transform;
}

/* Most profiles are sRGB under another name, and converting a large photo is slow. */
static bool changes_colors(cmsHTRANSFORM transform) {
    static const uint8_t levels[] = {0, 24, 64, 128, 200, 255};
    for (size_t i = 0; i < 216; i++) {
        uint8_t before[4] = {levels[i % 6], levels[i / 6 % 6], levels[i / 36], 255}, after[4] = {0};
        cmsDoTransform(transform, before, after, 1);
        for (size_t channel = 0; channel < 3; channel++)
            if (abs(before[channel] - after[channel]) > 1)
                return true;
    }
    return false;
}

static void convert_rgb(cmsHPROFILE profile, Image *image) {
    cmsUInt32Number layout = image->channels == 4 ? TYPE_RGBA_8 : TYPE_RGB_8;
    cmsHTRANSFORM transform = transform_to_srgb(profile, layout, layout);
    if (!transform)
        return;
    if (changes_colors(transform))
        cmsDoTransform(transform, image->pixels, image->pixels,
                       (cmsUInt32Number)(image->width * image->height));
    cmsDeleteTransform(transform);
}

static void convert_grey(cmsHPROFILE profile, Image *image) {
    cmsHTRANSFORM transform = transform_to_srgb(profile, TYPE_GRAY_8, TYPE_RGB_8);
    if (!transform)
        return;
    uint8_t colors[256][3];
    for (size_t grey = 0; grey < COUNT_OF(colors); grey++)
        cmsDoTransform(transform, &(uint8_t){(uint8_t)grey}, colors[grey], 1);
    cmsDeleteTransform(transform);
    uint8_t *end = image_at(image, 0, image->height);
    for (uint8_t *pixel = image->pixels; pixel < end; pixel += image->channels)
        if (pixel[0] == pixel[1] && pixel[0] == pixel[2])
            memcpy(pixel, colors[pixel[0]], 3);
}

static void convert_inks(cmsHPROFILE profile, Image *image) {
    cmsHTRANSFORM transform =
        profile ? transform_to_srgb(profile, TYPE_CMYK_8_REV, TYPE_RGBA_8) : NULL;
    size_t count = (size_t)image->width * (size_t)image->height;
    if (transform)
        cmsDoTransform(transform, image->pixels, image->pixels, (cmsUInt32Number)count);
    for (uint8_t *pixel = image->pixels; count-- > 0; pixel += 4) {
        for (size_t channel = 0; !transform && channel < 3; channel++)
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
        pixel[3] = 255;
    }
    if (transform)
        cmsDeleteTransform(transform);
}

static cmsCIExyY at_full_light(Chromaticity color) {
    return (cmsCIExyY){color.x, color.y, 1};
}

static cmsHPROFILE profile_of(const ColorSpace *space) {
    float light[256];
    for (size_t value = 0; value < COUNT_OF(light); value++)
        light[value] = (float)color_space_light(space, (double)value / 255);
    cmsToneCurve *curve = cmsBuildTabulatedToneCurveFloat(NULL, COUNT_OF(light), light);
    if (!curve)
        return NULL;
    const Primaries *given = &space->primaries;
    cmsCIExyY white = at_full_light(given->white);
    cmsCIExyYTRIPLE corners = {at_full_light(given->red), at_full_light(given->green),
                               at_full_light(given->blue)};
    cmsHPROFILE profile =
        cmsCreateRGBProfile(&white, &corners, (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return profile;
}

void decoded_to_srgb(Decoded *decoded) {
    const Buffer *bytes = &decoded->profile;
    cmsHPROFILE profile = bytes->length
                              ? cmsOpenProfileFromMem(bytes->data, (cmsUInt32Number)bytes->length)
                          : decoded->space.curve ? profile_of(&decoded->space)
                                                 : NULL;
    if (decoded->is_cmyk)
        convert_inks(profile, &decoded->image);
    else if (profile && cmsGetColorSpace(profile) == cmsSigGrayData)
        convert_grey(profile, &decoded->image);
    else if (profile)
        convert_rgb(profile, &decoded->image);
    if (profile)
        cmsCloseProfile(profile);
}
