/* The validator, with the input as both a page and the style sheet that it may name. */
#include "validate/validate.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {BUNDLE_PAGE, "a.css"};
    Bundle bundle = {0};
    Error error;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Buffer content = {0};
        buffer_append(&content, data, size);
        bundle_add(&bundle, names[i], &content);
    }
    validate_bundle(&bundle, "/assets", &error);
    bundle_free(&bundle);
    return 0;
}
