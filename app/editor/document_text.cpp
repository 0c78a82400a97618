// Writing a document. The library's own layout is alphabetical and buries the map, so only its values are used.
#include <set>
#include <sstream>

#include <fmt/ranges.h>
#include <utf8cpp/utf8.h>

#include "app/editor/document.hpp"
#include "app/files/scene_map.hpp"

namespace gabion::editor {
namespace {

/// Keys go in this order, and any others after them.
constexpr auto kLeadingKeys = std::to_array<std::string_view>(
    {"id",   "name",    "briefing", "do",       "kind",      "title",   "when",    "then",
     "tag",  "side",    "speaker",  "portrait", "units",     "from",    "to",      "at",
     "in",   "text",    "legend",   "areas",    "garrison",  "unit",    "vehicle", "item",
     "wave", "outpost", "army",     "lesson",   "objective", "trigger", "order"});

std::vector<std::pair<std::string_view, const toml::node*>> in_order(const toml::table& table) {
    std::vector<std::pair<std::string_view, const toml::node*>> entries;
    for (const auto& [key, value] : table) entries.emplace_back(key.str(), &value);
    const auto rank = [](std::string_view key) { return std::find(kLeadingKeys.begin(), kLeadingKeys.end(), key); };
    std::stable_sort(entries.begin(), entries.end(),
                     [&](const auto& a, const auto& b) { return rank(a.first) < rank(b.first); });
    return entries;
}

std::string by_library(const toml::node& value) {
    std::ostringstream text;
    text << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return text.str();
}

std::string key_text(std::string_view key) {
    constexpr std::string_view kBare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const bool is_bare = !key.empty() && key.find_first_not_of(kBare) == std::string_view::npos;
    return is_bare ? std::string(key) : by_library(toml::value<std::string>(std::string(key)));
}

/// Text of several lines is written as such, and a list of tables has one to a line.
std::string key_line(std::string_view key, const toml::node& value) {
    const std::string text = value.value_exact<std::string>().value_or("");
    const auto is_plain = [](std::string_view line) {
        return line == printable(line) && line.find("'''") == std::string_view::npos;
    };
    const std::vector<std::string_view> lines = split(text, '\n');
    if (lines.size() > 1 && std::all_of(lines.begin(), lines.end(), is_plain) && !text.ends_with('\''))
        return fmt::format("{} = '''\n{}'''\n", key_text(key), text);
    if (!value.is_array_of_tables() || value.as_array()->size() == 1)
        return fmt::format("{} = {}\n", key_text(key), value_text(value));
    std::string items;
    for (const toml::node& item : *value.as_array()) items += fmt::format("  {},\n", value_text(item));
    return fmt::format("{} = [\n{}]\n", key_text(key), items);
}

std::string section_text(std::string_view header, const toml::table& table) {
    std::string text = fmt::format("\n{}\n", header);
    for (const auto& [key, value] : in_order(table)) text += key_line(key, *value);
    return text;
}

/// Letters that every editor shows and that no normalisation changes: ASCII, accented Latin, and then Chinese.
char32_t next_letter(char32_t letter) {
    if (letter == U'~') return U'\u00c0';
    if (letter == U'\u024f') return U'\u4e00';
    if (letter == U'\u9fa5') return U'\U00020000';
    return letter + 1;
}

/// Gives a letter to each entry that is in use and has none: the first of its structure's name, if that is free.
std::vector<std::string> assign_letters(const Document& document) {
    std::vector<bool> is_used(document.legend.size());
    for (const std::uint16_t entry : document.drawing.cells) is_used[entry] = true;
    std::set<std::string> taken{"'", "\"", "\\"};
    std::vector<std::string> letters;
    for (const LegendEntry& entry : document.legend) taken.insert(letters.emplace_back(entry.letter));
    char32_t next = U'!';
    for (std::size_t each = 0; each < letters.size(); ++each) {
        if (!letters[each].empty() || !is_used[each]) continue;
        letters[each] = shortened(document.legend[each].keys["structure"].value_or(std::string()), 1);
        while (letters[each].empty() || !taken.insert(letters[each]).second) {
            letters[each].clear();
            utf8::append(std::exchange(next, next_letter(next)), std::back_inserter(letters[each]));
        }
    }
    return letters;
}

template <class Cell, class LetterOf>
std::string drawing_line(std::string_view key, const Grid<Cell>& grid, LetterOf letter_of) {
    std::string text;
    for (const TilePos tile : grid.bounds()) {
        text += letter_of(grid[tile]);
        if (tile.x + 1 == grid.width) text += '\n';
    }
    return '\n' + key_line(key, toml::value<std::string>(std::move(text)));
}

std::string map_text(const Document& document) {
    const std::vector<std::string> letters = assign_letters(document);
    std::string text = drawing_line("map", document.drawing,
                                    [&](std::uint16_t entry) -> const std::string& { return letters[entry]; });
    const std::vector<std::uint8_t>& heights = document.heights.cells;
    if (std::count(heights.begin(), heights.end(), scenario::kSceneGrade) < std::ssize(heights))
        text += drawing_line("heights", document.heights, [](std::uint8_t level) {
            return level == scenario::kSceneGrade ? '.' : files::kHeightLetters[level];
        });
    toml::table legend;
    for (std::size_t each = 0; each < letters.size(); ++each) {
        if (!letters[each].empty() && (each > 0 || !document.legend[each].keys.empty()))
            legend.insert(letters[each], document.legend[each].keys);
    }
    return text + section_text("[legend]", legend);
}

}  // namespace

std::string value_text(const toml::node& value) {
    std::vector<std::string> parts;
    if (const toml::table* table = value.as_table()) {
        for (const auto& [key, each] : in_order(*table))
            parts.push_back(fmt::format("{} = {}", key_text(key), value_text(*each)));
        return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
    }
    if (const toml::array* list = value.as_array()) {
        for (const toml::node& each : *list) parts.push_back(value_text(each));
        return fmt::format("[{}]", fmt::join(parts, ", "));
    }
    // The shortest text that reads back as the same number.
    return value.is_floating_point() ? fmt::format("{}", value.value_or(0.0)) : by_library(value);
}

std::string document_text(const Document& document) {
    constexpr std::array<std::string_view, 3> kShortLists{"unit", "vehicle", "item"};
    std::string plain;
    std::string sections;
    for (const auto& [key, value] : in_order(document.keys)) {
        const bool is_short = std::count(kShortLists.begin(), kShortLists.end(), key) > 0;
        if (value->is_table() && (key == "legend" || key == "areas" || key == "reinforcements")) {
            sections += section_text(fmt::format("[{}]", key), *value->as_table());
        } else if (value->is_array_of_tables() && !is_short) {
            for (const toml::node& each : *value->as_array())
                sections += section_text(fmt::format("[[{}]]", key_text(key)), *each.as_table());
        } else if (!value->is_array() || !value->as_array()->empty()) {
            plain += key_line(key, *value);
        }
    }
    return plain + (document.is_drawn() ? map_text(document) : "") + sections;
}

}  // namespace gabion::editor
