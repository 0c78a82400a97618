#include "sim/rules/vehicle_defs.hpp"

#include "sim/rules/row_reader.hpp"

namespace gabion {

void PartDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", "", "On its face of the vehicle"});
    description = row.text({"description", "", "For its tooltip"});
    material = row.ref<MaterialDef>({"material", kNeeded, "What it is made of"});
    thickness = row.metres({"thickness_m", kNeeded, "Against piercing"}, 1_mm, 1000_mm);
    covers = row.percent({"covers_pct", "100", "Share of the shots at its face that it meets"}, 0, 100);
    health = row.health({"health", kNeeded, "Its own, apart from the hull's"}, 1);
    mass = {row.count({"mass_kg", "0", "It costs speed"}, 0, 20'000)};
    holds = row.count({"holds_loads", "0", "Cargo, in one person's loads"}, 0, 100);
    fits = row.flag({"fits", "no", "The player may fit it as a panel"});
    cost = row.amounts<ItemDef>({"cost", "", "To fit it"});
    model = row.model();
}

void VehicleDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", "", "Scaled to its length, with _coat for the side's colour"});
    turret_sprite = row.sprite({"turret_sprite", "", "The model or sprite of its turret"});
    length = row.metres({"length_m", kNeeded, "Of its footprint"}, 500_mm, 7000_mm);
    width = row.metres({"width_m", kNeeded, "Of its footprint; over 1 m needs a gap of 3 tiles"}, 300_mm, 5000_mm);
    height = row.metres({"height_m", kNeeded, "As cover and as a target"}, 500_mm, 4000_mm);
    mass = {row.count({"mass_kg", kNeeded, "Bare"}, 1, 200'000)};
    payload = {row.count({"payload_kg", "0", "The most that its panels may weigh; routes allow for it"}, 0, 100'000)};
    power =
        row.kilowatts({"power_kw", kNeeded, "With mass, it decides speed and the steepest slope"}, {10}, {2'000'000});
    rolling = row.percent({"rolling_pct", "3", "Drag at 1 m/s, as a share of its weight"}, 1, 50);
    grip = row.percent({"grip_pct", "35", "The most that it pulls, as a share of its weight"}, 5, 100);
    feels_ground = row.percent({"feels_ground_pct", "100", "How much marsh and road matter to it"}, 0, 100);
    turn_a_second = Fixed::ratio(row.count({"turn_deg_per_s", "60", "Of the hull"}, 10, 720), 360);
    traverse_a_second = Fixed::ratio(row.count({"traverse_deg_per_s", "45", "Of the turret"}, 5, 720), 360);
    tracked = row.flag({"tracked", "no", "It pivots, and spans a trench one tile wide"});
    step = row.metres({"step_m", "0.25", "The highest step that it takes"}, 250_mm, 2000_mm);
    health = row.health({"health", kNeeded, "Of the hull"}, 1);
    material = row.ref<MaterialDef>({"material", kNeeded, "Of the hull"});
    const Millimetres front = row.metres({"front_m", kNeeded, "Thickness of that plate"}, 1_mm, 1000_mm);
    const Millimetres side = row.metres({"side_m", kNeeded, "Thickness of those plates"}, 1_mm, 1000_mm);
    plates = {front, side, row.metres({"rear_m", kNeeded, "Thickness of that plate"}, 1_mm, 1000_mm), side};
    openness = row.percent({"open_pct", "0", "Chance that a shot at its crew meets no hull; 0 shuts them in"}, 0, 100);
    pass = row.percent({"pass_pct", "25", "Chance that a shot passes it as cover"}, 1, 100);
    blast_harm = row.percent({"blast_harm_pct", "200", "Share of a blast's damage that it suffers"}, 0, 1000);
    gear = row.ref<PartDef>({"gear", kNeeded, "Its wheel or track on each side"});
    box = row.ref<PartDef>({"box", "", "Its cargo bed"});
    panels = row.ref<PartDef>({"panels", "", "What it comes with on each face"});
    seats = row.count({"seats", "1", "The first drives, and the last lays the gun"}, 1, 16);
    crew = row.amounts<UnitDef>({"crew", "", "Who comes with it in a scene or a wave"});
    gun = row.ref<WeaponDef>({"gun", "", "In its turret; it never runs out"});
    explodes_as = row.ref<WeaponDef>({"explodes_as", "", "When it is destroyed"});
    wreck = row.ref<StructureDef>({"wreck", "", "What is then left"});
    sound = row.ref<SoundDef>({"sound", "", "Of its engine"});
    cost = row.count({"cost", "40", "In the points of a faction's force, with its crew"}, 1, 100'000);
    row.require(width <= length, "width_m", "the footprint is impossible: it is wider than length_m");
    row.require(rolling < grip, "grip_pct", "it could never move: its grip is no more than rolling_pct");
    row.require(power.value > rolling.of(std::int64_t{(mass + payload).value} * 10), "power_kw",
                "it has too little power to move its own mass and payload");
    model = row.model();
}

}  // namespace gabion
