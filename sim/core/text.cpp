#include "sim/core/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <utf8cpp/utf8.h>

namespace gabion {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t swapped = diagonal + (letter == b[i] ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({swapped, row[i] + 1, diagonal + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r\n";
    constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
    while (!text.empty()) {
        if (kBlanks.find(text.front()) != std::string_view::npos)
            text.remove_prefix(1);
        else if (kBlanks.find(text.back()) != std::string_view::npos)
            text.remove_suffix(1);
        else if (text.starts_with(kNoBreakSpace))
            text.remove_prefix(2);
        else if (text.ends_with(kNoBreakSpace))
            text.remove_suffix(2);
        else
            break;
    }
    return text;
}

std::string lowered(std::string_view text) {
    std::string out(text);
    for (char& letter : out) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return out;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string joined(std::span<const std::string_view> parts, std::string_view separator) {
    std::string out;
    for (std::size_t i = 0; i < parts.size(); ++i) out += fmt::format("{}{}", i == 0 ? "" : separator, parts[i]);
    return out;
}

std::string hex(std::uint64_t value) {
    std::string out(16, '0');
    for (auto digit = out.rbegin(); digit != out.rend(); ++digit, value >>= 4U)
        *digit = "0123456789abcdef"[value & 15U];
    return out;
}

std::string printable(std::string_view text) {
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid), '?');
    std::string out;
    for (auto next = valid.begin(); next != valid.end();) {
        const char32_t letter = utf8::unchecked::next(next);
        const bool is_control = letter < 0x20 || (letter >= 0x7f && letter < 0xa0);
        utf8::unchecked::append(is_control ? U'?' : letter, std::back_inserter(out));
    }
    return out;
}

std::string player_text(std::string_view text, std::size_t bytes) {
    std::u32string letters = utf8::utf8to32(printable(trimmed(text)));
    std::erase_if(letters, [](char32_t letter) {
        return letter == 0x61c || letter == 0x200e || letter == 0x200f || (letter >= 0x2028 && letter <= 0x202e) ||
               (letter >= 0x2066 && letter <= 0x2069);
    });
    return std::string(trimmed(shortened(utf8::utf32to8(letters), bytes)));
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    return fmt::format("\"{}{}", printable(text.substr(0, kLongest)), text.size() > kLongest ? "...\"" : "\"");
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> choices) {
    constexpr std::size_t kLongestWord = 64;
    constexpr std::size_t kMostChoices = 500;
    if (word.size() > kLongestWord) return {};
    std::size_t least = word.size() / 3 + 2;
    std::string_view nearest;
    for (const std::string_view choice : choices.first(std::min(choices.size(), kMostChoices))) {
        const std::size_t distance = edit_distance(word, choice);
        if (distance < least) {
            least = distance;
            nearest = choice;
        }
    }
    return nearest.empty() ? std::string() : fmt::format("; did you mean {}?", in_quotes(nearest));
}

std::string printable_lines(std::string_view text) {
    std::string lines;
    for (const std::string_view line : split(trimmed(text), '\n')) {
        std::string spaced(trimmed(line));
        std::replace(spaced.begin(), spaced.end(), '\t', ' ');
        lines += printable(spaced) + '\n';
    }
    if (!lines.empty()) lines.pop_back();
    return lines;
}

std::string shortened(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xc0) == 0x80) --bytes;
    return std::string(text.substr(0, bytes));
}

std::optional<bool> yes_or_no(std::string_view word) {
    constexpr std::array<std::string_view, 8> kYes{"yes", "y", "true", "1", "wahr", "vrai", "verdadero", "vero"};
    constexpr std::array<std::string_view, 7> kNo{"no", "n", "false", "0", "falsch", "faux", "falso"};
    const std::string plain = lowered(word);
    if (std::find(kYes.begin(), kYes.end(), plain) != kYes.end()) return true;
    return std::find(kNo.begin(), kNo.end(), plain) != kNo.end() ? std::optional(false) : std::nullopt;
}

}  // namespace gabion
