#include "base/digest.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>

Digest digest_of(const void *bytes, size_t length) {
    struct sha256_ctx state;
    uint8_t sum[16];
    sha256_init(&state);
    if (length > 0)
        sha256_update(&state, length, bytes);
    sha256_digest(&state, sizeof sum, sum);
    Digest digest = {{0}};
    base16_encode_update(digest.hex, sizeof sum, sum);
    return digest;
}
