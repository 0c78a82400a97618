// Reads and writes PNG files.
#pragma once

#include "app/files/disk.hpp"
#include "sim/core/grid.hpp"

namespace gabion::files {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";

/// Red, green, blue and alpha.
using Rgba = std::array<std::uint8_t, 4>;

/// Brightness from 0 to 65,535, as stored: no gamma is applied.
[[nodiscard]] Result<Grid<std::uint16_t>> read_heightmap(const Path& path);
[[nodiscard]] Result<Grid<Rgba>> read_sprite(const Path& path);
/// A PNG that is already in memory. The error is only the cause.
[[nodiscard]] Result<Grid<Rgba>> decode_picture(std::string_view bytes, std::uint32_t longest_side);
/// `pixels` are rows from the top, with `channels` bytes to a pixel.
[[nodiscard]] Status write_png(const Path& path, const std::uint8_t* pixels, std::int32_t width, std::int32_t height,
                               std::int32_t channels);

}  // namespace gabion::files
