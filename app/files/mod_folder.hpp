// What a mod's folder holds. Every file in it is either put to a use here, or named in a problem.
#pragma once

#include <map>
#include <set>

#include "app/files/disk.hpp"
#include "app/files/manifest.hpp"
#include "sim/rules/problem.hpp"

namespace gabion::files {

/// By id: a file's name in lower case, without its extension.
using FilesById = std::map<std::string, Path>;

struct ModFolder {
    /// As it was named.
    Path folder;
    /// Where its files are: the same, or a folder that it wraps.
    Path root{};
    Manifest about{};
    /// Each is empty if it has none.
    Path manifest{};
    Path picture{};
    /// Its readme, licence and the like.
    std::vector<Path> papers{};
    /// The ids of those that it asks to come after, directly or through others. It is set once the mods are in order.
    std::set<std::string> follows{};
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

/// Without a zip's ending.
[[nodiscard]] std::string folder_name(const Path& folder);
/// Lists the files of a folder or a zip, and reads only the manifest. A folder that only wraps a mod stands for it.
[[nodiscard]] ModFolder list_mod(const Path& folder);
/// The kinds of file that have a folder each.
struct Subfolder {
    std::string_view name;
    FilesById ModFolder::* files;
    /// With a space after each.
    std::string_view extensions;
    /// It changes only what is seen and heard.
    bool is_art = false;
};

constexpr std::array<Subfolder, 6> kSubfolders{{{"scenarios", &ModFolder::scenarios, ".toml "},
                                                {"campaigns", &ModFolder::campaigns, ".toml "},
                                                {"events", &ModFolder::events, ".toml "},
                                                {"models", &ModFolder::models, ".toml .glb ", true},
                                                {"sprites", &ModFolder::sprites, ".png ", true},
                                                {"sounds", &ModFolder::sounds, ".wav .ogg .flac ", true}}};

[[nodiscard]] std::vector<std::string_view> ids_of(const FilesById& files);
/// The files of one kind in all the folders. A later mod's replaces an earlier one's of the same id.
[[nodiscard]] FilesById files_in_use(const Content& content, FilesById ModFolder::* kind);

}  // namespace gabion::files
