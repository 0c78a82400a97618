// The definitions that the tables hold. defs.cpp gives each column its range, default and meaning.
#pragma once

#include <string>
#include <vector>

#include "sim/core/units.hpp"
#include "sim/rules/table.hpp"

namespace gabion {

class RowReader;
struct EffectDef;
struct FactionDef;
struct MemoryDef;
struct ResearchDef;
struct RoomDef;
struct SeasonDef;
struct UnitDef;
struct VehicleDef;
struct WeaponDef;

struct Definition {
    std::string id;
    std::string name;
};

/// A part of the game that a scenario may turn on.
enum class Feature : std::uint8_t { always, seasons, spoilage, research, lives, director };
GABION_NAMES(Feature, "always", "seasons", "spoilage", "research", "lives", "director");

/// When a structure or a recipe is on offer.
struct Availability {
    Feature with = Feature::always;
    /// It counts only in a scenario that has research.
    Ref<ResearchDef> research;
};

/// A recipe for the window's synthesiser: a sweeping tone and noise, muffled, under an envelope.
struct SoundDef : Definition {
    static constexpr std::string_view kTable = "sounds";
    Hertz tone;
    Hertz sweep_to;
    Fixed noise;
    Hertz cutoff;
    Milliseconds attack;
    Milliseconds length;
    std::int32_t pulses = 0;
    Fixed volume;
    /// 0 is heard everywhere.
    Millimetres reach;
    bool loops = false;

    void read(RowReader& row);
};

/// Where armour is worn, from the outside in.
enum class Layer : std::uint8_t { none, coat, vest, face };
GABION_NAMES(Layer, "none", "coat", "vest", "face");

struct ItemDef : Definition {
    static constexpr std::string_view kTable = "items";
    std::string sprite;
    std::string model;
    /// How many one person carries.
    std::int32_t load = 0;
    Layer layer = Layer::none;
    /// The share of hits that it meets, and the damage that it takes off a rifle's.
    Fixed covers;
    Health absorbs;
    /// What a pile of it goes off as, in a blast or a fire.
    Ref<WeaponDef> cooks_off;
    /// How many a stockpile holds on a tile.
    std::int32_t stack = 0;
    /// The hunger that one takes away, and whether it is eaten only for want of better.
    Fixed nourishes;
    bool raw = false;
    /// The health that it restores when a wound is dressed with it.
    Health heals;
    /// The share of a pile that each round of a fire destroys.
    Fixed burns;
    /// How long a pile takes to spoil at the pace at which it starts; 0 if it keeps for ever.
    Tick keeps;
    /// The share of the cold that it keeps off, when worn.
    Fixed warmth;
    /// What a caravan asks for one; 0 if none deals in it.
    std::int32_t price = 0;
    /// Left by eating it.
    Ref<MemoryDef> memory;
    std::string description;
    /// Of it as it is worn. White leaves the model's own.
    Colour colour;
    void read(RowReader& row);
};
using Goods = Amount<ItemDef>;

/// What brings an effect on.
enum class Exposure : std::uint8_t { none, gas, water, fire, wound, cold, frost, breakdown };
GABION_NAMES(Exposure, "none", "gas", "water", "fire", "wound", "cold", "frost", "breakdown");

/// A state of the body. `speed`, `spread` and `work` are shares of the usual.
struct EffectDef : Definition {
    static constexpr std::string_view kTable = "effects";
    std::string description;
    Exposure from = Exposure::none;
    Fixed chance;
    /// From the last exposure; 0 lasts until it is cured.
    Tick lasts;
    Fixed speed;
    Fixed spread;
    Fixed work;
    Fixed mood;
    /// Lost each minute.
    Health damage;
    /// Wearing any of these keeps it off.
    std::vector<Goods> warded_by;
    Ref<ItemDef> cured_by;

