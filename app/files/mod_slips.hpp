// Warnings of what loads, and yet is unlikely to be what its author meant.
#pragma once

#include "app/files/mod_folder.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::files {

/// A new row that nothing uses or that looks like a mistyped id, clothing that cannot be worn, and a weapon's item that
/// gives no weapon.
void find_slips(const Content& content, const Rules& rules, Problems& problems);

/// Two mods' files of one name, unless the later mod says that it comes after the other.
void find_clashing_files(const Content& content, Problems& problems);

}  // namespace gabion::files
