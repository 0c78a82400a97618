// Typed reading of one TOML table. A key that nothing asks for is an error, so a misspelling is never passed over.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <stdexcept>

#include <toml++/toml.h>

#include "app/files/text_file.hpp"
#include "sim/core/decimal.hpp"
#include "sim/core/geometry.hpp"
#include "sim/core/text.hpp"
#include "sim/rules/table.hpp"

namespace gabion::files {

/// Thrown while reading, and caught where the file's name is known.
struct TomlFault : std::runtime_error {
    TomlFault(const toml::node& node, const std::string& message)
        : runtime_error(message), line(node.source().begin.line) {}
    std::uint32_t line;
};

struct KeyProbe;
struct KeyShape;

/// One value, with the key that it was found under.
struct TomlValue {
    const toml::node& node;
    std::string key;
    /// Both are set only while a schema is being made. key_probe.hpp explains.
    KeyProbe* probe = nullptr;
    KeyShape* shape = nullptr;

    /// The same value, under another name in messages.
    [[nodiscard]] TomlValue called(std::string name) const { return {node, std::move(name), probe, shape}; }
    [[noreturn]] void refuse(std::string_view expected) const;
    [[nodiscard]] std::string text(std::size_t longest = kLongestParagraph) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
    /// From 0, in a list of that many.
    [[nodiscard]] std::int64_t position_among(std::size_t count) const;
    [[nodiscard]] Decimal number(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] TilePos tile() const;
    /// The items of a list. A single value counts as a list of one.
    [[nodiscard]] std::vector<TomlValue> items() const;
    [[nodiscard]] std::vector<TomlValue> entries() const;
    [[nodiscard]] std::size_t one_of(std::span<const std::string_view> choices) const;

    template <class Enum>
    [[nodiscard]] Enum choice() const {
        return static_cast<Enum>(one_of(kNamesOf<Enum>));
    }
    template <class Def>
    [[nodiscard]] Ref<Def> row_of(const Table<Def>& table) const {
        if (probe != nullptr) return Ref<Def>::at(probe_row(Def::kTable, table.rows.size()));
        return row_named(table, text());
    }
    /// A table such as `{ rifleman = 6 }`.
    template <class Def>
    [[nodiscard]] std::vector<Amount<Def>> amounts_of(const Table<Def>& table, std::int32_t most) const {
        std::vector<Amount<Def>> amounts;
        for (const TomlValue& entry : entries())
            amounts.push_back({probe != nullptr ? Ref<Def>::at(0) : entry.row_named(table, entry.key),
                               static_cast<std::int32_t>(entry.integer(1, most))});
        return amounts;
    }

private:
    [[nodiscard]] std::size_t probe_row(std::string_view table, std::size_t rows) const;
    [[nodiscard]] std::int64_t probe_number(std::int64_t least, std::int64_t most) const;

    template <class Def>
    [[nodiscard]] Ref<Def> row_named(const Table<Def>& table, const std::string& name) const {
        const std::string id = lowered(trimmed(name));
        if (const Ref<Def> row = table.find(id)) return row;
        throw TomlFault(node,
                        fmt::format("{} has no row {}{}", Def::kTable, in_quotes(name), did_you_mean(id, table.ids())));
    }
};

class TomlReader {
public:
    explicit TomlReader(const TomlValue& table);

    [[nodiscard]] std::optional<TomlValue> find(const std::string& key);
    [[nodiscard]] TomlValue need(const std::string& key);
    /// The key that says which of those this table is, and so which other keys it takes. Ask for it first.
    [[nodiscard]] std::string_view variant(const std::string& key, std::span<const std::string_view> names,
                                           std::string_view noun);
    /// The tables of `[[key]]`, if any.
    [[nodiscard]] std::vector<TomlValue> each(const std::string& key);
    /// A fault for each key that has not been asked for. Call it last.
    [[nodiscard]] std::vector<TomlFault> other_keys() const;
    /// Throws the first of those.
    void refuse_other_keys() const;
    [[nodiscard]] const toml::table& node() const { return *table_; }

private:
    [[nodiscard]] TomlValue made_up(const std::string& key) const;

    const toml::table* table_;
    std::string name_;
    std::vector<std::string> asked_;
    KeyProbe* probe_ = nullptr;
    /// While probing: one key in so many is there, and which have been so far.
    std::size_t rarity_ = 1;
    std::map<std::string, bool> is_present_;
};

/// Decodes a file, and checks that it is within the limits that keep the parser's memory and stack small.
[[nodiscard]] tl::expected<std::string, Problem> decode_toml(std::string_view bytes, const std::string& name);
/// It names what a word processor has done to the file, if that is the cause.
[[nodiscard]] std::string explain_syntax_error(const toml::parse_error& error, std::string_view text);

/// What `read` makes of the parsed file, or the first fault in it.
template <class Read>
auto read_toml(std::string_view bytes, const std::string& name, Read&& read)
    -> tl::expected<decltype(read(toml::table())), Problem> {
    const auto text = decode_toml(bytes, name);
    if (!text) return tl::unexpected(text.error());
    try {
        return read(toml::parse(*text));
    } catch (const toml::parse_error& error) {
        return tl::unexpected(Problem{name, static_cast<std::int32_t>(error.source().begin.line), "",
                                      explain_syntax_error(error, *text)});
    } catch (const TomlFault& fault) {
        return tl::unexpected(Problem{name, static_cast<std::int32_t>(fault.line), "", fault.what()});
    }
}

}  // namespace gabion::files
