/* An OBJ file and, after an @, its MTL. */
#include "model_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_model_file("m.obj", data, size, NULL);
}
