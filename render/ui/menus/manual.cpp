#include "render/ui/menus/manual.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"

namespace gabion::render {
namespace {

/// Such as "Range" and "36 m" for `range_m`.
std::pair<std::string, std::string> label_and_value(std::string column, const Value& value) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kUnits{{{"_deg_per_s", "° a second"},
                                                                                   {"_pct", "%"},
                                                                                   {"_mps", " m/s"},
                                                                                   {"_m", " m"},
                                                                                   {"_s", " s"},
                                                                                   {"_kg", " kg"},
                                                                                   {"_kw", " kW"},
                                                                                   {"_deg", "°"}}};
    std::string text = value.text;
    const auto* unit =
        std::find_if(kUnits.begin(), kUnits.end(), [&](const auto& each) { return column.ends_with(each.first); });
    if (unit != kUnits.end()) {
        column.resize(column.size() - unit->first.size());
        text += unit->second;
    }
    return {capitalised(with_spaces(column)), with_spaces(text)};
}

/// It has no texture for a table whose rows have no looks.
Icon entry_picture(const Icons& icons, const Rules& rules, std::string_view table, std::size_t number) {
    const auto of = [&]<class Def>(const Table<Def>& rows) { return icons.of(rows.ref(rows.rows[number])); };
    if (table == UnitDef::kTable) {
        const Ref<UnitDef> kind = rules.units.ref(rules.units.rows[number]);
        return icons.portrait(rules, outfit_of(icons.looks(), kind, kFirstSide, kind.value, "standing"));
    }
    if (table == WeaponDef::kTable) return of(rules.weapons);
    if (table == StructureDef::kTable) return of(rules.structures);
    if (table == VehicleDef::kTable) return of(rules.vehicles);
    if (table == PartDef::kTable) return of(rules.parts);
    return table == ItemDef::kTable ? of(rules.items) : Icon();
}

void show_entry(const ResolvedTable& table, const std::vector<Value>& row) {
    show_text(row[2].text, kAccent, Font::heading);
    for (std::size_t column = 3; column < row.size(); ++column) {
        if (table.columns[column] == "description") show_text(row[column].text);
    }
    for (std::size_t column = 3; column < row.size(); ++column) {
        const Schema& schema = table.schema[column];
        const Value& value = row[column];
        const bool is_for_show = value.kind == Value::Kind::text || value.kind == Value::Kind::sprite ||
                                 value.kind == Value::Kind::model || value.kind == Value::Kind::colour ||
                                 schema.table == SoundDef::kTable;
        if (is_for_show || value.text == "none" || value.text == schema.column.fallback) continue;
        const auto [name, figure] = label_and_value(table.columns[column], value);
        show_text(name, kFaintText, Font::small);
        ImGui::SameLine(scaled(104));
        show_text_line(figure, 120, kText, Font::small);
        tooltip(figure);
        ImGui::SameLine(scaled(230));
        show_text(schema.column.help, kFaintText, Font::small);
    }
}

void show_basics() {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kBasics{
        {{"The day",
          "Colonists work by themselves at whatever is planned. Plan with the tools along the bottom; Colony sets who "
          "does what, what is made, and who carries which gun."},
         {"The night",
          "The top right says who is coming, from where, and when. Dig a trench that faces them, line it with gabions, "
          "and sound the alarm. Keep the beacon standing and stoked with timber."},
         {"Orders",
          "Select with a click or a drag. Right click moves, attacks, boards a vehicle or does a job now. Shift queues "
          "it, Ctrl fires at a spot, and a right drag forms a line. Any order drafts a man until he is undrafted."},
         {"The view",
          "The wheel zooms, and a middle drag pans. With nobody selected, a right drag turns and tilts. The buttons "
          "over the small map do the same, look straight down, and cut away whatever is above a height."},
         {"Cover",
          "Whoever can hit can be hit. In a trench a man fires standing and hides kneeling, and in Auto he sees to "
          "that himself. Point at an enemy to read the true chance."},
         {"Nerve",
          "Near misses pin men flat, and losses make them run. Fire from a flank counts double. The downed bleed until "
          "somebody dresses them."},
         {"Supply",
          "The workshop makes ammunition from scrap and timber, and the kitchen makes rations from turnips. Scrap lies "
          "about the country. A wagon and a road bring it in."},
         {"Armour",
          "A landship shrugs off rifles and crosses a trench. Stop it with a ditch two tiles wide, and break it with "
          "grenades, a mortar or a rocket."}}};
    for (const auto& [title, text] : kBasics) {
        show_text(title, kAccent);
        ImGui::SameLine(scaled(90));
        show_text(text, kText, Font::small);
    }
}

}  // namespace

void Manual::show(const Icons& icons, const Rules& rules) {
    for (const std::string_view chapter : {"basics", "weapons", "units", "structures", "vehicles", "parts", "items",
                                           "recipes", "materials", "traits", "effects", "factions"}) {
        if (button(capitalised(chapter), unscaled(text_width(capitalised(chapter), Font::text)) + 8,
                   chapter == chapter_)) {
            chapter_ = chapter;
            row_ = 0;
        }
        if (chapter != "recipes") ImGui::SameLine();
    }
    ImGui::NewLine();
    if (chapter_ == "basics") return show_basics();
    const ResolvedTable& table = *std::find_if(rules.resolved.begin(), rules.resolved.end(),
                                               [&](const ResolvedTable& each) { return each.name == chapter_; });
    ImGui::BeginChild("entries", scaled(160, 0));
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(table.rows.size())); clipper.Step();) {
        for (auto row = static_cast<std::size_t>(clipper.DisplayStart);
             row < static_cast<std::size_t>(clipper.DisplayEnd); ++row) {
            if (button(table.rows[row][2].text, -1, row == row_)) row_ = row;
        }
    }
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("entry");
    if (row_ < table.rows.size()) {
        if (const Icon picture = entry_picture(icons, rules, chapter_, row_); picture.texture != nullptr) {
            icon_button(icons, {.thing = picture}, {84, 72});
            ImGui::SameLine();
        }
        show_entry(table, table.rows[row_]);
    }
    ImGui::EndChild();
}

}  // namespace gabion::render
