/* A PLY file, as text or binary. */
#include "model_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_model_file("m.ply", data, size, NULL);
}
