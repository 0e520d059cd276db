/* GPano metadata: whatever is read is a part of the sphere that the projection can take. */
#include "pano/gpano.h"

#include <assert.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer xmp = {0};
    Coverage coverage = WHOLE_SPHERE;
    Error error;
    buffer_append(&xmp, data, size);
    gpano_read(&xmp, &coverage, &error);
    assert(coverage.width >= LEAST_COVERAGE && coverage.width <= 360);
    assert(coverage.height >= LEAST_COVERAGE && coverage.height <= 180);
    assert(fabs(coverage.east) <= 180 && fabs(coverage.north) < 90);
    buffer_free(&xmp);
    return 0;
}
