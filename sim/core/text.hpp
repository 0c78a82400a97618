// Text handling that is the same in every locale.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace gabion {

[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Lowers ASCII letters only.
[[nodiscard]] std::string lowered(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::string joined(std::span<const std::string_view> parts, std::string_view separator);
[[nodiscard]] std::string hex(std::uint64_t value);

/// The text as valid UTF-8 with no control characters, so that it is safe on a terminal.
[[nodiscard]] std::string printable(std::string_view text);
/// The same for text of several lines, which keeps its line breaks and loses the space round them.
[[nodiscard]] std::string printable_lines(std::string_view text);
/// At most that many bytes of UTF-8, cut between letters.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t bytes);
/// A name or a line of chat as others are shown it: printable, trimmed, at most that many bytes, and with none of the
/// marks that turn the direction of the text after them.
[[nodiscard]] std::string player_text(std::string_view text, std::size_t bytes);

/// A printable, shortened copy in quotation marks, for messages.
[[nodiscard]] std::string in_quotes(std::string_view text);
/// `; did you mean "x"?` for the nearest of the choices, or nothing if none is near.
[[nodiscard]] std::string did_you_mean(std::string_view word, std::span<const std::string_view> choices);

/// Yes, true or 1, or their opposites, also as a German, French, Spanish or Italian spreadsheet writes them.
[[nodiscard]] std::optional<bool> yes_or_no(std::string_view word);

}  // namespace gabion
