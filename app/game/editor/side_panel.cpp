#include "app/game/editor/side_panel.hpp"

#include "app/game/editor/form_view.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"

namespace gabion::game {
namespace {

using editor::BrushKind;
using render::button;
using render::row_label;

void advise(std::string_view text) { render::show_text(text, render::kFaintText, render::Font::small); }

std::string unused_area_name(const editor::Document& document) {
    std::int32_t number = 1;
    while (document.keys["areas"][fmt::format("area{}", number)]) ++number;
    return fmt::format("area{}", number);
}

void show_form(editor::Session& session, toml::table& table, const editor::Form& form, bool lists_others = true) {
    FormView view(session.document(), session.preview().rules);
    view.show(table, form, lists_others);
    if (view.has_changed()) session.touch();
}

/// A button for each row that `suits` takes. If `chosen` is none of them, it becomes the first.
template <class Def, class Suits, class PictureOf>
void show_rows(const Table<Def>& table, const render::Icons& icons, std::string& chosen, Suits suits,
               PictureOf picture_of) {
    constexpr std::int32_t kToARow = 5;
    constexpr std::int32_t kMostShown = 200;
    const Ref<Def> present = table.find(chosen);
    bool has_choice = present && suits(table[present]);
    for (std::int32_t shown = 0; const Def& def : table.rows) {
        if (!suits(def) || shown == kMostShown) continue;
        if (!std::exchange(has_choice, true)) chosen = def.id;
        if (shown++ % kToARow > 0) ImGui::SameLine();
        const bool is_in_view = ImGui::IsRectVisible(render::scaled(64, 50));
        const render::Icon picture = is_in_view ? picture_of(table.ref(def)) : render::Icon();
        if (render::icon_button(icons, {.label = def.name, .lit = def.id == chosen, .thing = picture}, {64, 50}))
            chosen = def.id;
        render::tooltip(def.name, def.id);
    }
}

void choose_depth(editor::Brush& brush, std::initializer_list<Millimetres> depths) {
    row_label("Depth");
    for (const Millimetres depth : depths) {
        if (button(depth == 0_mm ? "None" : render::length_text(depth), 0, depth == brush.depth)) brush.depth = depth;
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

std::string title_of_entry(const toml::node& entry, std::size_t position) {
    const toml::node_view<const toml::node> view(entry);
    for (const char* key : {"name", "title", "text"}) {
        if (const std::string title = view[key].value_or(std::string()); !title.empty()) return printable(title);
    }
    return printable(fmt::format("{}. {}", position + 1,
                                 shortened(editor::value_text(view["when"] ? *view["when"].node() : entry), 200)));
}

}  // namespace

void EditorPanel::turn_to(Page page, const editor::Document& document) {
    page_ = page;
    chosen_.reset();
    brush_.name = page == Page::areas ? unused_area_name(document) : "";
    brush_.kind = BrushKind::select;
    if (page == Page::ground) brush_.kind = BrushKind::raise;
    if (page == Page::things) brush_.kind = BrushKind::unit;
    if (page == Page::areas) brush_.kind = BrushKind::area;
}

void EditorPanel::note_use(const editor::Document& document, TilePos tile) {
    if (brush_.kind == BrushKind::area) brush_.name = unused_area_name(document);
    if (brush_.kind == BrushKind::select && page_ == Page::things) chosen_ = editor::thing_at(document, tile);
}

void EditorPanel::show_brushes(std::initializer_list<std::pair<BrushKind, std::string_view>> brushes) {
    for (std::int32_t shown = 0; const auto& [kind, label] : brushes) {
        if (shown++ % 4 > 0) ImGui::SameLine();
        if (button(label, 82, kind == brush_.kind)) brush_.kind = kind;
    }
}

void EditorPanel::show_size() {
    row_label("Brush", 250);
    ImGui::SliderInt("##radius", &brush_.radius, 0, editor::Brush::kWidest, "%d m round", ImGuiSliderFlags_AlwaysClamp);
}

void EditorPanel::show_ground(editor::Session& session) {
    if (!session.document().is_drawn()) {
        advise(
            "This map is generated afresh from each seed. To shape it, fix it as it is now. Each tile then keeps only "
            "its top material.");
        if (button("Make it a drawn map", 0, true)) tracing_ = session.trace_map();
        if (!tracing_) advise("First mend this: " + tracing_.error());
        return;
    }
    show_brushes({{BrushKind::raise, "Raise"},
                  {BrushKind::lower, "Lower"},
                  {BrushKind::smooth, "Smooth"},
                  {BrushKind::dig, "Dig"},
                  {BrushKind::fill, "Fill in"},
                  {BrushKind::material, "Material"},
                  {BrushKind::grass, "Grass"},
                  {BrushKind::water, "Water"}});
    show_size();
    if (brush_.kind == BrushKind::dig) {
        brush_.depth = std::max(brush_.depth, 500_mm);
        choose_depth(brush_, {500_mm, 1000_mm, 1500_mm, 2000_mm, 3000_mm});
    } else if (brush_.kind == BrushKind::water) {
        choose_depth(brush_, {0_mm, 250_mm, 500_mm, 1000_mm, 2000_mm});
        advise(
            "Painted water runs downhill and soaks away once the game starts. For a river or a lake that stays, set a "
            "water table under Mission.");
    } else if (brush_.kind == BrushKind::grass) {
        row_label("Grown", 250);
        ImGui::SliderInt("##grass", &brush_.grass, 0, kFullGrown, "%d%%", ImGuiSliderFlags_AlwaysClamp);
    } else if (brush_.kind == BrushKind::material) {
        const Table<MaterialDef>& materials = session.preview().rules.materials;
        const std::vector<std::string_view> ids = materials.ids();
        const Ref<MaterialDef> present = materials.find(brush_.row);
        const auto picked = render::choice_buttons(std::vector<std::string>(ids.begin(), ids.end()), present.value);
        if (picked || !present) brush_.row = ids[picked.value_or(0)];
    }
    advise(
        "Drag on the ground. A right drag turns the view, a middle drag pans, and the wheel zooms. Ctrl+Z undoes, and "
        "Ctrl+Y redoes.");
}

void EditorPanel::show_things(editor::Session& session, const render::Icons& icons) {
    const Rules& rules = session.preview().rules;
    const BrushKind kind = brush_.kind;
    show_brushes({{BrushKind::unit, "People"},
                  {BrushKind::vehicle, "Vehicles"},
                  {BrushKind::item, "Goods"},
                  {BrushKind::structure, "Structures"},
                  {BrushKind::select, "Change"},
                  {BrushKind::tag, "Tag"},
                  {BrushKind::clear, "Remove"},
                  {BrushKind::home, "Home"}});
    const bool is_owned = kind == BrushKind::unit || kind == BrushKind::vehicle || kind == BrushKind::structure;
    if (is_owned) {
        row_label("Side");
        brush_.side.value = static_cast<Side::Stored>(pick_side(brush_.side.value).value_or(brush_.side.value));
    }
    if (is_owned || kind == BrushKind::tag) {
        row_label("Tag", 250);
        render::text_field("##tag", brush_.name, files::kLongestTitle, "A name for triggers to use, if any");
    }
    const auto thumbnail = [&](auto row) { return icons.of(row); };
    const auto portrait = [&](Ref<UnitDef> row) {
        return icons.portrait(rules, render::outfit_of(icons.looks(), row, brush_.side, row.value, "standing"));
    };
    const auto any = [](const auto& /*def*/) { return true; };
    if (kind == BrushKind::unit) show_rows(rules.units, icons, brush_.row, any, portrait);
    if (kind == BrushKind::vehicle) show_rows(rules.vehicles, icons, brush_.row, any, thumbnail);
    if (kind == BrushKind::item) show_rows(rules.items, icons, brush_.row, any, thumbnail);
    if (kind == BrushKind::structure && session.document().is_drawn())
        show_rows(rules.structures, icons, brush_.row, [](const StructureDef& def) { return !def.vehicle; }, thumbnail);
    else if (kind == BrushKind::structure)
        advise("Structures need a drawn map. See Ground.");
    if (kind == BrushKind::tag) advise("Click, or drag a box. With no name it takes their tag away.");
    if (kind == BrushKind::home) advise("Click where the view opens, and where raiders make for.");
    if (kind == BrushKind::clear) {
        show_size();
        advise("People and vehicles stay for as long as an order names any by number.");
    }
    if (kind != BrushKind::select) return;
    if (toml::table* thing = chosen_ ? session.document().keys[chosen_->list][chosen_->position].as_table() : nullptr)
        show_form(session, *thing, editor::entry_form(chosen_->list));
    else
        advise("Click the tile of a person, a vehicle or goods.");
}

void EditorPanel::show_areas(editor::Session& session) {
    row_label("Name", 250);
    render::text_field("##area", brush_.name, files::kLongestTitle);
    advise("Drag out the area. One of the same name is replaced.");
    toml::table* areas = session.document().keys["areas"].as_table();
    for (const auto& entry : areas != nullptr ? *areas : toml::table()) {
        if (button(printable(entry.first.str()), 260, entry.first.str() == brush_.name))
            brush_.name = entry.first.str();
        ImGui::SameLine();
        if (!button("Remove", 80)) continue;
        areas->erase(entry.first.str());
        session.touch();
    }
}

void EditorPanel::show_entries(editor::Session& session, std::string_view list) {
    editor::Document& document = session.document();
    if (button(fmt::format("New {}", list), 130, true)) {
        toml::table entry = editor::blank(editor::entry_form(list), document, session.preview().rules);
        document.list(list).push_back(std::move(entry));
        chosen_ = {list, document.list(list).size() - 1};
        session.touch();
    }
    if (!document.keys.contains(list)) return;
    toml::array& entries = document.list(list);
    if (chosen_ && chosen_->position < entries.size()) {
        const auto place = entries.begin() + static_cast<std::ptrdiff_t>(chosen_->position);
        ImGui::SameLine();
        const bool is_raised = button("Move up", 100) && chosen_->position > 0;
        ImGui::SameLine();
        const bool is_removed = button("Remove", 100);
        if (is_raised) entries.insert(place - 1, toml::array(entries)[chosen_->position--]);
        if (is_raised) entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(chosen_->position + 2));
        if (is_removed) entries.erase(place);
        if (is_removed) chosen_.reset();
        if (is_raised || is_removed) session.touch();
    }
    for (std::size_t each = 0; each < entries.size(); ++each) {
        const bool is_open = chosen_ && chosen_->position == each;
        const bool is_in_view = ImGui::IsRectVisible(render::scaled(kWidth, 24));
        if (button(is_in_view ? title_of_entry(entries[each], each) : "", -1, is_open))
            chosen_ = is_open ? std::nullopt : std::optional(editor::ListedThing{list, each});
        if (!is_open || !entries[each].is_table()) continue;
        ImGui::PushID(static_cast<int>(each));
        show_form(session, *entries[each].as_table(), editor::entry_form(list));
        ImGui::PopID();
        ImGui::Separator();
    }
}

void EditorPanel::show(editor::Session& session, const render::Icons& icons, float bottom) {
    const render::Panel panel("editor", {0, 0}, {kWidth, render::unscaled(ImGui::GetIO().DisplaySize.y) - bottom});
    const std::array<std::string, 7> titles{"Ground", "Things", "Areas", "Mission", "Waves", "Objectives", "Triggers"};
    if (const auto page = render::choice_buttons(titles, static_cast<std::size_t>(page_), 82))
        turn_to(static_cast<Page>(*page), session.document());
    ImGui::Separator();
    ImGui::BeginChild("page");
    switch (page_) {
        case Page::ground: show_ground(session); break;
        case Page::things: show_things(session, icons); break;
        case Page::areas: show_areas(session); break;
        case Page::mission: show_form(session, session.document().keys, editor::story_form(), false); break;
        case Page::waves: show_entries(session, "wave"); break;
        case Page::objectives: show_entries(session, "objective"); break;
        case Page::triggers: show_entries(session, "trigger"); break;
    }
    ImGui::EndChild();
}

}  // namespace gabion::game
