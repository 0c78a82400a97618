// All the tables, checked and immutable.
#pragma once

#include <memory>
#include <span>

#include <tl/expected.hpp>

#include "sim/rules/frontier_defs.hpp"
#include "sim/rules/row_reader.hpp"
#include "sim/rules/vehicle_defs.hpp"

namespace gabion {

/// Only declared here, so that a new tuning row recompiles only the files that read tuning.
struct Tuning;

/// A table with patches and inheritance applied, each cell in its plain spelling.
struct ResolvedTable {
    std::string name;
    std::vector<std::string> columns;
    std::vector<Schema> schema;
    /// That the values' origins count among.
    std::vector<std::string> files;
    std::vector<std::vector<Value>> rows;

    /// It loads back the same, and no spreadsheet takes any of its text for a formula.
    [[nodiscard]] std::string as_csv(std::span<const std::vector<Value>> chosen) const;
};

/// What rules were made from, kept so that a scenario's tables can be laid over them.
struct RuleSources {
    std::vector<TableFile> files;
    LoadedMods mods;
};

struct Rules {
    Table<ItemDef> items;
    Table<MaterialDef> materials;
    Table<WeaponDef> weapons;
    Table<GaitDef> gaits;
    Table<UnitDef> units;
    Table<StanceDef> stances;
    Table<StructureDef> structures;
    Table<MapDef> maps;
    Table<WeatherDef> weather;
    Table<NameDef> names;
    Table<TraitDef> traits;
    Table<RecipeDef> recipes;
    Table<OfferDef> offers;
    Table<DifficultyDef> difficulties;
    Table<PartDef> parts;
    Table<VehicleDef> vehicles;
    Table<SoundDef> sounds;
    Table<EffectDef> effects;
    Table<FactionDef> factions;
    Table<SeasonDef> seasons;
    Table<ResearchDef> research;
    Table<MemoryDef> memories;
    Table<PastDef> pasts;
    Table<RoomDef> rooms;
    Table<AttackDef> attacks;
    Table<TemperamentDef> temperaments;
    std::shared_ptr<const Tuning> tuning;

    std::array<Ref<StanceDef>, kStances.size()> stance_rows;
    std::vector<ResolvedTable> resolved;
    std::vector<Schema> tuning_schema;
    Problems warnings;
    std::shared_ptr<const RuleSources> sources;
    /// Of the resolved tables, so the way that the files were written does not change it.
    std::uint64_t fingerprint = 0;

    auto tables() {
        return std::tie(items, materials, weapons, gaits, units, stances, structures, maps, weather, names, traits,
                        recipes, offers, difficulties, parts, vehicles, sounds, effects, factions, seasons, research,
                        memories, pasts, rooms, attacks, temperaments);
    }
    [[nodiscard]] auto tables() const {
        return std::tie(items, materials, weapons, gaits, units, stances, structures, maps, weather, names, traits,
                        recipes, offers, difficulties, parts, vehicles, sounds, effects, factions, seasons, research,
                        memories, pasts, rooms, attacks, temperaments);
    }
    template <class Def>
    [[nodiscard]] const Table<Def>& table() const {
        return std::get<const Table<Def>&>(tables());
    }

    template <class Def>
    const Def& operator[](Ref<Def> ref) const {
        return table<Def>()[ref];
    }
    const StanceDef& operator[](Stance stance) const { return stances[stance_rows[static_cast<std::size_t>(stance)]]; }

    /// They do not count toward the fingerprint.
    [[nodiscard]] const LoadedMods& mods() const { return sources->mods; }
    /// The resolved tables and the list of mods as files, from which `load_rules` makes these same rules.
    [[nodiscard]] std::vector<TableFile> as_files() const;
};

/// Lays the files over one another in order. On failure, gives every problem found.
[[nodiscard]] tl::expected<Rules, Problems> load_rules(std::span<const TableFile> files, LoadedMods mods = {});
/// The same files again, and then these.
[[nodiscard]] tl::expected<Rules, Problems> with_tables(const Rules& rules, std::span<const TableFile> more);
/// Such as "winter 1.2, long-rifle", or "no mods".
[[nodiscard]] std::string describe_mods(const LoadedMods& mods);

[[nodiscard]] std::vector<std::string_view> table_names();
/// One problem a line.
[[nodiscard]] std::string describe_problems(const Problems& problems);

}  // namespace gabion
