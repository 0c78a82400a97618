#include "app/files/mod_slips.hpp"

#include <algorithm>

#include "app/files/toml_reader.hpp"

namespace gabion::files {
namespace {

using Words = std::set<std::string, std::less<>>;

void add_words(std::string_view text, Words& words) {
    const std::string plain = lowered(text);
    constexpr std::string_view kIdLetters = "abcdefghijklmnopqrstuvwxyz0123456789_-";
    for (std::size_t start = 0; (start = plain.find_first_of(kIdLetters, start)) != std::string::npos;) {
        const std::size_t end = std::min(plain.find_first_not_of(kIdLetters, start), plain.size());
        words.insert(plain.substr(start, end - start));
        start = end;
    }
}

/// Its keys and its values, but for prose.
void add_names(const toml::node& node, bool is_in_table, Words& words) {
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, value] : *table) {
            words.insert(lowered(key.str()));
            add_names(value, is_in_table || key.str() == "tables", words);
        }
    } else if (const toml::array* array = node.as_array()) {
        for (const toml::node& item : *array) add_names(item, is_in_table, words);
    } else if (const auto* text = node.as_string(); text != nullptr && is_in_table) {
        add_words(text->get(), words);
    } else if (text != nullptr) {
        words.insert(lowered(trimmed(text->get())));
    }
}

Words names_in_scenarios(const Content& content) {
    Words words;
    for (const ModFolder& mod : std::span(content).subspan(1)) {
        for (const FilesById* files : {&mod.scenarios, &mod.events}) {
            for (const auto& entry : *files) {
                std::ignore = read_toml(read_file(entry.second, kLargestScenarioFile).value_or(""), "",
                                        [&](const toml::table& file) {
                                            add_names(file, false, words);
                                            return true;
                                        });
            }
        }
    }
    return words;
}

class SlipFinder {
public:
    SlipFinder(const Content& content, const Rules& rules, Problems& problems)
        : rules_(rules), problems_(problems), in_scenarios_(names_in_scenarios(content)) {
        for (const ResolvedTable& table : rules.resolved) {
            for (std::size_t row = 0; row < table.rows.size(); ++row) note_uses(table, row);
        }
    }

    void find() {
        for (const ResolvedTable& table : rules_.resolved) {
            if (table.columns[1] != "parent") continue;
            for (std::size_t row = 0; row < table.rows.size() && problems_.size() < kMostSlips; ++row)
                check_new_row(table, row);
        }
        check_clothing();
        check_weapon_items();
    }

private:
    static constexpr std::size_t kMostSlips = 200;

    [[nodiscard]] const ResolvedTable& table_called(std::string_view name) const {
        return *std::ranges::find(rules_.resolved, name, &ResolvedTable::name);
    }

    /// The base game's is always the first file.
    static bool is_from_mod(const Value& value) { return value.origin.file > 0; }

    void warn(std::string_view table_name, std::size_t row, std::string_view column, std::string message) {
        const ResolvedTable& table = table_called(table_name);
        const Value& cell =
            table.rows[row][static_cast<std::size_t>(std::ranges::find(table.columns, column) - table.columns.begin())];
        const Origin origin = is_from_mod(cell) ? cell.origin : table.rows[row][0].origin;
        note(problems_,
             {table.files[origin.file], origin.line, std::string(column), std::move(message), Severity::warning});
    }

    void note_uses(const ResolvedTable& table, std::size_t row) {
        for (std::size_t column = 1; column < table.columns.size(); ++column) {
            const std::string_view named = table.columns[1] != "parent" ? rules_.tuning_schema[row].table
                                           : column == 1                ? table.name
                                                                        : table.schema[column].table;
            if (!named.empty()) add_words(table.rows[row][column].text, used_[named]);
        }
    }

    /// Whether the game can come upon the row without anything naming it.
    [[nodiscard]] bool stands_alone(std::string_view table, std::size_t row) const {
        constexpr auto kOnlyWhenNamed = std::to_array<std::string_view>(
            {ItemDef::kTable, WeaponDef::kTable, UnitDef::kTable, MaterialDef::kTable, GaitDef::kTable,
             SoundDef::kTable, VehicleDef::kTable, RoomDef::kTable, WeatherDef::kTable});
        if (table == StructureDef::kTable) return rules_.structures.rows[row].buildable;
        if (table == EffectDef::kTable) return rules_.effects.rows[row].from != Exposure::none;
        return std::ranges::count(kOnlyWhenNamed, table) == 0;
    }

