// What saves and replays share: the header and the compression. docs/formats.md has the layout.
#pragma once

#include "sim/persist/codec.hpp"

namespace gabion::persist {

enum class FileKind : std::uint8_t { save, replay, other };

struct Header {
    static constexpr std::size_t kSize = 24;
    FileKind kind = FileKind::other;
    std::uint32_t format = 0;
    std::uint32_t rules = 0;
};

/// The latest release that has those rules, and so can re-simulate their replays. They must have passed `read_header`.
[[nodiscard]] std::string_view release_with_rules(std::uint32_t rules);

/// Judges by the first bytes, however few there are.
[[nodiscard]] FileKind kind_of(std::string_view bytes);
[[nodiscard]] std::string write_header(const Header& header);
/// The header that this version writes.
[[nodiscard]] Header current_header(FileKind kind);
/// Refuses another kind of file, a damaged header and a newer version.
[[nodiscard]] Result<Header> read_header(std::string_view bytes, FileKind expected);

/// Nothing unpacks to more than this.
constexpr std::size_t kLargestUnpacked = std::size_t{256} << 20U;

/// Whatever is also in `known` costs next to nothing. The same must then be given to unpack it.
[[nodiscard]] std::string compress(std::string_view bytes, std::string_view known = {});
[[nodiscard]] Result<std::string> decompress(std::string_view packed, std::string_view known = {});

template <class T>
void put_integer(std::string& bytes, T value) {
    for (std::size_t i = 0; i < sizeof value; ++i) bytes += static_cast<char>(value >> (8 * i));
}

/// `bytes` must hold the whole integer.
template <class T>
T get_integer(std::string_view bytes, std::size_t at) {
    T value = 0;
    for (std::size_t i = 0; i < sizeof value; ++i)
        value |= static_cast<T>(static_cast<T>(static_cast<unsigned char>(bytes[at + i])) << (8 * i));
    return value;
}

}  // namespace gabion::persist
