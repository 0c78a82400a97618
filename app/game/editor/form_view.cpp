#include "app/game/editor/form_view.hpp"

#include "app/files/limits.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"

namespace gabion::game {
namespace {

using editor::Field;
using editor::FieldKind;
using render::button;
using render::scaled;

constexpr float kLabelWidth = 92;
constexpr float kRemoveWidth = 22;

/// The room that is left on this line before the button that removes it, in layout units.
float room_left() { return render::unscaled(ImGui::GetContentRegionAvail().x) - kRemoveWidth - 6; }

bool remove_button() {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - scaled(kRemoveWidth));
    const bool is_pressed = button("×", kRemoveWidth);
    render::tooltip("Remove");
    return is_pressed;
}

std::string label_of(std::string_view key) {
    for (const auto& [suffix, unit] :
         {std::pair<std::string_view, std::string_view>{"_s", "s"}, {"_m", "m"}, {"_pct", "%"}}) {
        if (key.ends_with(suffix))
            return fmt::format(
                "{} ({})", render::capitalised(render::with_spaces(key.substr(0, key.size() - suffix.size()))), unit);
    }
    return render::capitalised(render::with_spaces(key));
}

std::optional<std::string> edit_text(std::string text, std::size_t longest, float width) {
    ImGui::SetNextItemWidth(scaled(width));
    render::text_field("##text", text, std::max(longest, text.size()));
    return ImGui::IsItemEdited() ? std::optional(text) : std::nullopt;
}

std::optional<std::string> edit_prose(std::string text) {
    text.resize(std::max(files::kLongestParagraph, text.size()) + 1);
    const auto lines = static_cast<float>(std::min<std::ptrdiff_t>(std::count(text.begin(), text.end(), '\n'), 6) + 1);
    const ImVec2 size{scaled(room_left()), ImGui::GetFrameHeight() + ImGui::GetTextLineHeight() * lines};
    if (!ImGui::InputTextMultiline("##prose", text.data(), text.size(), size)) return std::nullopt;
    return text.substr(0, text.find('\0'));
}

std::optional<double> edit_number(double number, float width, bool is_whole) {
    ImGui::SetNextItemWidth(scaled(width));
    if (!ImGui::InputDouble("##number", &number, 0, 0, is_whole ? "%.0f" : "%.9g") || !std::isfinite(number))
        return std::nullopt;
    return std::clamp(number, -1e15, 1e15);
}

template <class Value>
toml::array replacement(const std::optional<Value>& value) {
    toml::array one;
    if (value) one.push_back(*value);
    return one;
}

toml::array edit_whole(const toml::node& value, float width) {
    const auto number = edit_number(value.value_or(0.0), width, true);
    return number ? toml::array{static_cast<std::int64_t>(*number)} : toml::array();
}

toml::array edit_coordinates(const toml::array& tile) {
    toml::array edited = tile;
    for (std::size_t axis = 0; axis < tile.size(); ++axis) {
        ImGui::SameLine();
        ImGui::PushID(static_cast<int>(axis));
        if (const toml::array number = edit_whole(tile[axis], 52); !number.empty())
            edited.replace(edited.begin() + static_cast<std::ptrdiff_t>(axis), number.front());
        ImGui::PopID();
    }
    return replacement(edited != tile ? std::optional(edited) : std::nullopt);
}

std::vector<std::string> names_of_forms(std::span<const editor::Form> forms) {
    std::vector<std::string> names;
    for (const editor::Form& form : forms) names.push_back(render::capitalised(render::with_spaces(form.name)));
    return names;
}

}  // namespace

std::optional<std::size_t> pick_side(std::optional<std::size_t> present) {
    const std::array<std::string, kSideCount> sides{"Raiders", "1", "2", "3", "4"};
    return render::choice_buttons(sides, present);
}

std::optional<std::size_t> pick_from(std::string_view shown, float width,
                                     const std::function<std::vector<std::string>()>& list) {
    if (button(shown, width)) ImGui::OpenPopup("list");
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(400)});
    if (!ImGui::BeginPopup("list")) return std::nullopt;
    const std::vector<std::string> choices = list();
    if (choices.empty()) render::show_text_line("There are none yet.", 200, render::kFaintText);
    std::optional<std::size_t> picked;
    for (std::size_t each = 0; each < choices.size(); ++each) {
        if (button(choices[each], 200, choices[each] == shown)) picked = each;
    }
    if (picked) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return picked;
}

