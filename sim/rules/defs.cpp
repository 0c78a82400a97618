// The schema. A column added after a release needs a default here, because older saves lack it.
#include "sim/rules/defs.hpp"

#include "sim/rules/row_reader.hpp"
#include "sim/rules/vehicle_defs.hpp"

namespace gabion {
namespace {

constexpr Tick kTenMinutes = kSecond * 600;

}  // namespace

void ItemDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", ""});
    load = row.count({"load", "10"}, 1, 1000);
    layer = row.choice<Layer>({"layer", "none"});
    covers = row.percent({"covers_pct", "0"}, 0, 100);
    absorbs = row.health({"absorbs", "0"}, 0);
    cooks_off = row.ref<WeaponDef>({"cooks_off", ""});
    stack = row.count({"stack", "50"}, 1, 1000);
    nourishes = row.percent({"nourishes_pct", "0"}, 0, 100);
    raw = row.flag({"raw", "no"});
    heals = row.health({"heals", "0"}, 0);
}

void MaterialDef::read(RowReader& row) {
    colour = row.colour({"colour", "#6b5038"});
    dig_time = row.seconds({"dig_s", "2"}, 1_ticks, kTenMinutes);
    yield = row.amounts<ItemDef>({"yield", ""});
    loose = row.flag({"loose", "no"});
    fertility = row.percent({"fertility_pct", "0"}, 0, 100);
    speed = row.percent({"speed_pct", "100"}, 10, 200);
    bullet_harm = row.percent({"bullet_harm_pct", "100"}, 0, 1000);
    blast_harm = row.percent({"blast_harm_pct", "100"}, 0, 1000);
    catches = row.percent({"catch_pct", "0"}, 0, 100);
    pierced_to = row.metres({"pierced_to_m", "0"}, 0_mm, 10'000_mm);
    porosity = row.percent({"porosity_pct", "0"}, 0, 100);
    glance = row.percent({"glance_pct", "0"}, 0, 100);
    remark = row.text({"remark", ""});
    wakes = row.amounts<UnitDef>({"wakes", ""});
}

void WeaponDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", ""});
    delivery = row.choice<Delivery>({"delivery", "bullet"});
    range = row.metres({"range_m"}, 1000_mm, 1'000'000_mm);
    least_range = row.metres({"least_range_m", "0"}, 0_mm, 100'000_mm);
    damage = row.health({"damage"}, 0);
    spread = row.percent({"spread_pct", "0"}, 0, 50);
    aim_time = row.seconds({"aim_s", "1"}, 0_ticks, kTenMinutes);
    cycle_time = row.seconds({"cycle_s", "1"}, 1_ticks, kTenMinutes);
    pellets = row.count({"pellets", "1"}, 1, 32);
    burst = row.count({"burst", "1"}, 1, 100);
    pause = row.seconds({"pause_s", "0"}, 0_ticks, kTenMinutes);
    bloom = row.percent({"bloom_pct", "0"}, 0, 100);
    recoil = row.percent({"recoil_pct", "0"}, 0, 10);
    recoil_jitter = row.percent({"recoil_jitter_pct", "0"}, 0, 10);
    recoil_return = row.percent({"recoil_return_pct", "100"}, 0, 100);
    recoil_pattern = lowered(row.text({"recoil_pattern", "u"}));
    pierce = row.percent({"pierce_pct", "0"}, 0, 10'000);
    falloff = row.percent({"falloff_pct", "0"}, 0, 100);
    shaped = row.metres({"shaped_m", "0"}, 0_mm, 2000_mm);
    suppression = row.percent({"suppression_pct", "0"}, 0, 100);
    setup_time = row.seconds({"setup_s", "0"}, 0_ticks, kTenMinutes);
    arc = Fixed::ratio(row.count({"arc_deg", "0"}, 0, 360), 360);
    magazine = row.count({"magazine", "1"}, 1, 1000);
    reload_time = row.seconds({"reload_s", "0"}, 0_ticks, kTenMinutes);
    rounds = row.count({"rounds", "0"}, 0, 10'000);
    ignores_cover = row.flag({"ignores_cover", "no"});
    muzzle_smoke = row.metres({"muzzle_smoke_m", "0"}, 0_mm, 8000_mm);
    fuse = row.seconds({"fuse_s", "0"}, 0_ticks, kSecond * 30);
    blast_radius = row.metres({"blast_radius_m", "0"}, 0_mm, 16'000_mm);
    crater_depth = row.metres({"crater_m", "0"}, 0_mm, 4000_mm);
    ignites = row.percent({"ignite_pct", "0"}, 0, 100);
    smoke = row.metres({"smoke_m", "0"}, 0_mm, 8000_mm);
    smoke_time = row.seconds({"smoke_s", "0"}, 0_ticks, kTenMinutes);
    item = row.ref<ItemDef>({"item", ""});
    ammo = row.ref<ItemDef>({"ammo", ""});
    rounds_each = row.count({"rounds_each", "1"}, 1, 1000);
    row.require(delivery != Delivery::thrown || (!item && rounds_each == 1), "item",
                "what is thrown is its own ammo, one round each, and has no item");
    row.require(!recoil_pattern.empty() && recoil_pattern.find_first_not_of("lru") == std::string::npos,
                "recoil_pattern", "expected a letter for each shot: l, r or u");
    row.require(least_range <= range, "least_range_m", "the least range is beyond range_m");
    row.require(!flies() || range <= 200'000_mm, "range_m", "nothing is thrown or lobbed beyond 200 m");
}

void GaitDef::read(RowReader& row) {
    step = row.metres({"step_m"}, 0_mm, 16'000_mm);
    climb = row.metres({"climb_m"}, 0_mm, 16'000_mm);
    climb_time = row.seconds({"climb_s_per_m"}, 0_ticks, kSecond * 30);
    row.require(step <= climb, "climb_m", "it must be at least step_m");
}

void TraitDef::read(RowReader& row) {
    description = row.text({"description", ""});
    spread = row.percent({"spread_pct", "100"}, 10, 300);
    fear = row.percent({"fear_pct", "100"}, 0, 300);
    work = row.percent({"work_pct", "100"}, 10, 300);
    appetite = row.percent({"appetite_pct", "100"}, 10, 300);
    mood = row.percent({"mood_pct", "0"}, -100, 100);
}

void UnitDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", ""});
    hat = row.sprite({"hat", ""});
    health = row.health({"health"}, 1);
    speed = row.speed({"speed_mps"}, {100}, {9000});
    sight = row.metres({"sight_m"}, 1000_mm, 200'000_mm);
    gait = row.ref<GaitDef>({"gait"});
    arms = row.amounts<WeaponDef>({"arms", ""});
    works = row.flag({"works", "no"});
    has_name = row.flag({"named", "no"});
    closes_to = row.percent({"closes_to_pct", "60"}, 0, 100);
    tactic = row.choice<Tactic>({"tactic", "skirmish"});
    wears = row.amounts<ItemDef>({"wears", ""});
    for (std::size_t skill = 0; skill < kSkillCount; ++skill)
        levels[skill] = row.count({kNamesOf<Skill>[skill], "3"}, 0, kTopLevel);
    fear = row.percent({"fear_pct", "100"}, 0, 300);
    downed_at = row.percent({"downed_pct", "0"}, 0, 80);
    hover = row.metres({"hover_m", "0"}, 0_mm, 8000_mm);
    has_needs = row.flag({"needs", "no"});
    loot = row.amounts<ItemDef>({"loot", ""});
}

void StanceDef::read(RowReader& row) {
    stance = row.choice<Stance>({"stance"});
    eye = row.metres({"eye_m"}, 50_mm, 3000_mm);
    middle = row.metres({"middle_m"}, 50_mm, 3000_mm);
    height = row.metres({"height_m"}, 50_mm, 3000_mm);
    width = row.metres({"width_m"}, 50_mm, 1000_mm);
    spread = row.percent({"spread_pct"}, 0, 400);
    speed = row.percent({"speed_pct"}, 5, 100);
    change_time = row.seconds({"change_s"}, 0_ticks, kSecond * 30);
    row.require(middle <= eye, "middle_m", "the middle of the body cannot be above the eye");
}

void StructureDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", ""});
    description = row.text({"description", ""});
    joins = row.flag({"joins", "no"});
    slot = row.choice<Slot>({"slot", "structure"});
    material = row.ref<MaterialDef>({"material"});
    screen = row.choice<Screen>({"screen", "open"});
    height = row.metres({"height_m"}, 50_mm, 6000_mm);
    thickness = row.metres({"thickness_m", "1"}, 10_mm, 1000_mm);
    pass = row.percent({"pass_pct", "0"}, 0, 100);
    health = row.health({"health"}, 1);
    blocks = row.flag({"blocks", "no"});
    speed = row.percent({"speed_pct", "100"}, 10, 100);
    span = row.count({"span_tiles", "0"}, 0, 8);
    bears = row.flag({"bears", "no"});
    climb = row.metres({"climb_m", "0"}, 0_mm, 16'000_mm);
    climb_time = row.percent({"climb_time_pct", "100"}, 0, 100);
    revets = row.flag({"revets", "no"});
    wounds = row.health({"wounds", "0"}, 0);
    light = row.metres({"light_m", "0"}, 0_mm, 32'000_mm);
    hosts_vines = row.flag({"hosts_vines", "no"});
    buildable = row.flag({"buildable", "no"});
    plant = row.flag({"plant", "no"});
    cost = row.amounts<ItemDef>({"cost", ""});
    work = row.seconds({"work_s", "5"}, 1_ticks, kTenMinutes);
    salvage = row.amounts<ItemDef>({"salvage", ""});
    debris = row.metres({"debris_m", "0"}, 0_mm, 4000_mm);
    category = row.choice<Category>({"category", "building"});
    door = row.flag({"door", "no"});
    rest = row.percent({"rest_pct", "0"}, 0, 1000);
    crop = row.amounts<ItemDef>({"crop", ""});
    fuel = row.amounts<ItemDef>({"fuel", ""});
    cycle = row.seconds({"cycle_s", "60"}, kSecond, kTenMinutes * 6);
    needs_soil = row.flag({"needs_soil", "no"});
    vital = row.flag({"vital", "no"});
    stocks = row.amounts<ItemDef>({"stocks", ""});
    crushed_by = {row.count({"crushed_by_kg", "0"}, 0, 200'000)};
    vehicle = row.ref<VehicleDef>({"vehicle", ""});
    row.require(crop.empty() || fuel.empty(), "fuel", "a thing has a crop or burns fuel, not both");
    row.require(!blocks || (!door && rest == Fixed{} && stocks.empty()), "blocks",
                "a door, a bed or a crate cannot block the way");
    row.require(span == 0 || slot == Slot::floor || slot == Slot::roof, "span_tiles", "only floors and roofs span");
    row.require(span > 0 || slot != Slot::roof, "span_tiles", "a roof must span at least 1 tile");
    row.require(screen != Screen::cover || slot == Slot::structure, "screen", "only the structure slot gives cover");
    row.require(screen == Screen::open || slot != Slot::fitting, "screen", "a fitting must be open");
    row.require(!blocks || slot == Slot::structure, "blocks", "only the structure slot blocks the way");
}

void RecipeDef::read(RowReader& row) {
    station = row.ref<StructureDef>({"station"});
    trade = row.choice<Trade>({"trade", "craft"});
    inputs = row.amounts<ItemDef>({"inputs", ""});
    output.kind = row.ref<ItemDef>({"output"});
    output.count = row.count({"count", "1"}, 1, 1000);
    work = row.seconds({"work_s"}, 1_ticks, kTenMinutes);
    keep = row.count({"keep", "0"}, 0, 10'000);
}

void OfferDef::read(RowReader& row) {
    bounty = row.choice<Bounty>({"bounty"});
    description = row.text({"description", ""});
    recruits = row.amounts<UnitDef>({"recruits", ""});
    goods = row.amounts<ItemDef>({"goods", ""});
}

void DifficultyDef::read(RowReader& row) {
    description = row.text({"description", ""});
    raiders = row.percent({"raiders_pct"}, 1, 1000);
    supplies = row.percent({"supplies_pct"}, 1, 1000);
}

void MapDef::read(RowReader& row) {
    description = row.text({"description", ""});
    lowest = row.metres({"lowest_m"}, 4000_mm, 14'000_mm);
    highest = row.metres({"highest_m"}, 4000_mm, 14'000_mm);
    hill_tiles = row.count({"hill_tiles"}, 8, 256);
    topsoil = row.ref<MaterialDef>({"topsoil"});
    subsoil = row.ref<MaterialDef>({"subsoil"});
    bedrock = row.ref<MaterialDef>({"bedrock"});
    marsh = row.ref<MaterialDef>({"marsh"});
    ore = row.ref<MaterialDef>({"ore"});
    topsoil_depth = row.metres({"topsoil_m"}, 250_mm, 4000_mm);
    subsoil_depth = row.metres({"subsoil_m"}, 250_mm, 4000_mm);
    marsh_share = row.percent({"marsh_pct", "0"}, 0, 100);
    woods_share = row.percent({"woods_pct", "0"}, 0, 100);
    outcrop_share = row.percent({"outcrop_pct", "0"}, 0, 100);
    ore_share = row.percent({"ore_pct", "0"}, 0, 5);
    tree = row.ref<StructureDef>({"tree"});
    thicket = row.ref<StructureDef>({"thicket"});
    ruin = row.ref<StructureDef>({"ruin"});
    ruins_per_hectare = row.count({"ruins_per_ha", "0"}, 0, 50);
    finds_per_hectare = row.amounts<MaterialDef>({"finds_per_ha", ""});
    supplies = row.amounts<ItemDef>({"supplies", ""});
    row.require(lowest <= highest, "highest_m", "it must be at least lowest_m");
}

void WeatherDef::read(RowReader& row) {
    day_fog = row.metres({"day_fog_m", "0"}, 0_mm, 8000_mm);
    dawn_fog = row.metres({"dawn_fog_m", "0"}, 0_mm, 8000_mm);
    wind = row.speed({"wind_mps", "0"}, {0}, {30'000});
}

}  // namespace gabion
