// The files that a game writes. None ever replaces a file of another kind.
#pragma once

#include "app/files/disk.hpp"

namespace gabion::files {

enum class OutputKind : std::uint8_t { save, replay, picture, invite, zip };

/// Whether that kind of file may be written there: the path is free, or holds an empty file or one of the same kind. An
/// empty path is no file, and passes.
[[nodiscard]] Status check_output(const Path& path, OutputKind kind);
[[nodiscard]] Status write_output(const Path& path, OutputKind kind, std::string_view bytes);

}  // namespace gabion::files