    void check_new_row(const ResolvedTable& table, std::size_t row) {
        const std::vector<Value>& values = table.rows[row];
        const std::string& id = values[0].text;
        if (!is_from_mod(values[0]) || used_[table.name].contains(id) || in_scenarios_.contains(id)) return;
        const bool looks_like_patch = values[1].text.empty() && values[2].text.empty() && table.name != NameDef::kTable;
        std::vector<std::string_view> earlier;
        for (std::size_t other = 0; looks_like_patch && table.rows[other][0].origin.file < values[0].origin.file;
             ++other)
            earlier.push_back(table.rows[other][0].text);
        const std::string hint = did_you_mean(id, earlier);
        if (!stands_alone(table.name, row))
            warn(table.name, row, "id", fmt::format("{} is a new row, and nothing uses it{}", in_quotes(id), hint));
        else if (!hint.empty())
            warn(table.name, row, "id",
                 fmt::format("{} is a new row, with no name and no parent{}", in_quotes(id), hint));
    }

    void check_worn(std::string_view table, std::size_t row, std::string_view column, std::span<const Goods> worn) {
        for (const Goods& goods : worn) {
            if (rules_[goods.kind].layer == Layer::none)
                warn(
                    table, row, column,
                    fmt::format("{} cannot be worn, since it has no layer in items", in_quotes(rules_[goods.kind].id)));
        }
    }

    void check_clothing() {
        for (std::size_t row = 0; row < rules_.units.rows.size(); ++row)
            check_worn(UnitDef::kTable, row, "wears", rules_.units.rows[row].wears);
        for (std::size_t row = 0; row < rules_.effects.rows.size(); ++row)
            check_worn(EffectDef::kTable, row, "warded_by", rules_.effects.rows[row].warded_by);
    }

    /// An item gives the first weapon that names it. A child inherits its parent's, which is seldom meant.
    void check_weapon_items() {
        std::set<Ref<ItemDef>> taken;
        for (const WeaponDef& weapon : rules_.weapons.rows) taken.insert(weapon.as_item());
        std::map<std::string_view, const ItemDef*> untaken;
        for (const ItemDef& item : rules_.items.rows) {
            if (!taken.contains(rules_.items.ref(item))) untaken[item.id] = &item;
        }
        for (std::size_t row = 0; row < rules_.weapons.rows.size(); ++row) {
            const WeaponDef& weapon = rules_.weapons.rows[row];
            if (!untaken.contains(weapon.id) || !is_from_mod(table_called(WeaponDef::kTable).rows[row][0])) continue;
            const std::string_view column = weapon.delivery == Delivery::thrown ? "ammo" : "item";
            warn(WeaponDef::kTable, row, column,
                 fmt::format(
                     "nobody can equip the item {0}, since this weapon's {1} is {2}; write {0} in its {1} column",
                     in_quotes(weapon.id), column, weapon.as_item() ? in_quotes(rules_[weapon.as_item()].id) : "none"));
        }
    }

    const Rules& rules_;
    Problems& problems_;
    Words in_scenarios_;
    /// By table, the ids that some cell names.
    std::map<std::string_view, Words> used_;
};

}  // namespace

void find_slips(const Content& content, const Rules& rules, Problems& problems) {
    if (content.size() > 1) SlipFinder(content, rules, problems).find();
}

void find_clashing_files(const Content& content, Problems& problems) {
    for (const Subfolder& kind : kSubfolders) {
        std::map<std::string_view, const ModFolder*> authors;
        for (const ModFolder& mod : std::span(content).subspan(1)) {
            for (const auto& [id, path] : mod.*kind.files) {
                const ModFolder* earlier = std::exchange(authors[id], &mod);
                if (earlier == nullptr || mod.follows.contains(earlier->about.id)) continue;
                note(problems, {shown(path), 0, "",
                                fmt::format("conflict: two mods have {} in {}, and this one wins, over {}",
                                            in_quotes(id), kind.name, shown((earlier->*kind.files).at(id))),
                                Severity::warning});
            }
        }
    }
}

}  // namespace gabion::files
