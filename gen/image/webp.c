#include "image/formats.h"

#include <string.h>
#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>

static void read_chunk(const WebPAnimDecoder *decoder, const char *name, Buffer *out) {
    WebPChunkIterator found;
    if (WebPDemuxGetChunk(WebPAnimDecoderGetDemuxer(decoder), name, 1, &found))
        buffer_append(out, found.chunk.bytes, found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
}

/* The animation decoder reads a still picture too; of an animation we take the first frame. */
bool webp_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error) {
    int width = 0, height = 0, timestamp = 0;
    if (WebPGetInfo(bytes, length, &width, &height) &&
        !image_init(&out->image, width, height, 4, error))
        return false;
    WebPData data = {bytes, length};
    WebPAnimDecoder *decoder = out->image.pixels ? WebPAnimDecoderNew(&data, NULL) : NULL;
    WebPAnimInfo info;
    uint8_t *frame = NULL;
    bool ok = decoder && WebPAnimDecoderGetInfo(decoder, &info) &&
              (int)info.canvas_width == width && (int)info.canvas_height == height &&
              WebPAnimDecoderGetNext(decoder, &frame, &timestamp);
    if (ok) {
        memcpy(out->image.pixels, frame, (size_t)width * (size_t)height * 4);
        read_chunk(decoder, "ICCP", &out->profile);
        read_chunk(decoder, "XMP ", &out->xmp);
        read_chunk(decoder, "EXIF", &out->exif);
    }
    WebPAnimDecoderDelete(decoder);
    return ok || FAIL(error, "cannot read the WebP: the file is truncated or damaged");
}

static int on_write(const uint8_t *bytes, size_t length, const WebPPicture *picture) {
    buffer_append(picture->custom_ptr, bytes, length);
    return 1;
}

bool webp_encode(const Image *image, Encoding encoding, Buffer *out, Error *error) {
    if (image->width > WEBP_MAX_DIMENSION || image->height > WEBP_MAX_DIMENSION)
        return FAIL(error, "WebP holds at most %d px a side", WEBP_MAX_DIMENSION);
    size_t start = out->length;
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        return FAIL(error, "the installed libwebp does not match this build");
    config.lossless = encoding.quality == 100;
    config.quality = config.lossless ? 75 : (float)encoding.quality;
    if (encoding.is_hasty)
        config.method = 2;
    if (encoding.is_patchwork)
        config.filter_strength = 0;
    config.thread_level = encoding.has_two_jobs;
    picture.use_argb = config.lossless;
    picture.width = image->width;
    picture.height = image->height;
    picture.writer = on_write;
    picture.custom_ptr = out;
    bool ok = (image->channels == 4 ? WebPPictureImportRGBA : WebPPictureImportRGB)(
                  &picture, image->pixels, image->width * image->channels) &&
              WebPEncode(&config, &picture);
    bool is_too_big = picture.error_code == VP8_ENC_ERROR_PARTITION0_OVERFLOW;
    WebPPictureFree(&picture);
    /* A thread that cannot start only costs time. */
    if (!ok && encoding.has_two_jobs) {
        encoding.has_two_jobs = false;
        buffer_truncate(out, start);
        return webp_encode(image, encoding, out, error);
    }
    return ok || FAIL(error, "cannot make a WebP: %s",
                      is_too_big ? "the picture is too large; try --format jpeg" : "out of memory");
}