std::optional<std::string> FormView::pick_name(std::string_view shown, const Field& field, float width) const {
    const auto list = [&] { return editor::choices_for(field, document_, rules_); };
    const auto picked = pick_from(shown, width, list);
    return picked ? std::optional(list()[*picked]) : std::nullopt;
}

toml::array FormView::show_value(const toml::node& value, const Field& field) {
    const std::string word = value.is_string() ? value.value_or(std::string()) : editor::value_text(value);
    switch (field.kind) {
        case FieldKind::text:
        case FieldKind::words: return replacement(edit_text(word, files::kLongestTitle, room_left()));
        case FieldKind::prose: return replacement(edit_prose(word));
        case FieldKind::whole: return edit_whole(value, 90);
        case FieldKind::number: return replacement(edit_number(value.value_or(0.0), 90, false));
        case FieldKind::flag: {
            bool is_set = value.value_or(false);
            return ImGui::Checkbox("##flag", &is_set) ? toml::array{is_set} : toml::array();
        }
        case FieldKind::side: {
            const auto picked = pick_side(value.value<std::size_t>());
            return picked ? toml::array{static_cast<std::int64_t>(*picked)} : toml::array();
        }
        case FieldKind::tag:
        case FieldKind::counter: {
            const auto typed = edit_text(word, files::kLongestTitle, room_left() - 50);
            ImGui::SameLine();
            const auto picked = pick_name("Pick", field, 44);
            return replacement(picked ? picked : typed);
        }
        case FieldKind::tile:
        case FieldKind::tiles: {
            if (const auto area = pick_name(value.is_string() ? word : "Area", field, 70)) return toml::array{*area};
            if (value.is_array()) return edit_coordinates(*value.as_array());
            ImGui::SameLine();
            return replacement(button("A tile") ? std::optional(editor::tile_value({})) : std::nullopt);
        }
        case FieldKind::choice:
        case FieldKind::row:
        case FieldKind::rows:
        case FieldKind::area:
        case FieldKind::objective: return replacement(pick_name(word, field, room_left()));
        case FieldKind::amounts:
        case FieldKind::conditions:
        case FieldKind::actions: break;
    }
    render::show_text_line(word, room_left(), render::kDanger);
    return {};
}

void FormView::show_list(toml::array& list, const Field& field) {
    for (std::size_t each = 0; each < list.size(); ++each) {
        const auto place = list.begin() + static_cast<std::ptrdiff_t>(each);
        ImGui::PushID(static_cast<int>(each));
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + scaled(kLabelWidth));
        const toml::array edited = show_value(list[each], field);
        const bool is_removed = remove_button();
        ImGui::PopID();
        has_changed_ = has_changed_ || is_removed || !edited.empty();
        if (is_removed) return static_cast<void>(list.erase(place));
        if (!edited.empty()) list.replace(place, edited.front());
    }
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + scaled(kLabelWidth));
    if (!button("Another")) return;
    toml::table fresh;
    editor::add_field(fresh, field, document_, rules_);
    list.push_back(fresh[field.key].as_array()->front());
    has_changed_ = true;
}

void FormView::show_amounts(toml::table& amounts, const Field& field) {
    std::optional<std::string> removed;
    for (int row = 0; const auto& [kind, count] : toml::table(amounts)) {
        ImGui::PushID(row++);
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + scaled(kLabelWidth));
        const toml::array edited = edit_whole(count, 52);
        ImGui::SameLine();
        render::show_text_line(kind.str(), room_left());
        if (remove_button()) removed = kind.str();
        ImGui::PopID();
        if (!edited.empty()) amounts.insert_or_assign(kind.str(), edited.front());
        has_changed_ = has_changed_ || removed || !edited.empty();
    }
    if (removed) amounts.erase(*removed);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + scaled(kLabelWidth));
    if (const auto kind = pick_name("Another kind", field, 0))
        has_changed_ = amounts.insert(*kind, 1).second || has_changed_;
}

