/* A glTF or GLB file, at rest or posed. */
#include "model_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_model_file("m.gltf", data, size, size % 5 == 0 ? "1@0.5" : NULL);
}
