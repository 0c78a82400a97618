#include "app/files/toml_reader.hpp"

#include <sstream>

#include <fmt/format.h>

namespace gabion::files {

namespace {

/// The length of the comment or quoted string that starts the text, or 1 if none does.
std::size_t token_length(std::string_view text) {
    const char quote = text.front();
    if (quote == '#') return std::min(text.find('\n'), text.size());
    if (quote != '"' && quote != '\'') return 1;
    const std::string fence(text.starts_with(std::string(3, quote)) ? 3 : 1, quote);
    std::size_t end = fence.size();
    while (end < text.size() && !text.substr(end).starts_with(fence)) end += quote == '"' && text[end] == '\\' ? 2 : 1;
    end = std::min(end, text.size());
    // A string of several lines may end in quotation marks of its own.
    return std::min(fence.size() == 1 ? end + 1 : text.find_first_not_of(quote, end), text.size());
}

}  // namespace

tl::expected<std::string, Problem> decode_toml(std::string_view bytes, const std::string& name) {
    auto text = decode_text(bytes, name);
    if (!text) return text;
    std::size_t items = 0;
    std::size_t brackets = 0;
    std::size_t dots = 0;
    for (std::size_t at = 0; at < text->size(); at += token_length(std::string_view(*text).substr(at))) {
        const char mark = (*text)[at];
        if (std::string_view(".,=[]{}\n").find(mark) == std::string_view::npos) continue;
        dots = mark == '.' ? dots + 1 : 0;
        if (mark == '[' || mark == '{') ++brackets;
        if (mark == ']' || mark == '}') brackets -= std::min<std::size_t>(brackets, 1);
        if (mark != ']' && mark != '}' && mark != '\n') ++items;
        if (items <= kMostTomlItems && brackets <= kDeepestToml && dots < kDeepestToml) continue;
        const auto line = 1 + std::count(text->begin(), text->begin() + static_cast<std::ptrdiff_t>(at), '\n');
        return tl::unexpected(
            Problem{name, static_cast<std::int32_t>(line), "",
                    items > kMostTomlItems
                        ? fmt::format("the file passes the limit of {} keys and values", kMostTomlItems)
                        : fmt::format("brackets or the dots of a key go deeper than the limit of {}", kDeepestToml)});
    }
    return text;
}

void TomlValue::refuse(std::string_view expected) const {
    std::ostringstream written;
    node.visit([&](const auto& value) { written << value; });
    throw TomlFault(node, fmt::format("{}: expected {}, found {}", printable(key), expected,
                                      node.is_table() ? "a table" : printable(written.str().substr(0, 60))));
}

std::string TomlValue::text(std::size_t longest) const {
    if (!node.is_string()) refuse("text in quotation marks");
    if (node.as_string()->get().size() > longest) refuse(fmt::format("text within the limit of {} bytes", longest));
    return node.as_string()->get();
}

bool TomlValue::flag() const {
    if (!node.is_boolean()) refuse("true or false");
    return node.as_boolean()->get();
}

std::int64_t TomlValue::integer(std::int64_t least, std::int64_t most) const {
    const std::optional<std::int64_t> value = node.is_number() ? node.value<std::int64_t>() : std::nullopt;
    if (!value || *value < least || *value > most) refuse(fmt::format("a whole number from {} to {}", least, most));
    return *value;
}

Decimal TomlValue::number(std::int64_t least, std::int64_t most) const {
    // The shortest text that gives this double is the decimal that was written.
    const std::optional<double> read = node.is_number() ? node.value<double>() : std::nullopt;
    const std::optional<Decimal> value = read ? Decimal::parse(fmt::format("{}", *read)) : std::nullopt;
    if (!value || value->millionths < least * Decimal::kScale || value->millionths > most * Decimal::kScale)
        refuse(fmt::format("a number from {} to {}", least, most));
    return *value;
}

TilePos TomlValue::tile() const {
    constexpr std::int64_t kFarthest = 1'000'000;
    const std::vector<TomlValue> pair = items();
    if (pair.size() != 2) refuse("a tile as [x, y]");
    return {static_cast<std::int32_t>(pair[0].integer(-kFarthest, kFarthest)),
            static_cast<std::int32_t>(pair[1].integer(-kFarthest, kFarthest))};
}

std::vector<TomlValue> TomlValue::items() const {
    if (!node.is_array()) return {*this};
    std::vector<TomlValue> all;
    for (const toml::node& item : *node.as_array()) all.push_back({item, key});
    return all;
}

std::vector<TomlValue> TomlValue::entries() const {
    if (!node.is_table()) refuse("a table");
    std::vector<TomlValue> all;
    for (const auto& [name, value] : *node.as_table()) all.push_back({value, std::string(name.str())});
    return all;
}

std::size_t TomlValue::one_of(std::span<const std::string_view> choices) const {
    const auto found = std::find(choices.begin(), choices.end(), lowered(trimmed(text())));
    if (found == choices.end()) refuse("one of " + joined(choices, ", "));
    return static_cast<std::size_t>(found - choices.begin());
}

TomlReader::TomlReader(const TomlValue& table) : table_(table.node.as_table()), name_(printable(table.key)) {
    if (table_ == nullptr) table.refuse("a table");
}

std::optional<TomlValue> TomlReader::find(const std::string& key) {
    asked_.push_back(key);
    const toml::node* node = table_->get(key);
    return node != nullptr ? std::optional(TomlValue{*node, key}) : std::nullopt;
}

TomlValue TomlReader::need(const std::string& key) {
    if (const auto value = find(key)) return *value;
    throw TomlFault(*table_, fmt::format("this {} needs the key {}", name_, in_quotes(key)));
}

std::vector<TomlValue> TomlReader::each(const std::string& key) {
    const auto list = find(key);
    return list ? list->items() : std::vector<TomlValue>();
}

std::vector<TomlFault> TomlReader::other_keys() const {
    constexpr std::size_t kMostListed = 100;
    std::vector<TomlFault> faults;
    const std::vector<std::string_view> known(asked_.begin(), asked_.end());
    for (const auto& [key, value] : *table_) {
        if (std::find(known.begin(), known.end(), key.str()) != known.end()) continue;
        faults.emplace_back(value, fmt::format("this {} takes no key {}{}", name_, in_quotes(key.str()),
                                               did_you_mean(key.str(), known)));
        if (faults.size() == kMostListed) break;
    }
    return faults;
}

void TomlReader::refuse_other_keys() const {
    if (const std::vector<TomlFault> faults = other_keys(); !faults.empty()) throw TomlFault(faults.front());
}

}  // namespace gabion::files
