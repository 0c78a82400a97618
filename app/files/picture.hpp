// Writes a picture as a PNG.
#pragma once

#include <span>

#include "app/files/disk.hpp"

namespace gabion::files {

/// `pixels` are rows from the top, with `channels` bytes to a pixel.
[[nodiscard]] Status write_png(const Path& path, const std::uint8_t* pixels, std::int32_t width, std::int32_t height,
                               std::int32_t channels);

}  // namespace gabion::files