    void read(RowReader& row);
};

struct MaterialDef : Definition {
    static constexpr std::string_view kTable = "materials";
    Colour colour;
    /// For one voxel, as is the yield.
    Tick dig_time;
    std::vector<Goods> yield;
    /// Loose ground becomes spoil unless its yield is wanted, and slumps under shelling.
    bool loose = false;
    Fixed fertility;
    Fixed speed;
    /// The share of a bullet's and of a blast's damage that it suffers.
    Fixed bullet_harm;
    Fixed blast_harm;
    /// The chance that a flame beside it sets it alight, each time fire spreads.
    Fixed catches;
    /// The greatest depth of it that a fresh rifle bullet pierces.
    Millimetres pierced_to;
    /// The chance that a shot finds a soft place in it.
    Fixed porosity;
    /// The chance that a grazing shot ricochets.
    Fixed glance;
    /// What the diggers say on turning it up, and what comes out of the hole.
    std::string remark;
    std::vector<Amount<UnitDef>> wakes;
    /// The depth of water that it takes in each minute.
    Millimetres soaks;
    /// The most mud that it can become, as a share of the worst.
    Fixed muds;
    /// How many tiles a ceiling of it reaches from a wall or a prop.
    std::int32_t span = 0;
    /// A gallery that follows ore goes after it.
    bool is_ore = false;
    Ref<SoundDef> sound;
    void read(RowReader& row);
};

enum class Delivery : std::uint8_t { bullet, melee, thrown, lobbed };
GABION_NAMES(Delivery, "bullet", "melee", "thrown", "lobbed");

struct WeaponDef : Definition {
    static constexpr std::string_view kTable = "weapons";
    std::string sprite;
    std::string model;
    Delivery delivery = Delivery::bullet;
    Millimetres range;
    Millimetres least_range;
    Health damage;
    /// The typical aim error, as a share of the range.
    Fixed spread;
    Tick aim_time;
    Tick cycle_time;
    std::int32_t pellets = 0;
    /// Shots in a burst, the pause after one, and the spread that each shot of it adds.
    std::int32_t burst = 0;
    Tick pause;
    Fixed bloom;
    /// A shot's kick and its random part, as shares of the range, and how much of both springs back.
    Fixed recoil;
    Fixed recoil_jitter;
    Fixed recoil_return;
    /// The sideways kick of each shot of a burst: `l`, `r`, or `u` for none. It repeats.
    std::string recoil_pattern;
    /// Its power to pierce, as a share of a rifle's.
    Fixed pierce;
    /// The share of that which is lost at its full range.
    Fixed falloff;
    /// A shaped charge pierces this depth of anything, at any range, and never glances.
    Millimetres shaped;
    Fixed suppression;
    Tick setup_time;
    /// The whole arc that it covers once set up, as a share of a turn; 0 if it turns freely.
    Fixed arc;
    /// What it is when nobody holds it, what it is loaded from, and the rounds in one of those.
    Ref<ItemDef> item;
    Ref<ItemDef> ammo;
    std::int32_t rounds_each = 0;
    /// One of `ammo`.
    Goods packet;
    std::int32_t magazine = 0;
    Tick reload_time;
    /// Rounds issued with it; 0 if it needs none.
    std::int32_t rounds = 0;
    bool ignores_cover = false;
    Millimetres muzzle_smoke;
    /// From launch; 0 bursts on impact.
    Tick fuse;
    Millimetres blast_radius;
    Millimetres crater_depth;
    Fixed ignites;
    Millimetres smoke;
    Tick smoke_time;
    /// How far its burst lights the night, and for how long.
    Millimetres light;
    Tick light_time;
    Ref<SoundDef> sound;
    Ref<SoundDef> blast_sound;
    /// The depth of gas that its burst leaves.
    Millimetres gas;
    /// Its burst goes through the earth, as a mine's does.
    bool heaves = false;
    Ref<EffectDef> inflicts;
    std::string description;
    void read(RowReader& row);

