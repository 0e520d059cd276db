#include "base/digest.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <nettle/version.h>

Digest digest_of(const void *bytes, size_t length) {
    struct sha256_ctx state;
    uint8_t sum[SHA256_DIGEST_SIZE];
    sha256_init(&state);
    if (length > 0)
        sha256_update(&state, length, bytes);
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&state, sum);
#else
    sha256_digest(&state, sizeof sum, sum);
#endif
    Digest digest = {{0}};
    base16_encode_update(digest.hex, sizeof digest.hex / 2, sum);
    return digest;
}
