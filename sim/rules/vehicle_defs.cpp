#include "sim/rules/vehicle_defs.hpp"

#include "sim/rules/row_reader.hpp"

namespace gabion {

void PartDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", ""});
    description = row.text({"description", ""});
    material = row.ref<MaterialDef>({"material"});
    thickness = row.metres({"thickness_m"}, 1_mm, 1000_mm);
    covers = row.percent({"covers_pct", "100"}, 0, 100);
    health = row.health({"health"}, 1);
    mass = {row.count({"mass_kg", "0"}, 0, 20'000)};
    holds = row.count({"holds_loads", "0"}, 0, 100);
    fits = row.flag({"fits", "no"});
    cost = row.amounts<ItemDef>({"cost", ""});
}

void VehicleDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", ""});
    turret_sprite = row.sprite({"turret_sprite", ""});
    length = row.metres({"length_m"}, 500_mm, 7000_mm);
    width = row.metres({"width_m"}, 300_mm, 5000_mm);
    height = row.metres({"height_m"}, 500_mm, 4000_mm);
    mass = {row.count({"mass_kg"}, 1, 200'000)};
    payload = {row.count({"payload_kg", "0"}, 0, 100'000)};
    power = row.kilowatts({"power_kw"}, {10}, {2'000'000});
    rolling = row.percent({"rolling_pct", "3"}, 1, 50);
    grip = row.percent({"grip_pct", "35"}, 5, 100);
    feels_ground = row.percent({"feels_ground_pct", "100"}, 0, 100);
    turn_a_second = Fixed::ratio(row.count({"turn_deg_per_s", "60"}, 10, 720), 360);
    traverse_a_second = Fixed::ratio(row.count({"traverse_deg_per_s", "45"}, 5, 720), 360);
    tracked = row.flag({"tracked", "no"});
    step = row.metres({"step_m", "0.25"}, 250_mm, 2000_mm);
    health = row.health({"health"}, 1);
    material = row.ref<MaterialDef>({"material"});
    const Millimetres front = row.metres({"front_m"}, 1_mm, 1000_mm);
    const Millimetres side = row.metres({"side_m"}, 1_mm, 1000_mm);
    plates = {front, side, row.metres({"rear_m"}, 1_mm, 1000_mm), side};
    openness = row.percent({"open_pct", "0"}, 0, 100);
    pass = row.percent({"pass_pct", "25"}, 1, 100);
    blast_harm = row.percent({"blast_harm_pct", "200"}, 0, 1000);
    gear = row.ref<PartDef>({"gear"});
    box = row.ref<PartDef>({"box", ""});
    panels = row.ref<PartDef>({"panels", ""});
    seats = row.count({"seats", "1"}, 1, 16);
    crew = row.amounts<UnitDef>({"crew", ""});
    gun = row.ref<WeaponDef>({"gun", ""});
    explodes_as = row.ref<WeaponDef>({"explodes_as", ""});
    wreck = row.ref<StructureDef>({"wreck", ""});
    row.require(width <= length, "width_m", "the footprint is impossible: it is wider than length_m");
    row.require(rolling < grip, "grip_pct", "it could never move: its grip is no more than rolling_pct");
    row.require(power.value > rolling.of(std::int64_t{(mass + payload).value} * 10), "power_kw",
                "it has too little power to move its own mass and payload");
}

}  // namespace gabion
