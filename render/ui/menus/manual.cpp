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

constexpr auto kChapters = std::to_array<std::string_view>(
    {"basics",   "weapons",   "units",    "structures", "vehicles", "parts",       "items",
     "recipes",  "materials", "traits",   "effects",    "factions", "weather",     "seasons",
     "research", "rooms",     "memories", "pasts",      "attacks",  "temperaments"});

struct Entry {
    std::string_view chapter;
    const ResolvedTable* table = nullptr;
    std::size_t row = 0;
};

/// A chapter's entries, or with a search those of every chapter: first by name, and then by anything else that they
/// say.
std::vector<Entry> list_entries(const Rules& rules, std::string_view open, std::string_view search) {
    const std::string wanted = lowered(trimmed(search));
    const auto mentions = [&](const Value& value) {
        return lowered(with_spaces(value.text)).find(wanted) != std::string::npos;
    };
    std::vector<Entry> entries;
    for (const ResolvedTable& table : rules.resolved) {
        const auto* chapter = std::ranges::find(kChapters, table.name);
        if (chapter == kChapters.end() || (wanted.empty() && *chapter != open)) continue;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (wanted.empty() || std::ranges::any_of(table.rows[row], mentions))
                entries.push_back({*chapter, &table, row});
        }
    }
    std::ranges::stable_partition(entries, [&](const Entry& each) { return mentions(each.table->rows[each.row][2]); });
    return entries;
}

void show_basics() {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kBasics{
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
         {"The frontier",
          "Sow, dig in and build a desk in spring. Food keeps in a tunnel, and crops want water in summer. By winter "
          "have a room with a stove, or a dugout. Colony has research, trade and the chronicle."},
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

void Manual::show_chapters() {
    constexpr std::size_t kLongestSearch = 40;
    for (const std::string_view chapter : kChapters) {
        if (button(capitalised(chapter), unscaled(text_width(capitalised(chapter), Font::text)) + 8,
                   chapter == chapter_)) {
            chapter_ = chapter;
            row_ = 0;
            search_.clear();
        }
        if (chapter != "effects") ImGui::SameLine();
    }
    ImGui::SetNextItemWidth(-1);
    text_field("##search", search_, kLongestSearch, "Search");
}

void Manual::show(const Icons& icons, const Rules& rules) {
    const std::string searched = search_;
    show_chapters();
    if (chapter_ == "basics" && trimmed(search_).empty()) return show_basics();
    const std::vector<Entry> entries = list_entries(rules, chapter_, search_);
    if (entries.empty()) return show_text("The guide has nothing on that.", kFaintText);
    if (search_ != searched || chapter_ == "basics")
        std::tie(chapter_, row_) = std::pair(entries.front().chapter, entries.front().row);
    ImGui::BeginChild("entries", scaled(160, 0));
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(entries.size())); clipper.Step();) {
        for (const Entry& entry :
             std::span(entries.begin() + clipper.DisplayStart, entries.begin() + clipper.DisplayEnd)) {
            if (button(entry.table->rows[entry.row][2].text, -1, entry.chapter == chapter_ && entry.row == row_))
                std::tie(chapter_, row_) = std::pair(entry.chapter, entry.row);
        }
    }
    ImGui::EndChild();
    ImGui::SameLine();
    const ResolvedTable& table = *std::ranges::find(rules.resolved, chapter_, &ResolvedTable::name);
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
