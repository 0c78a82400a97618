// Whatever is stored, sent or hashed is little-endian.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>

namespace gabion {

constexpr bool kIsLittleEndian = std::endian::native == std::endian::little;

/// Turns `size` bytes of `Word`s from the machine's order to little-endian, or back.
template <class Word>
void swap_if_big_endian([[maybe_unused]] void* words, [[maybe_unused]] std::size_t size) {
    if constexpr (!kIsLittleEndian) {
        auto* bytes = static_cast<unsigned char*>(words);
        for (std::size_t at = 0; at < size; at += sizeof(Word)) std::reverse(bytes + at, bytes + at + sizeof(Word));
    }
}

}  // namespace gabion
