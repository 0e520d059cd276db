/* How a picture is to be written. */
#ifndef LITCUBE_IMAGE_ENCODING_H
#define LITCUBE_IMAGE_ENCODING_H

#include <stdbool.h>

typedef enum { FORMAT_WEBP, FORMAT_JPEG, FORMAT_PNG } ImageFormat;

typedef struct {
    ImageFormat format;
    int quality;       /* 1 to 100; at 100 WebP is lossless */
    bool is_hasty;     /* much faster, for a few percent more bytes */
    bool is_patchwork; /* of unrelated pieces, which must not be smoothed into each other */
    bool has_two_jobs; /* a second thread may help, which changes no byte */
} Encoding;

#endif
