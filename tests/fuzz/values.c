/* Colours, numbers and angles: whatever is read prints as text that reads the same again. */
#include "base/color.h"
#include "base/number.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    Color color, again;
    if (color_parse(text, &color)) {
        assert(color_parse(color_text(color).text, &again));
        assert(memcmp(&color, &again, sizeof color) == 0);
    }
    const char *cursor = text;
    double degrees = 0;
    if (angle_scan(&cursor, &degrees) && fabs(degrees) < 1e9)
        assert(fabs(strtod(NUM(degrees), NULL) - degrees) <= 1e-5);
    free(text);
    return 0;
}
