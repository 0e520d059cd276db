/* A file of pins, as CSV or GeoJSON: whatever is read lies on the globe, and has a label. */
#include "options/pin_files.h"

#include <assert.h>
#include <math.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error;
    const char *text = arena_copy(&arena, (const char *)data, size);
    PinList list = {&arena, arena_alloc(&arena, MAX_PINS, sizeof(Place))};
    (*text == '{' ? pins_read_geojson : pins_read_csv)(&list, "pins", text, &error);
    assert(list.count <= MAX_PINS);
    for (const Place *pin = list.pins; pin < list.pins + list.count; pin++) {
        assert(fabs(pin->at.latitude) <= 90 && isfinite(pin->at.longitude));
        assert(*pin->text);
    }
    arena_free(&arena);
    return 0;
}
