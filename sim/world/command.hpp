// Everything that a player, a bot or a scenario can ask for.
#pragma once

#include <variant>

#include <boost/mp11/list.hpp>

#include "sim/rules/sheet.hpp"
#include "sim/world/life.hpp"
#include "sim/world/unit.hpp"
#include "sim/world/vehicle.hpp"

namespace gabion {

using Squad = std::vector<Id<Unit>>;
constexpr std::size_t kLargestSquad = 10'000;

namespace order {

struct Move {
    Squad units;
    Place to;
    /// Stop and fight whatever is met on the way.
    bool attack = false;
    bool queue = false;
    /// These go too, as though their crews had been named.
    std::vector<Id<Vehicle>> vehicles{};
    GABION_COMMAND(1, "move", units, to, attack, queue, vehicles);
};

struct TakeStance {
    Squad units;
    StanceOrder stance = StanceOrder::automatic;
    GABION_COMMAND(2, "stance", units, stance);
};

struct Draft {
    Squad units;
    bool drafted = true;
    GABION_COMMAND(3, "draft", units, drafted);
};

struct Target {
    Squad units;
    Id<Unit> enemy;
    bool queue = false;
    GABION_COMMAND(4, "target", units, enemy, queue);
};

struct FireAt {
    Squad units;
    Place at;
    bool queue = false;
    GABION_COMMAND(5, "fire_at", units, at, queue);
};

/// The nearest of the units who has one throws it.
struct Throw {
    Squad units;
    Place at;
    Ref<WeaponDef> weapon;
    bool queue = false;
    GABION_COMMAND(6, "throw", units, at, weapon, queue);
};

struct HoldFire {
    Squad units;
    bool hold = true;
    GABION_COMMAND(7, "hold_fire", units, hold);
};

/// Runs for the fall-back line, or else for home, even when pinned.
struct Retreat {
    Squad units;
    GABION_COMMAND(8, "retreat", units);
};

/// Takes a position: with fire and smoke, through the wire, and with grenades and the bayonet.
struct Assault {
    Squad units;
    Place to;
    bool queue = false;
    GABION_COMMAND(15, "assault", units, to, queue);
};

/// Gives each a place on a line, to go to when he retreats or breaks.
struct FallBackLine {
    Squad units;
    Place first;
    Place last;
    GABION_COMMAND(16, "fall_back_line", units, first, last);
};

struct FormLine {
    Squad units;
    Place first;
    Place last;
    bool queue = false;
    GABION_COMMAND(9, "form_line", units, first, last, queue);
};

/// Lays each gun's arc toward a tile.
struct Face {
    Squad units;
    TilePos at;
    GABION_COMMAND(10, "face", units, at);
};

/// As many as there are seats for, the nearest first. An empty vehicle is anybody's for the taking.
struct Board {
    Squad units;
    Id<Vehicle> vehicle;
    bool queue = false;
    GABION_COMMAND(11, "board", units, vehicle, queue);
};

struct Alight {
    Squad units;
    bool queue = false;
    GABION_COMMAND(12, "alight", units, queue);
};

/// The drivers among the units take what lies about the tile to the stockpiles.
struct Cart {
    Squad units;
    Place at;
    bool queue = false;
    GABION_COMMAND(13, "cart", units, at, queue);
};

struct Fit {
    Id<Vehicle> vehicle;
    Flank face = Flank::front;
    Ref<PartDef> panel;
    /// False leaves the face bare.
    bool wanted = true;
    GABION_COMMAND(14, "fit", vehicle, face, panel, wanted);
};

struct Cancel {
    TilePos from;
    TilePos to;
    Storey under = Storey::top;
    GABION_COMMAND(25, "cancel", from, to, under);
};

/// Fires the side's charge on that tile, from afar.
struct Detonate {
    Place at;
    GABION_COMMAND(28, "detonate", at);
};

/// Opens or shuts the side's sluice, and all that are joined to it.
struct SetSluice {
    Place at;
    bool open = true;
    GABION_COMMAND(29, "sluice", at, open);
};

struct Road {
    std::vector<TilePos> nodes;
    GABION_COMMAND(26, "road", nodes);
};

struct Prioritise {
    Squad units;
    WorkCategory trade = WorkCategory::haul;
    std::uint8_t priority = 1;
    GABION_COMMAND(30, "prioritise", units, trade, priority);
};

/// The nearest of the units drops everything for the casualty, plan or pile on the tile.
struct DoNow {
    Squad units;
    Place at;
    GABION_COMMAND(31, "do_now", units, at);
};

/// Makes where each unit stands, or is going, its post.
struct Post {
    Squad units;
    GABION_COMMAND(32, "post", units);
};

struct Alarm {
    bool on = true;
    GABION_COMMAND(33, "alarm", on);
};

struct Equip {
    Squad units;
    Ref<ItemDef> item;
    bool wanted = true;
    GABION_COMMAND(34, "equip", units, item, wanted);
};

struct Keep {
    Ref<RecipeDef> recipe;
    std::uint16_t count = 0;
    GABION_COMMAND(35, "keep", recipe, count);
};

/// So many more, whatever the stock. It replaces what was left of an earlier such order.
struct Make {
    Ref<RecipeDef> recipe;
    std::uint16_t count = 1;
    GABION_COMMAND(43, "make", recipe, count);
};

struct RankBill {
    Ref<RecipeDef> recipe;
    std::uint8_t priority = 1;
    GABION_COMMAND(44, "rank_recipe", recipe, priority);
};

struct Stockpile {
    TilePos from;
    TilePos to;
    std::uint8_t priority = 2;
    Storey under = Storey::top;
    GABION_COMMAND(36, "stockpile", from, to, priority, under);
};

/// A priority of 0 does away with the stockpile on that tile.
struct RankStore {
    Place at;
    std::uint8_t priority = 2;
    GABION_COMMAND(37, "rank_stockpile", at, priority);
};

struct FilterStore {
    Place at;
    std::vector<Ref<ItemDef>> items;
    bool allowed = true;
    GABION_COMMAND(38, "filter_stockpile", at, items, allowed);
};

struct Choose {
    Ref<OfferDef> offer;
    GABION_COMMAND(40, "choose", offer);
};

/// Moves the clock on to shortly before the next attack, or to dawn once a night's raiders are beaten.
struct CallNight {
    GABION_COMMAND(41, "call_night");
};

/// After the last night has been won.
struct PlayOn {
    GABION_COMMAND(42, "play_on");
};

struct Concede {
    GABION_COMMAND(45, "concede");
};

/// While the squad is being picked, makes one colonist another kind of soldier.
struct Enlist {
    Id<Unit> unit;
    Ref<UnitDef> kind;
    GABION_COMMAND(46, "enlist", unit, kind);
};

struct Rename {
    Id<Unit> unit;
    std::string name;
    GABION_COMMAND(47, "rename", unit, name);
};

/// Answers a script's question. `option` counts from 1, and a `question` of 0 is the oldest that is open.
struct Answer {
    std::uint16_t question = 0;
    std::uint8_t option = 1;
    GABION_COMMAND(48, "answer", question, option);
};

/// Goes on from that lesson, counted from 1: it is skipped, or asked for something that only the window can see.
struct PassLesson {
    std::uint16_t lesson = 1;
    GABION_COMMAND(49, "pass_lesson", lesson);
};

/// Sets the desks to a project, and first to whatever it needs.
struct Study {
    Ref<ResearchDef> project;
    GABION_COMMAND(51, "research", project);
};

/// Sets aside the hours from the first to the last, both included. They may run past midnight.
struct Schedule {
    Squad units;
    std::uint8_t first_hour = 0;
    std::uint8_t last_hour = 23;
    Routine routine = Routine::anything;
    GABION_COMMAND(52, "schedule", units, first_hour, last_hour, routine);
};

/// Keeps the units' work and errands within the rectangle. One that covers the whole map sets them free.
struct Allow {
    Squad units;
    TilePos from;
    TilePos to;
    GABION_COMMAND(53, "allow", units, from, to);
};

/// Plans again what is built, dug or planned on top within the rectangle, with its north-west corner at `at`.
struct Copy {
    TilePos from;
    TilePos to;
    TilePos at;
    GABION_COMMAND(54, "copy", from, to, at);
};

/// As the game opens, moves the whole camp.
struct Settle {
    TilePos at;
    GABION_COMMAND(55, "settle", at);
};

struct Temper {
    Ref<TemperamentDef> temperament;
    GABION_COMMAND(56, "temperament", temperament);
};

struct Trade {
    Ref<ItemDef> item;
    std::uint16_t count = 1;
    bool sell = false;
    GABION_COMMAND(57, "trade", item, count, sell);
};

/// Lets a prisoner go, for a ransom or for nothing.
struct Release {
    Id<Unit> unit;
    bool ransom = false;
    GABION_COMMAND(58, "release", unit, ransom);
};

/// Changes the game's tables for these. Only somebody who plays alone may.
struct ReloadRules {
    std::uint64_t fingerprint = 0;
    std::vector<TableFile> tables;
    GABION_COMMAND(50, "retable", fingerprint, tables);
};

/// Drops a weapon's grenade or shell from the sky.
struct Bombard {
    Ref<WeaponDef> weapon;
    TilePos at;
    GABION_SANDBOX_COMMAND(60, "bombard", weapon, at);
};

struct Ignite {
    TilePos at;
    GABION_SANDBOX_COMMAND(61, "ignite", at);
};

struct PlaceUnit {
    Ref<UnitDef> kind;
    Place at;
    Side owner = kFirstSide;
    GABION_SANDBOX_COMMAND(62, "place_unit", kind, at, owner);
};

/// It comes with its crew.
struct PlaceVehicle {
    Ref<VehicleDef> kind;
    Place at;
    Side owner = kFirstSide;
    std::uint8_t facing = 0;
    GABION_SANDBOX_COMMAND(63, "place_vehicle", kind, at, owner, facing);
};

struct PlaceItem {
    Ref<ItemDef> kind;
    Place at;
    std::uint16_t count = 1;
    GABION_SANDBOX_COMMAND(64, "place_item", kind, at, count);
};

struct PlaceStructure {
    Ref<StructureDef> kind;
    Place at;
    Side owner = kFirstSide;
    std::uint8_t facing = 0;
    GABION_SANDBOX_COMMAND(65, "place_structure", kind, at, owner, facing);
};

struct PlaceFog {
    TilePos at;
    Millimetres depth = 4000_mm;
    Millimetres radius = 5000_mm;
    GABION_SANDBOX_COMMAND(66, "place_fog", at, depth, radius);
};

/// Pours that depth onto every place within the radius.
struct PlaceWater {
    Place at;
    Millimetres depth = 1000_mm;
    Millimetres radius = 2000_mm;
    GABION_SANDBOX_COMMAND(67, "place_water", at, depth, radius);
};

}  // namespace order

using Command = boost::mp11::mp_append<
    std::variant<order::Move, order::TakeStance, order::Draft, order::Target, order::FireAt, order::Throw,
                 order::HoldFire, order::Retreat, order::FormLine, order::Face, order::Board, order::Alight,
                 order::Cart, order::Fit, order::Road>,
    WorkOrder,
    std::variant<order::Cancel, order::Prioritise, order::DoNow, order::Post, order::Alarm, order::Equip, order::Keep,
                 order::Stockpile, order::RankStore, order::FilterStore, order::Choose, order::CallNight, order::PlayOn,
                 order::Bombard, order::Ignite, order::ReloadRules, order::PlaceUnit, order::PlaceVehicle,
                 order::PlaceItem, order::PlaceStructure, order::PlaceFog, order::Make, order::RankBill, order::Assault,
                 order::FallBackLine, order::Concede, order::Enlist, order::Rename, order::Tunnel, order::Detonate,
                 order::SetSluice, order::PlaceWater, order::Answer, order::PassLesson, order::Study, order::Schedule,
                 order::Allow, order::Copy, order::Settle, order::Temper, order::Trade, order::Release>>;

/// Calls `visit` with a default value of each kind of command.
template <class Visit>
void for_each_command_kind(Visit&& visit) {
    [&]<class... Kinds>(const std::variant<Kinds...>* /*tag*/) {
        (visit(Kinds{}), ...);
    }(static_cast<const Command*>(nullptr));
}

}  // namespace gabion
