// The shape of stored bytes, as data, and the conversion of bytes from one shape to another.
//
// As text, a layout is one definition to a line, each before its first use, and the last is the whole:
//
//     Goods = kind:2 count:4          a struct; a number is an integer of that many bytes
//     Pile = goods:Goods name:1[]     `[]` is a list of any length
//     Store = corners:4[2]            `[2]` is an array of that length
//     Command | 1:Move 2:Dig          a variant, by its tags
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/result.hpp"

namespace gabion::persist {

struct Layout {
    enum class Kind : std::uint8_t { integer, list, array, record, variant };

    Kind kind = Kind::integer;
    /// The bytes of an integer, or the length of an array.
    std::size_t size = 0;
    /// The fields of a record, the kinds of a variant, or the one item of a list or an array.
    std::vector<Layout> parts{};
    /// What its parent calls it: a field's name, or a variant's tag in decimal.
    std::string key{};
    /// What a record or a variant is called as text. Conversion does not look at it.
    std::string type_name{};
    /// A record's default value, as stored. Only a layout made from a type has it.
    std::string default_bytes{};

    [[nodiscard]] const Layout* find(std::string_view part) const;
    /// The part must be there.
    [[nodiscard]] const Layout& operator[](std::string_view part) const;
    [[nodiscard]] const Layout& item() const { return parts.front(); }
};

/// The text is our own, so a mistake in it asserts.
[[nodiscard]] Layout parse_layout(std::string_view text);
[[nodiscard]] std::string layout_text(const Layout& layout);

/// The bytes of each field of a record.
[[nodiscard]] Result<std::vector<std::string_view>> split_fields(std::string_view bytes, const Layout& record);
/// Fields are matched by name and variants by tag. A field or an array's item that `from` lacks takes its default,
/// and one that `to` lacks is dropped.
[[nodiscard]] Result<std::string> convert(std::string_view bytes, const Layout& from, const Layout& to);

}  // namespace gabion::persist
