// A scenario as its file describes it, and the game that it opens as.
#pragma once

#include <optional>

#include "sim/core/result.hpp"
#include "sim/game/game.hpp"
#include "sim/mapgen/noise.hpp"

namespace gabion::scenario {

/// On a drawn map, level ground lies this high.
constexpr Level kSceneGrade = 24;
/// Its ground is from the first of these levels, below which all is rock, to the second.
constexpr Level kLowestDrawn = 8;
constexpr Level kHighestDrawn = 60;
constexpr std::int32_t kDefaultMapSize = 128;

/// What a letter of a drawn map stands for.
struct Patch {
    Millimetres height;
    Millimetres debris;
    Millimetres fog;
    Millimetres water{};
    Millimetres gas{};
    /// What a spring on the tile adds each second.
    Millimetres spring{};
    std::uint8_t mud = 0;
    /// The depth below level ground of the floor of its gallery, and the water in that.
    std::optional<Millimetres> gallery{};
    Millimetres under_water{};
    /// What stands in its gallery, or beneath its deck.
    std::vector<Ref<StructureDef>> under{};
    std::uint8_t grass = 0;
    std::uint8_t vines = 0;
    /// Of the top 4 m under level ground; none is the usual soil.
    Ref<MaterialDef> material;
    std::vector<Ref<StructureDef>> structures;
    std::uint8_t facing = 0;
    Side side = kFirstSide;
    /// In a camp: part of its stockpile.
    bool stockpile = false;
    /// For its structures.
    std::vector<Index<Tag>> tags{};
};

struct Placement {
    Ref<UnitDef> kind;
    Side side = kFirstSide;
    Place at;
    StanceOrder stance = StanceOrder::automatic;
    bool drafted = false;
    bool raiding = false;
    /// What is given here replaces what the unit's kind has.
    std::vector<std::pair<Skill, std::int32_t>> levels;
    std::optional<std::vector<Ref<TraitDef>>> traits;
    std::optional<Health> health;
    Ref<FactionDef> faction{};
    std::vector<Index<Tag>> tags{};
};

/// It comes with its crew, unless it is `empty`.
struct Parking {
    Ref<VehicleDef> kind;
    Side side = kFirstSide;
    Place at;
    Angle heading;
    bool empty = false;
    bool raiding = false;
    Ref<FactionDef> faction{};
    std::vector<Index<Tag>> tags{};
};

/// Units that start at their side's home.
struct Garrison {
    Side side = kFirstSide;
    std::vector<Amount<UnitDef>> units;
    Index<Tag> tag{};
};

/// Where a wave comes from: as written, from anywhere, or by where the first of its night came from.
enum class Approach : std::uint8_t { written, any, same, beside, opposite };

/// What the seed decides about one wave.
struct WaveChance {
    /// Of all the waves with this name, only one comes. Empty for one that always does.
    std::string one_of;
    Approach approach = Approach::written;
    std::vector<Ref<WeatherDef>> weathers;
    /// Up to this share more of each kind.
    Fixed extra;
};

constexpr Millimetres kGreatestRelief = 12'000_mm;

struct Setup {
    /// Set if the scenario has tables of its own. Its references are then to these, and its game has these rules.
    std::shared_ptr<const Rules> own_rules;
    std::uint64_t seed = 1;
    /// Its waves and orders are in the order written.
    Scenario scenario;
    Script script;
    Settlement settlement;
    /// One for each wave, or none.
    std::vector<WaveChance> wave_chances;
    /// The day of each outpost.
    std::vector<std::int32_t> outpost_days;
    Angle wind;

    /// A drawn map: for each tile, an index into `legend`. If it is empty, the map is generated.
    Grid<std::uint16_t> drawing;
    std::vector<Patch> legend;
    /// The level of the ground from which each tile's patch is measured. If it is empty, all are `kSceneGrade`.
    Grid<std::uint8_t> heights;
    /// On a drawn map, what lies below this is flooded, and stays so.
    Millimetres water_table;
    std::optional<TilePos> home;

    Ref<MapDef> map;
    std::int32_t size = kDefaultMapSize;
    std::optional<mapgen::Heightmap> heightmap;
    /// From the lowest ground to the highest, in place of the terrain's own.
    std::optional<Millimetres> relief;
    /// If not, the land has no ridges and no ore shows.
    bool rugged = true;
    /// A lone colony's home is drawn by the seed, and is not in the middle.
    bool draws_home = false;
    /// The map is the same from each home, with a salvage point in the middle and one between each two homes.
    bool mirrored = false;
    /// The first side's garrisons are repeated until there are this many colonies.
    std::int32_t colonies = 1;
    /// Drawn like a map, and centred on each home.
    Grid<std::uint16_t> camp;
    /// For each colony: in place of the map's supplies, and left lying in the country around it.
    std::optional<std::vector<Goods>> supplies;
    std::vector<Goods> scattered;
    Ref<DifficultyDef> difficulty;
    std::int32_t tickets = 100;
    /// The share of its supplies that each colony starts with.
    Fixed plenty = kOne;

    /// They take the ids 0, 1, 2 and so on, which is how orders name them.
    std::vector<Placement> units;
    std::vector<Parking> vehicles;
    std::vector<Garrison> garrisons;
    std::vector<Pile> piles;
};

[[nodiscard]] Result<Game> open_game(Rules rules, const Setup& setup);

}  // namespace gabion::scenario
