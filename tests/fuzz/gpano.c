/* GPano metadata: whatever is read is a part of the sphere that the projection can take. */
#include "pano/gpano.h"

#include <assert.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer xmp = {0};
    Gpano gpano;
    Error error;
    buffer_append(&xmp, data, size);
    gpano_read(&xmp, 1536, 512, &gpano, &error);
    Coverage coverage = gpano.coverage.width > 0 ? gpano.coverage : WHOLE_SPHERE;
    assert(fabs(gpano.tilt.pitch) <= 90 && fabs(gpano.tilt.roll) <= 180);
    assert(coverage.width >= LEAST_COVERAGE && coverage.width <= 360);
    assert(coverage.height >= LEAST_COVERAGE && coverage.height <= 180);
    assert(fabs(coverage.east) <= 180 && fabs(coverage.north) < 90);
    buffer_free(&xmp);
    return 0;
}
