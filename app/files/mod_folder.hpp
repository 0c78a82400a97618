// What a mod's folder holds. Every file in it is either put to a use here, or named in a problem.
#pragma once

#include <map>

#include "app/files/disk.hpp"
#include "sim/rules/problem.hpp"

namespace gabion::files {

/// By id: a file's name in lower case, without its extension.
using FilesById = std::map<std::string, Path>;

struct ModFolder {
    /// As it was named.
    Path folder;
    /// Empty if it has none.
    Path manifest{};
    FilesById tables{};
    FilesById scenarios{};
    FilesById campaigns{};
    FilesById events{};
    FilesById models{};
    FilesById sprites{};
    FilesById sounds{};
    Problems problems{};
};

/// The base game's folder, then the mods in load order.
using Content = std::vector<ModFolder>;

/// Lists the files without reading them. A folder that only wraps a mod, as an unpacked archive's does, stands for it.
[[nodiscard]] ModFolder list_mod(const Path& folder);
[[nodiscard]] std::vector<std::string_view> ids_of(const FilesById& files);
/// The files of one kind in all the folders. A later mod's replaces an earlier one's of the same id.
[[nodiscard]] FilesById files_in_use(const Content& content, FilesById ModFolder::* kind);

}  // namespace gabion::files