    /// What it is on the ground: a thrown weapon is its own ammunition.
    [[nodiscard]] Ref<ItemDef> as_item() const { return delivery == Delivery::thrown ? ammo : item; }
    [[nodiscard]] bool flies() const { return delivery == Delivery::thrown || delivery == Delivery::lobbed; }
};

/// A movement class. Each has its own route map.
struct GaitDef : Definition {
    static constexpr std::string_view kTable = "gaits";
    Millimetres step;
    Millimetres climb;
    /// For each metre climbed.
    Tick climb_time;
    bool swims = false;
    bool goes_under = false;
    void read(RowReader& row);
};

enum class Skill : std::uint8_t { shooting, command, labour, farming, crafting, doctoring };
GABION_NAMES(Skill, "shooting", "command", "labour", "farming", "crafting", "doctoring");
constexpr std::size_t kSkillCount = kNamesOf<Skill>.size();
constexpr std::int32_t kTopLevel = 10;

/// How a raider fights.
enum class Tactic : std::uint8_t { rush, skirmish, flank, sap, stand_off, besiege, mine };
GABION_NAMES(Tactic, "rush", "skirmish", "flank", "sap", "stand_off", "besiege", "mine");

/// All but `mood` are shares of the usual.
struct TraitDef : Definition {
    static constexpr std::string_view kTable = "traits";
    std::string description;
    Fixed spread;
    Fixed fear;
    Fixed work;
    Fixed appetite;
    Fixed mood;

