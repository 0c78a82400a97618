// A model's TOML file. docs/models.md describes it.
#pragma once

#include "app/files/mod_folder.hpp"
#include "render/art.hpp"

namespace gabion::files {

/// Every model in use. One whose file is faulty is given no solids, and its fault is added to `problems`.
[[nodiscard]] std::map<std::string, render::ModelDef> read_models(const Content& content, Problems& problems);

}  // namespace gabion::files
