// Draws a form over one table of a document, and changes the table as the player fills it in.
#pragma once

#include <functional>

#include "app/editor/forms.hpp"

namespace gabion::game {

/// A button for each side. Returns the number of the one that has just been picked.
std::optional<std::size_t> pick_side(std::optional<std::size_t> present);
/// A button that opens a list. Returns the position that has just been picked.
std::optional<std::size_t> pick_from(std::string_view shown, float width,
                                     const std::function<std::vector<std::string>()>& list);

class FormView {
public:
    FormView(const editor::Document& document, const Rules& rules) : document_(document), rules_(rules) {}

    /// `lists_others` also shows, and offers to remove, the keys that the form does not have.
    void show(toml::table& table, const editor::Form& form, bool lists_others = true);
    [[nodiscard]] bool has_changed() const { return has_changed_; }

private:
    void show_field(toml::table& table, const editor::Field& field);
    /// Returns what the value is to be replaced by, as a list of one, or an empty list.
    [[nodiscard]] toml::array show_value(const toml::node& value, const editor::Field& field);
    [[nodiscard]] std::optional<std::string> pick_name(std::string_view shown, const editor::Field& field,
                                                       float width) const;
    void show_list(toml::array& list, const editor::Field& field);
    void show_amounts(toml::table& amounts, const editor::Field& field);
    void show_steps(toml::array& steps, bool are_actions);
    void show_other_keys(toml::table& table, const editor::Form& form);

    const editor::Document& document_;
    const Rules& rules_;
    bool has_changed_ = false;
};

}  // namespace gabion::game
