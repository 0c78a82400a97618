// The definitions of vehicles and of what is bolted to them.
#pragma once

#include "sim/rules/defs.hpp"

namespace gabion {

/// Clockwise from the front.
enum class Flank : std::uint8_t { front, right, rear, left };
GABION_NAMES(Flank, "front", "right", "rear", "left");
constexpr std::size_t kFlankCount = kNamesOf<Flank>.size();

/// A panel, a wheel, a track or a cargo box.
struct PartDef : Definition {
    static constexpr std::string_view kTable = "parts";
    std::string sprite;
    std::string model;
    std::string description;
    Ref<MaterialDef> material;
    Millimetres thickness;
    /// The share of the shots at its face that it meets.
    Fixed covers;
    Health health;
    Kilograms mass;
    /// How many of one person's loads it carries.
    std::int32_t holds = 0;
    /// Whether the player may fit it as a panel.
    bool fits = false;
    std::vector<Goods> cost;

    void read(RowReader& row);
};

struct VehicleDef : Definition {
    static constexpr std::string_view kTable = "vehicles";
    std::string sprite;
    std::string model;
    std::string turret_sprite;
    Millimetres length;
    Millimetres width;
    Millimetres height;
    Kilograms mass;
    /// The most that its panels may weigh. Routes are planned for a vehicle that carries this much.
    Kilograms payload;
    Watts power;
    /// As shares of its weight: the drag at a metre a second on firm ground, and the most that it can pull.
    Fixed rolling;
    Fixed grip;
    /// How much soft ground and roads matter to it.
    Fixed feels_ground;
    /// As a share of a whole turn.
    Fixed turn_a_second;
    Fixed traverse_a_second;
    /// It pivots on the spot, and spans a trench one tile wide.
    bool tracked = false;
    Millimetres step;
    Health health;
    Ref<MaterialDef> material;
    /// The hull's own plates.
    std::array<Millimetres, kFlankCount> plates;
    /// The chance that a shot at its crew finds no hull in the way; 0 shuts them in.
    Fixed openness;
    /// As cover, for whoever is behind it.
    Fixed pass;
    Fixed blast_harm;
    Ref<PartDef> gear;
    Ref<PartDef> box;
    Ref<PartDef> panels;
    std::int32_t seats = 0;
    std::vector<Amount<UnitDef>> crew;
    Ref<WeaponDef> gun;
    Ref<WeaponDef> explodes_as;
    Ref<StructureDef> wreck;
    Ref<SoundDef> sound;
    /// In a faction's points, with its crew.
    std::int32_t cost = 0;

    void read(RowReader& row);
};

}  // namespace gabion
