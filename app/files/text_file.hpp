// Text from files and from the keyboard. It is UTF-8, and its accents are composed.
#pragma once

#include "app/files/disk.hpp"
#include "sim/rules/problem.hpp"

namespace gabion::files {

/// In Unicode's form NFC, so that a word is the same bytes however it was typed. Text that is not UTF-8 is unchanged.
[[nodiscard]] std::string composed(std::string_view text);
/// Takes UTF-8, with or without a byte-order mark. `name` is what to call the file in a problem.
[[nodiscard]] tl::expected<std::string, Problem> decode_text(std::string_view bytes, const std::string& name);
[[nodiscard]] Result<std::string> read_text(const Path& path, std::size_t largest);
/// The file's first line, which must not be empty. An empty path gives no password.
[[nodiscard]] Result<std::string> read_password(const Path& path);

}  // namespace gabion::files
