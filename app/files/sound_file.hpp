// Reads WAV, Ogg Vorbis and FLAC files.
#pragma once

#include "app/files/disk.hpp"
#include "sim/rules/recording.hpp"

namespace gabion::files {

[[nodiscard]] Result<Recording> read_sound(const Path& path);

}  // namespace gabion::files
