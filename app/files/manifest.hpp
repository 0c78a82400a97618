// What a mod's `mod.toml` says of it. docs/modding.md lists the keys.
#pragma once

#include <string>
#include <vector>

#include "app/files/disk.hpp"
#include "sim/rules/problem.hpp"

namespace gabion::files {

class TomlReader;

/// Such as `>= 1.2`. With an empty relation, any version will do.
struct VersionBound {
    std::string relation{};
    std::string version{};

    /// Versions are compared number by number, so 1.10 is later than 1.9, and 1.2 is 1.2.0.
    [[nodiscard]] bool admits(std::string_view other) const;
};

/// Such as `other >= 1.2`.
struct Dependency {
    /// In lower case: a mod's id, or the name of its folder, or its `name`.
    std::string mod;
    VersionBound bound{};
    std::int32_t line = 0;

    [[nodiscard]] std::string text() const;
};

struct Manifest {
    /// With none written, it is made from the folder's name.
    std::string id{};
    bool has_own_id = false;
    std::string name{};
    std::string version{};
    std::string description{};
    std::string author{};
    std::string url{};
    std::string license{};
    std::vector<Dependency> requires_mods{};
    /// Those that load first if they are enabled at all.
    std::vector<Dependency> after{};
    std::vector<Dependency> conflicts{};
};

/// An id made from any name: its ASCII letters in lower case, and a hyphen for whatever a file's name could not hold.
[[nodiscard]] std::string id_from(std::string_view name);

/// `text` is the file's, from which a version that is written as a number is taken digit for digit.
void read_manifest_keys(TomlReader& top, std::string_view text, Manifest& manifest);
/// Changes only what the file says.
void read_manifest(const Path& path, Manifest& manifest, Problems& problems);

}  // namespace gabion::files
