// The keys that the editor's forms offer, and the kind of value that each takes.
#pragma once

#include "app/editor/document.hpp"

namespace gabion::editor {

enum class FieldKind : std::uint8_t {
    text,
    prose,
    whole,
    number,
    flag,
    side,
    choice,
    row,
    rows,
    amounts,
    tile,
    tiles,
    words,
    area,
    objective,
    /// These are picked from the names in use, or typed.
    tag,
    counter,
    conditions,
    actions
};

struct Field {
    std::string key;
    FieldKind kind = FieldKind::text;
    /// A new form starts with it.
    bool is_usual = false;
    /// The table whose rows it names.
    std::string_view table{};
    std::span<const std::string_view> choices{};
    /// What a number starts as.
    std::int32_t start = 1;
};

struct Form {
    /// For an action, its "do". A condition is known by its first field's key.
    std::string name;
    std::vector<Field> fields;
};

/// Of the scenario as a whole.
[[nodiscard]] const Form& story_form();
/// Of an entry of that list: "unit", "vehicle", "item", "wave", "objective" or "trigger".
[[nodiscard]] const Form& entry_form(std::string_view list);
[[nodiscard]] std::span<const Form> condition_forms();
[[nodiscard]] std::span<const Form> action_forms();
/// Null for one that is of no known kind.
[[nodiscard]] const Form* form_of_condition(const toml::table& condition);
[[nodiscard]] const Form* form_of_action(const toml::table& action);

/// What can be picked for the field: rows' ids, or the names that the document has.
[[nodiscard]] std::vector<std::string> choices_for(const Field& field, const Document& document, const Rules& rules);
/// Gives the table that field, with a value to start from.
void add_field(toml::table& table, const Field& field, const Document& document, const Rules& rules);
/// With its usual fields.
[[nodiscard]] toml::table blank(const Form& form, const Document& document, const Rules& rules);
[[nodiscard]] toml::table blank_action(const Form& form, const Document& document, const Rules& rules);

}  // namespace gabion::editor