void FormView::show_steps(toml::array& steps, bool are_actions) {
    const std::span<const editor::Form> forms = are_actions ? editor::action_forms() : editor::condition_forms();
    const auto blank = [&](std::size_t kind) {
        has_changed_ = true;
        return are_actions ? editor::blank_action(forms[kind], document_, rules_)
                           : editor::blank(forms[kind], document_, rules_);
    };
    const auto names = [&] { return names_of_forms(forms); };
    ImGui::Indent(scaled(10));
    for (std::size_t each = 0; each < steps.size(); ++each) {
        toml::table* step = steps[each].as_table();
        const editor::Form* form =
            step == nullptr ? nullptr
                            : (are_actions ? editor::form_of_action(*step) : editor::form_of_condition(*step));
        ImGui::PushID(static_cast<int>(each));
        const std::string title = form != nullptr ? names_of_forms({form, 1}).front() : editor::value_text(steps[each]);
        const auto kind = pick_from(title, room_left(), names);
        const bool is_removed = remove_button();
        if (form != nullptr) show(*step, *form);
        ImGui::PopID();
        const auto place = steps.begin() + static_cast<std::ptrdiff_t>(each);
        if (kind && &forms[*kind] != form) steps.replace(place, blank(*kind));
        if (is_removed) steps.erase(place);
        has_changed_ = has_changed_ || is_removed;
    }
    if (const auto kind = pick_from(are_actions ? "Add an action" : "Add a condition", 0, names))
        steps.push_back(blank(*kind));
    ImGui::Unindent(scaled(10));
}

void FormView::show_field(toml::table& table, const Field& field) {
    const bool has_steps = field.kind == FieldKind::conditions || field.kind == FieldKind::actions;
    const bool is_list =
        field.kind == FieldKind::rows || field.kind == FieldKind::tiles || field.kind == FieldKind::words;
    toml::table* amounts = field.kind == FieldKind::amounts ? table[field.key].as_table() : nullptr;
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    render::show_text_line(label_of(field.key), kLabelWidth - 4, has_steps ? render::kAccent : render::kFaintText);
    if (has_steps) return show_steps(editor::list_in(table, field.key), field.kind == FieldKind::actions);
    toml::array edited;
    if (!is_list && amounts == nullptr) {
        ImGui::SameLine(left + scaled(kLabelWidth));
        edited = show_value(*table.get(field.key), field);
    }
    const bool is_removed = remove_button();
    const std::string prose = field.kind == FieldKind::prose ? table[field.key].value_or(std::string()) : "";
    // The box does not wrap its lines.
    if (render::text_width(prose, render::Font::text) > scaled(room_left() - kLabelWidth))
        render::show_text(printable_lines(prose), render::kFaintText, render::Font::small);
    if (is_list) show_list(editor::list_in(table, field.key), field);
    if (amounts != nullptr) show_amounts(*amounts, field);
    if (!edited.empty()) table.insert_or_assign(field.key, edited.front());
    if (is_removed) table.erase(field.key);
    has_changed_ = has_changed_ || is_removed || !edited.empty();
}

void FormView::show_other_keys(toml::table& table, const editor::Form& form) {
    for (const auto& entry : toml::table(table)) {
        const std::string_view key = entry.first.str();
        if (key == "do" ||
            std::any_of(form.fields.begin(), form.fields.end(), [&](const Field& each) { return each.key == key; }))
            continue;
        ImGui::AlignTextToFramePadding();
        render::show_text_line(printable(fmt::format("{} = {}", key, editor::value_text(entry.second))), room_left(),
                               render::kFaintText);
        if (remove_button()) has_changed_ = table.erase(key) > 0;
    }
}

void FormView::show(toml::table& table, const editor::Form& form, bool lists_others) {
    std::vector<const Field*> absent;
    for (const Field& field : form.fields) {
        ImGui::PushID(field.key.c_str());
        if (table.contains(field.key))
            show_field(table, field);
        else
            absent.push_back(&field);
        ImGui::PopID();
    }
    if (lists_others) show_other_keys(table, form);
    if (absent.empty()) return;
    std::vector<std::string> labels(absent.size());
    std::transform(absent.begin(), absent.end(), labels.begin(), [](const Field* each) { return label_of(each->key); });
    ImGui::PushID("more");
    if (const auto picked = pick_from("More…", 0, [&] { return labels; })) {
        editor::add_field(table, *absent[*picked], document_, rules_);
        has_changed_ = true;
    }
    ImGui::PopID();
}

}  // namespace gabion::game