    void read(RowReader& row);
};

struct UnitDef : Definition {
    static constexpr std::string_view kTable = "units";
    std::string sprite;
    std::string model;
    std::string hat;
    Health health;
    Speed speed;
    Millimetres sight;
    Ref<GaitDef> gait;
    /// The first is the one in hand.
    std::vector<Amount<WeaponDef>> arms;
    bool works = false;
    bool has_name = false;
    /// How near a raider comes before standing to fight, as a share of its weapon's range.
    Fixed closes_to;
    Tactic tactic = Tactic::skirmish;
    std::vector<Goods> wears;
    std::array<std::int32_t, kSkillCount> levels{};
    /// How much fire and losses shake the unit; 0 is fearless.
    Fixed fear;
    /// The unit goes down at this share of its health.
    Fixed downed_at;
    Millimetres hover;
    bool has_needs = false;
    bool mauls = false;
    /// How fast the unit digs and tunnels, as a share of what its skill would give.
    Fixed digging;
    /// In a faction's points.
    std::int32_t cost = 0;
    /// What a raider's body yields in place of its kit.
    std::vector<Goods> loot;
    /// It is hunted for its loot.
    bool is_game = false;
    std::string description;
    void read(RowReader& row);
};

enum class Stance : std::uint8_t { standing, kneeling, prone };
GABION_NAMES(Stance, "standing", "kneeling", "prone");
inline constexpr std::array kStances{Stance::standing, Stance::kneeling, Stance::prone};

struct StanceDef : Definition {
    static constexpr std::string_view kTable = "stances";
    Stance stance = Stance::standing;
    Millimetres eye;
    Millimetres middle;
    /// The silhouette.
    Millimetres height;
    Millimetres width;
    Fixed spread;
    Fixed speed;
    Tick change_time;
    void read(RowReader& row);
};

enum class Slot : std::uint8_t { structure, floor, fitting, roof };
GABION_NAMES(Slot, "structure", "floor", "fitting", "roof");
inline constexpr std::array kSlots{Slot::structure, Slot::floor, Slot::fitting, Slot::roof};

/// What a structure is to the line of fire.
enum class Screen : std::uint8_t { open, cover, obstruction };
GABION_NAMES(Screen, "open", "cover", "obstruction");

/// The page of the build menu.
enum class Category : std::uint8_t { defence, building, colony, vehicles, water, mining, farm, home, works };
GABION_NAMES(Category, "defence", "building", "colony", "vehicles", "water", "mining", "farm", "home", "works");

/// The storeys that a structure can be built on.
enum class Siting : std::uint8_t { any, top, under };
GABION_NAMES(Siting, "any", "top", "under");

/// What a settlement does with a structure, besides sleeping, farming and making things.
enum class Use : std::uint8_t { none, study, drill, dine, gaol, outpost, working };
GABION_NAMES(Use, "none", "study", "drill", "dine", "gaol", "outpost", "working");

struct StructureDef : Definition {
    static constexpr std::string_view kTable = "structures";
    std::string sprite;
    std::string model;
    std::string description;
    bool joins = false;
    Slot slot = Slot::structure;
    Ref<MaterialDef> material;
    Screen screen = Screen::open;
    Millimetres height;
    Millimetres thickness;
    Fixed pass;
    Health health;
    bool blocks = false;
    Fixed speed;
    /// How many tiles it may reach from what bears it; 0 if it stands on the ground or a floor.
    std::int32_t span = 0;
    bool bears = false;
    /// The tallest rise that it makes climbable, and the share of the usual time that takes.
    Millimetres climb;
    Fixed climb_time;
    bool revets = false;
    /// To whoever steps onto it.
    Health wounds;
    /// How far it lights the night.
    Millimetres light;
    Category category = Category::building;
    /// It lets only its own side through.
    bool door = false;
    /// How well a bed rests and heals, as a share of the bare ground's; 0 if it is no bed.
    Fixed rest;
    /// A field's harvest, or what a beacon is stoked with, and how long either takes to come round.
    std::vector<Goods> crop;
    std::vector<Goods> fuel;
    Tick cycle;
    bool needs_soil = false;
    /// Its side loses a game of beacons with it.
    bool vital = false;
    /// A crate keeps these goods to hand.
    std::vector<Goods> stocks;
    /// A vehicle this heavy drives over it and flattens it; 0 if none does.
    Kilograms crushed_by;
    /// What drives away from the site once it is built.
    Ref<VehicleDef> vehicle;
    /// As a roof, the share of a man at a lip beneath it that it leaves showing.
    Fixed loophole;
    /// What goes off when an enemy steps on it, which uses it up.
    Ref<WeaponDef> springs;
    /// Its enemies do not see it.
    bool is_hidden = false;
    /// What goes off when its side fires it.
    Ref<WeaponDef> charge;
    Siting siting = Siting::any;
    /// As a floor that spans, it leaves a place beneath it where there is the headroom.
    bool is_deck = false;
    bool holds_water = false;
    /// It can be opened, and then holds no water.
    bool is_sluice = false;
    /// The depth that it takes each second from its own place and those around.
    Millimetres pumps;
    bool stops_gas = false;
    /// How far off it hears digging.
    Millimetres hears;
    bool hosts_vines = false;
    bool buildable = false;
    /// A plant is cut, where anything else is taken down.
    bool plant = false;
    std::vector<Goods> cost;
    Tick work;
    std::vector<Goods> salvage;
    Millimetres debris;
    Availability availability;
    Use use = Use::none;
    /// How far it warms, while it has fuel, and how far it waters crops.
    Millimetres warms;
    Millimetres waters;
    /// As a pastime; 0 if it is none.
    Fixed leisure;
    /// The purpose that it gives a room, and what it adds to the quality of one.
    Ref<RoomDef> room;
    std::int32_t comfort = 0;
    /// When its crop grows; always, if there are none. And the soil that it likes best, if it cares.
    std::vector<Amount<SeasonDef>> seasons;
    Ref<MaterialDef> soil;
    /// What it fires by itself, and what goes off when it is destroyed.
    Ref<WeaponDef> fires;
    Ref<WeaponDef> bursts;
    void read(RowReader& row);
};

/// The columns of the work grid, in the order that breaks a tie.
enum class WorkCategory : std::uint8_t {
    doctor,
    fires,
    cook,
    farm,
    craft,
    repair,
    dig,
    build,
    mine,
    fell,
    haul,
    hunt,
    study,
    drill
};
GABION_NAMES(WorkCategory, "doctor", "fires", "cook", "farm", "craft", "repair", "dig", "build", "mine", "fell", "haul",
             "hunt", "study", "drill");
constexpr std::size_t kWorkCategoryCount = kNamesOf<WorkCategory>.size();

constexpr Skill skill_for(WorkCategory category) {
    if (category == WorkCategory::doctor) return Skill::doctoring;
    if (category == WorkCategory::farm) return Skill::farming;
    if (category == WorkCategory::hunt) return Skill::shooting;
    return category == WorkCategory::cook || category == WorkCategory::craft ? Skill::crafting : Skill::labour;
}

struct RecipeDef : Definition {
    static constexpr std::string_view kTable = "recipes";
    Ref<StructureDef> station;
    WorkCategory category = WorkCategory::craft;
    std::vector<Goods> inputs;
    Goods output;
    Tick work;
    /// How many to keep in stock until the player says otherwise.
    std::int32_t keep = 0;
    /// In a settlement the standing order is this much more for each person, in hundredths.
    std::int32_t keep_per_hundred = 0;
    Availability availability;

