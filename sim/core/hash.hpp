// XXH3, the one hash of checksums, fingerprints and file checks.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sim/core/byte_order.hpp"

namespace gabion {

[[nodiscard]] std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// The same for `size` bytes of `Word`s, as a little-endian machine holds them.
template <class Word>
[[nodiscard]] std::uint64_t hash_words(const void* words, std::size_t size, std::uint64_t seed = 0) {
    const std::string_view bytes(static_cast<const char*>(words), size);
    if constexpr (kIsLittleEndian) return hash_bytes(bytes, seed);
    std::string swapped(bytes);
    swap_if_big_endian<Word>(swapped.data(), size);
    return hash_bytes(swapped, seed);
}

}  // namespace gabion
