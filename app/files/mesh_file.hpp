// A static model from a binary glTF file, as Blender exports it. docs/models.md says what is taken from one.
#pragma once

#include "app/files/disk.hpp"
#include "render/art.hpp"

namespace gabion::files {

/// Nothing outside the file is ever read.
[[nodiscard]] Result<render::ModelDef> read_mesh(const Path& path);

}  // namespace gabion::files