    void read(RowReader& row);
};

enum class Bounty : std::uint8_t { recruit, weapon, supplies, relief };
GABION_NAMES(Bounty, "recruit", "weapon", "supplies", "relief");

/// What a dawn may bring. One of each bounty is offered, and relief only to a squad that is shattered.
struct OfferDef : Definition {
    static constexpr std::string_view kTable = "offers";
    Bounty bounty = Bounty::supplies;
    std::string description;
    std::vector<Amount<UnitDef>> recruits;
    std::vector<Goods> goods;
    /// What is paid for it, and who is added to the next attack.
    std::vector<Goods> costs;
    std::vector<Amount<UnitDef>> provokes;

    void read(RowReader& row);
};

struct DifficultyDef : Definition {
    static constexpr std::string_view kTable = "difficulties";
    std::string description;
    Fixed raiders;
    Fixed supplies;

    void read(RowReader& row);
};

struct MapDef : Definition {
    static constexpr std::string_view kTable = "maps";
    std::string description;
    Millimetres lowest;
    Millimetres highest;
    std::int32_t hill_tiles = 0;
    Ref<MaterialDef> topsoil;
    Ref<MaterialDef> subsoil;
    Ref<MaterialDef> bedrock;
    Ref<MaterialDef> marsh;
    Ref<MaterialDef> ore;
    Millimetres topsoil_depth;
    Millimetres subsoil_depth;
    /// Shares of the map's tiles, and for ore of its voxels.
    Fixed marsh_share;
    Fixed woods_share;
    Fixed outcrop_share;
    Fixed ore_share;
    /// The share of its relief that is ridges and hollows, and of its veins that break the surface.
    Fixed ridge_share;
    Fixed ore_showing;
    Ref<StructureDef> tree;
    Ref<StructureDef> thicket;
    Ref<StructureDef> ruin;
    std::int32_t ruins_per_hectare = 0;
    std::vector<Amount<MaterialDef>> finds_per_hectare;
    std::vector<Goods> supplies;
    /// 0 for none.
    Millimetres river_width;
    std::int32_t fords = 0;
    std::int32_t streams = 0;
    std::int32_t ponds_per_hectare = 0;
    Ref<MaterialDef> riverbed;
    void read(RowReader& row);
};

struct WeatherDef : Definition {
    static constexpr std::string_view kTable = "weather";
    Millimetres day_fog;
    Millimetres dawn_fog;
    Speed wind;
    /// The depth of water that falls, and that dries, each minute.
    Millimetres rain;
    Millimetres dries;
    /// Only the window reads it.
    bool snows = false;
    void read(RowReader& row);
};

/// What somebody may be called.
struct NameDef : Definition {
    static constexpr std::string_view kTable = "names";
    /// None for a colonist's name.
    Ref<FactionDef> faction;

    void read(RowReader& row);
};

/// A people who attack: how they look, whom they send, and how they fight.
struct FactionDef : Definition {
    static constexpr std::string_view kTable = "factions";
    std::string description;
    Colour coat;
    Colour banner;
    /// In proportion.
    std::vector<Amount<UnitDef>> roster;
    std::vector<Amount<VehicleDef>> machines;
    /// The share of a force's points that may go on machines.
    Fixed machine_share;
    /// Those of its people whose own tactic is `skirmish` take this one.
    Tactic doctrine = Tactic::skirmish;
    bool comes_from_water = false;
    /// What it thinks of a settlement at first, from -100 to 100.
    std::int32_t goodwill = 0;
    /// What its caravan brings where there is no road.
    std::vector<Goods> wares;

    void read(RowReader& row);
};

}  // namespace gabion
