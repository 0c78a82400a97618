#include "sim/core/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace gabion {

std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace gabion
