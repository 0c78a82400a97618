#include "app/files/toml_reader.hpp"

#include <sstream>

#include <fmt/format.h>

#include "app/files/key_probe.hpp"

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

std::string explain_syntax_error(const toml::parse_error& error, std::string_view text) {
    if (text.starts_with("{\\rtf")) return "this is rich text; save it as plain text";
    const std::vector<std::string_view> lines = split(text, '\n');
    const std::string_view line = lines[std::clamp<std::size_t>(error.source().begin.line, 1, lines.size()) - 1];
    std::string_view hint;
    for (const auto& [mark, advice] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"\u00a0", ". The line has a no-break space; type a plain one"},
             {"\u2018", ". The line has a curly quotation mark; type a straight one"},
             {"\u201c", ". The line has a curly quotation mark; type a straight one"},
             {"\u201d", ". The line has a curly quotation mark; type a straight one"}}) {
        if (line.find(mark) != std::string_view::npos) hint = advice;
    }
    return fmt::format("this is not valid TOML: {}{}", error.description(), hint);
}

void TomlValue::refuse(std::string_view expected) const {
    std::ostringstream written;
    node.visit([&](const auto& value) { written << value; });
    throw TomlFault(node, fmt::format("{}: expected {}, found {}", printable(key), expected,
                                      node.is_table() ? "a table" : printable(written.str().substr(0, 60))));
}

std::size_t TomlValue::probe_row(std::string_view table, std::size_t rows) const {
    shape->rows_of.emplace(table);
    return probe->below(rows);
}

std::int64_t TomlValue::probe_number(std::int64_t least, std::int64_t most) const {
    const auto [low, high] = shape->range.value_or(std::pair(least, most));
    shape->range = {std::min(low, least), std::max(high, most)};
    return std::min(most, least + static_cast<std::int64_t>(probe->below(4)));
}

std::int64_t TomlValue::position_among(std::size_t count) const {
    const auto last = static_cast<std::int64_t>(count) - 1;
    return probe != nullptr ? std::min(last, probe_number(0, INT64_MAX)) : integer(0, last);
}

std::string TomlValue::text(std::size_t longest) const {
    if (probe != nullptr) {
        shape->is_text = true;
        // The one is a drawing, and the other a name or a version.
        return probe->below(4) == 0 ? "0" : ".";
    }
    if (!node.is_string()) refuse("text in quotation marks");
    if (node.as_string()->get().size() > longest) refuse(fmt::format("text within the limit of {} bytes", longest));
    return node.as_string()->get();
}

bool TomlValue::flag() const {
    if (probe != nullptr) {
        shape->is_flag = true;
        return probe->below(4) > 0;
    }
    if (!node.is_boolean()) refuse("true or false");
    return node.as_boolean()->get();
}

std::int64_t TomlValue::integer(std::int64_t least, std::int64_t most) const {
    if (probe != nullptr) return probe_number(least, most);
    const std::optional<std::int64_t> value = node.is_number() ? node.value<std::int64_t>() : std::nullopt;
    if (!value || *value < least || *value > most) refuse(fmt::format("a whole number from {} to {}", least, most));
    return *value;
}

Decimal TomlValue::number(std::int64_t least, std::int64_t most) const {
    if (probe != nullptr) {
        shape->has_fractions = true;
        return {probe_number(least, most) * Decimal::kScale};
    }
    // The shortest text that gives this double is the decimal that was written.
    const std::optional<double> read = node.is_number() ? node.value<double>() : std::nullopt;
    const std::optional<Decimal> value = read ? Decimal::parse(fmt::format("{}", *read)) : std::nullopt;
    if (!value || value->millionths < least * Decimal::kScale || value->millionths > most * Decimal::kScale)
        refuse(fmt::format("a number from {} to {}", least, most));
    return *value;
}

TilePos TomlValue::tile() const {
    constexpr std::int64_t kFarthest = 1'000'000;
    if (probe != nullptr) {
        shape->is_tile = true;
        return {};
    }
    const std::vector<TomlValue> pair = items();
    if (pair.size() != 2) refuse("a tile as [x, y]");
    return {static_cast<std::int32_t>(pair[0].integer(-kFarthest, kFarthest)),
            static_cast<std::int32_t>(pair[1].integer(-kFarthest, kFarthest))};
}

std::vector<TomlValue> TomlValue::items() const {
    if (probe != nullptr) {
        if (!shape->items) shape->items = std::make_unique<KeyShape>();
        return std::vector<TomlValue>(probe->below(3) == 0 ? 2 : 1,
                                      {probe->any_node(), key, probe, shape->items.get()});
    }
    if (!node.is_array()) return {*this};
    std::vector<TomlValue> all;
    for (const toml::node& item : *node.as_array()) all.push_back({item, key});
    return all;
}

std::vector<TomlValue> TomlValue::entries() const {
    if (probe != nullptr) {
        if (!shape->entries) shape->entries = std::make_unique<KeyShape>();
        return {{probe->any_node(), "0", probe, shape->entries.get()}};
    }
    if (!node.is_table()) refuse("a table");
    std::vector<TomlValue> all;
    for (const auto& [name, value] : *node.as_table()) all.push_back({value, std::string(name.str())});
    return all;
}

std::size_t TomlValue::one_of(std::span<const std::string_view> choices) const {
    if (probe != nullptr) {
        for (const std::string_view choice : choices) shape->choices.emplace(choice);
        return probe->below(choices.size());
    }
    const auto found = std::find(choices.begin(), choices.end(), lowered(trimmed(text())));
    if (found == choices.end()) refuse("one of " + joined(choices, ", "));
    return static_cast<std::size_t>(found - choices.begin());
}

TomlReader::TomlReader(const TomlValue& table)
    : table_(table.node.as_table()), name_(printable(table.key)), probe_(table.probe) {
    if (probe_ != nullptr) {
        // Where keys are alternatives, a late one is asked for only if all before it are missing.
        constexpr std::array<std::size_t, 4> kRarities{2, 3, 8, 24};
        table_ = &probe_->table;
        rarity_ = kRarities[probe_->below(kRarities.size())];
        table.shape->tables.insert(name_);
    }
    if (table_ == nullptr) table.refuse("a table");
}

TomlValue TomlReader::made_up(const std::string& key) const {
    return {probe_->any_node(), key, probe_, &probe_->tables[name_][key]};
}

std::string_view TomlReader::variant(const std::string& key, std::span<const std::string_view> names,
                                     std::string_view noun) {
    const TomlValue value = need(key);
    if (probe_ != nullptr) {
        const std::string_view name = names[value.one_of(names)];
        name_ = fmt::format("{} {}", name_, name);
        return name;
    }
    const std::string written = lowered(trimmed(value.text(kLongestTitle)));
    if (const auto found = std::ranges::find(names, written); found != names.end()) return *found;
    const std::string hint = did_you_mean(written, names);
    throw TomlFault(value.node, fmt::format("there is no {} {}{}", noun, in_quotes(written),
                                            hint.empty() ? "; expected one of " + joined(names, ", ") : hint));
}

std::optional<TomlValue> TomlReader::find(const std::string& key) {
    if (probe_ != nullptr) {
        const TomlValue value = made_up(key);
        return is_present_.try_emplace(key, probe_->below(rarity_) == 0).first->second ? std::optional(value)
                                                                                       : std::nullopt;
    }
    asked_.push_back(key);
    const toml::node* node = table_->get(key);
    return node != nullptr ? std::optional(TomlValue{*node, key}) : std::nullopt;
}

TomlValue TomlReader::need(const std::string& key) {
    if (probe_ != nullptr) return made_up(key);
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
