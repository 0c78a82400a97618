// The schema. A column added after a release needs a default here, because older saves lack it.
#include "sim/rules/defs.hpp"

#include "sim/rules/frontier_defs.hpp"
#include "sim/rules/row_reader.hpp"
#include "sim/rules/vehicle_defs.hpp"

namespace gabion {
namespace {

constexpr Tick kTenMinutes = kSecond * 600;

Availability read_availability(RowReader& row) {
    return {row.choice<Feature>({"with", "always", "It is offered only in a scenario that turns this on"}),
            row.ref<ResearchDef>({"research", "", "What must be known first, in a scenario that has research"})};
}

}  // namespace

void SoundDef::read(RowReader& row) {
    tone = {row.count({"tone_hz", kNeeded, "Where its tone starts"}, 20, 10'000)};
    sweep_to = {row.count({"sweep_to_hz", kNeeded, "Where it ends"}, 20, 10'000)};
    noise = row.percent({"noise_pct", "0", "How much of it is noise and not tone"}, 0, 100);
    cutoff = {row.count({"cutoff_hz", "10000", "Above this it is muffled"}, 50, 10'000)};
    attack = {row.count({"attack_ms", "1", "Time to its loudest"}, 1, 2000)};
    length = {row.count({"length_ms", kNeeded, "Time to silence"}, 10, 10'000)};
    pulses = row.count({"pulses", "1", "How many times it swells"}, 1, 100);
    volume = row.percent({"volume_pct", "50", "Loudness"}, 0, 100);
    reach = row.metres({"reach_m", "0", "How far from the view it is heard; 0 is everywhere"}, 0_mm, 1'000'000_mm);
    loops = row.flag({"loops", "no", "It goes round, and does not die away"});
}

void ItemDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", "", "Its look, if it has no model"});
    load = row.count({"load", "10", "How many one person carries"}, 1, 1000);
    layer = row.choice<Layer>({"layer", "none", "Where it is worn, if it is armour"});
    covers = row.percent({"covers_pct", "0", "Share of hits that the armour meets"}, 0, 100);
    absorbs = row.health({"absorbs", "0", "Damage that it takes off a rifle's hit"}, 0);
    cooks_off = row.ref<WeaponDef>({"cooks_off", "", "What a pile goes off as in a blast or a fire"});
    stack = row.count({"stack", "50", "How many a stockpile holds on a tile"}, 1, 1000);
    nourishes = row.percent({"nourishes_pct", "0", "Hunger that one takes away"}, 0, 100);
    raw = row.flag({"raw", "no", "Eaten only for want of better"});
    heals = row.health({"heals", "0", "Health restored when a wound is dressed with it"}, 0);
    burns = row.percent({"burns_pct", "0", "Share of a pile that each round of a fire destroys"}, 0, 100);
    model = row.model();
    keeps = row.seconds({"keeps_s", "0", "A third of a pile is left after this, where food spoils; 0 keeps for ever"},
                        0_ticks, kTenMinutes * 144);
    warmth = row.percent({"warmth_pct", "0", "Share of the cold that it keeps off, when worn"}, 0, 100);
    price = row.count({"price", "0", "What a caravan asks for one; 0 if none deals in it"}, 0, 10'000);
    memory = row.ref<MemoryDef>({"memory", "", "Left by eating it"});
    description = row.text({"description", "", "For its tooltip and the manual"});
    colour = row.colour({"colour", "#ffffff", "Of it as it is worn; white leaves its model's own"});
}

void EffectDef::read(RowReader& row) {
    description = row.text({"description", "", "For its tooltip"});
    from = row.choice<Exposure>({"from", "none", "What brings it on; a wound is a named man's going down to a weapon"});
    chance = row.percent({"chance_pct", "100", "At each exposure"}, 0, 100);
    lasts =
        row.seconds({"lasts_s", "0", "From the last exposure; 0 lasts until it is cured"}, 0_ticks, kTenMinutes * 144);
    speed = row.percent({"speed_pct", "100", "Of the usual"}, 10, 200);
    spread = row.percent({"spread_pct", "100", "Of the usual"}, 10, 400);
    work = row.percent({"work_pct", "100", "Of the usual"}, 10, 200);
    mood = row.percent({"mood_pct", "0", "Added to his mood"}, -100, 100);
    damage = row.health({"damage_per_min", "0", "Health that it takes"}, 0);
    warded_by = row.amounts<ItemDef>({"warded_by", "", "Wearing any of these keeps it off"});
    cured_by = row.ref<ItemDef>({"cured_by", "", "A dose of this ends it"});
}

void MaterialDef::read(RowReader& row) {
    colour = row.colour({"colour", "#6b5038", "Of the ground and of its chips"});
    dig_time = row.seconds({"dig_s", "2", "For a voxel"}, 1_ticks, kTenMinutes);
    yield = row.amounts<ItemDef>({"yield", "", "Of a voxel"});
    loose = row.flag({"loose", "no", "It becomes spoil, and slumps under shelling"});
    fertility = row.percent({"fertility_pct", "0", "How tall grass grows on it"}, 0, 100);
    speed = row.percent({"speed_pct", "100", "Of whatever crosses it"}, 10, 200);
    bullet_harm = row.percent({"bullet_harm_pct", "100", "Share of a bullet's damage that it suffers"}, 0, 1000);
    blast_harm = row.percent({"blast_harm_pct", "100", "The same for a blast"}, 0, 1000);
    catches = row.percent({"catch_pct", "0", "Chance of catching from a flame, each round"}, 0, 100);
    pierced_to = row.metres({"pierced_to_m", "0", "Greatest depth that a rifle pierces"}, 0_mm, 10'000_mm);
    porosity = row.percent({"porosity_pct", "0", "Chance that a shot finds a soft place"}, 0, 100);
    glance = row.percent({"glance_pct", "0", "Chance that a grazing shot ricochets"}, 0, 100);
    remark = row.text({"remark", "", "What diggers say on turning it up"});
    wakes = row.amounts<UnitDef>({"wakes", "", "Who then comes out of the hole"});
    sound = row.ref<SoundDef>({"sound", "", "Of a shot that strikes it"});
    soaks = {row.count({"soak_mm_per_min", "0", "Water that it takes in"}, 0, 10'000)};
    muds = row.percent({"mud_pct", "0", "The most mud that it can become"}, 0, 100);
    span = row.count({"span_tiles", "2", "How far a ceiling of it reaches from a wall or a prop"}, 1, 8);
    is_ore = row.flag({"ore", "no", "A gallery that follows ore goes after it"});
}

void WeaponDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", "", "Its look in the hand, if it has no model"});
    delivery = row.choice<Delivery>({"delivery", "bullet", "How it gets there"});
    range = row.metres({"range_m", kNeeded, "Greatest range"}, 1000_mm, 1'000'000_mm);
    least_range = row.metres({"least_range_m", "0", "It is not used nearer than this"}, 0_mm, 100'000_mm);
    damage = row.health({"damage", kNeeded, "For each pellet, or at the heart of its blast"}, 0);
    spread = row.percent({"spread_pct", "0", "Typical error, as a share of the range"}, 0, 50);
    aim_time = row.seconds({"aim_s", "1", "Time to the first shot"}, 0_ticks, kTenMinutes);
    cycle_time = row.seconds({"cycle_s", "1", "Time between shots"}, 1_ticks, kTenMinutes);
    pellets = row.count({"pellets", "1", "In each shot"}, 1, 32);
    burst = row.count({"burst", "1", "Shots in a burst"}, 1, 100);
    pause = row.seconds({"pause_s", "0", "After a burst"}, 0_ticks, kTenMinutes);
    bloom = row.percent({"bloom_pct", "0", "Spread added by each shot of a burst"}, 0, 100);
    recoil = row.percent({"recoil_pct", "0", "A shot's kick, as a share of the range"}, 0, 10);
    recoil_jitter = row.percent({"recoil_jitter_pct", "0", "Its random part"}, 0, 10);
    recoil_return = row.percent({"recoil_return_pct", "100", "How much of it springs back"}, 0, 100);
    recoil_pattern = lowered(row.text({"recoil_pattern", "u", "A letter for each shot: l, r, or u for straight up"}));
    pierce = row.percent({"pierce_pct", "0", "Power to pierce; a rifle has 100"}, 0, 10'000);
    falloff = row.percent({"falloff_pct", "0", "Share of that lost at full range"}, 0, 100);
    shaped =
        row.metres({"shaped_m", "0", "A shaped charge pierces this depth of anything, at any range"}, 0_mm, 2000_mm);
    suppression = row.percent({"suppression_pct", "0", "Fright of a near miss"}, 0, 100);
    setup_time = row.seconds({"setup_s", "0", "Time after moving before it fires"}, 0_ticks, kTenMinutes);
    arc = Fixed::ratio(row.count({"arc_deg", "0", "The arc that it then covers; 0 turns freely"}, 0, 360), 360);
    magazine = row.count({"magazine", "1", "Shots between reloads"}, 1, 1000);
    reload_time = row.seconds({"reload_s", "0", "Time to reload"}, 0_ticks, kTenMinutes);
    rounds = row.count({"rounds", "0", "A full issue; 0 needs none"}, 0, 10'000);
    ignores_cover = row.flag({"ignores_cover", "no", "For something that floats above the field"});
    muzzle_smoke = row.metres({"muzzle_smoke_m", "0", "Fog raised by a shot"}, 0_mm, 8000_mm);
    fuse = row.seconds({"fuse_s", "0", "From launch; 0 bursts on impact"}, 0_ticks, kSecond * 30);
    blast_radius = row.metres({"blast_radius_m", "0", "A bullet that has one bursts where it stops"}, 0_mm, 16'000_mm);
    crater_depth = row.metres({"crater_m", "0", "Depth of its crater"}, 0_mm, 4000_mm);
    ignites = row.percent({"ignite_pct", "0", "Chance to set each tile alight"}, 0, 100);
    smoke = row.metres({"smoke_m", "0", "Fog raised by its burst"}, 0_mm, 8000_mm);
    smoke_time = row.seconds({"smoke_s", "0", "How long that is kept up"}, 0_ticks, kTenMinutes);
    light = row.metres({"light_m", "0", "How far its burst lights the night"}, 0_mm, 32'000_mm);
    light_time = row.seconds({"light_s", "0", "For how long"}, 0_ticks, kTenMinutes);
    sound = row.ref<SoundDef>({"sound", "", "Of firing it"});
    blast_sound = row.ref<SoundDef>({"blast_sound", "", "Of its burst"});
    item = row.ref<ItemDef>({"item", "", "What it is when nobody holds it"});
    ammo = row.ref<ItemDef>({"ammo", "", "What loads it"});
    rounds_each = row.count({"rounds_each", "1", "Rounds in one of those"}, 1, 1000);
    packet = {ammo, 1};
    row.require(delivery != Delivery::thrown || (!item && rounds_each == 1), "item",
                "what is thrown is its own ammo, one round each, and has no item");
    row.require(!recoil_pattern.empty() && recoil_pattern.find_first_not_of("lru") == std::string::npos,
                "recoil_pattern", "expected a letter for each shot: l, r or u");
    row.require(least_range <= range, "least_range_m", "the least range is beyond range_m");
    row.require(!flies() || range <= 200'000_mm, "range_m", "nothing is thrown or lobbed beyond 200 m");
    model = row.model();
    gas = row.metres({"gas_m", "0", "Gas left by its burst"}, 0_mm, 8000_mm);
    heaves = row.flag({"heaves", "no", "Its burst goes through the earth, as a mine's does"});
    inflicts = row.ref<EffectDef>({"inflicts", "", "An effect on whoever it hurts"});
    description = row.text({"description", "", "For its tooltip and the manual"});
}

void GaitDef::read(RowReader& row) {
    step = row.metres({"step_m", kNeeded, "A rise that is walked"}, 0_mm, 16'000_mm);
    climb = row.metres({"climb_m", kNeeded, "A rise that is climbed"}, 0_mm, 16'000_mm);
    climb_time = row.seconds({"climb_s_per_m", kNeeded, "Time to climb"}, 0_ticks, kSecond * 30);
    swims = row.flag({"swims", "no", "Water neither slows, stops nor drowns him"});
    goes_under = row.flag({"goes_under", "yes", "He can enter galleries, and pass beneath decks"});
    row.require(step <= climb, "climb_m", "it must be at least step_m");
}

void TraitDef::read(RowReader& row) {
    description = row.text({"description", "", "For its tooltip"});
    spread = row.percent({"spread_pct", "100", "Of the usual"}, 10, 300);
    fear = row.percent({"fear_pct", "100", "Of the usual"}, 0, 300);
    work = row.percent({"work_pct", "100", "Of the usual"}, 10, 300);
    appetite = row.percent({"appetite_pct", "100", "Of the usual"}, 10, 300);
    mood = row.percent({"mood_pct", "0", "Added to his mood"}, -100, 100);
}

void UnitDef::read(RowReader& row) {
    sprite = row.sprite(
        {"sprite", "",
         "With _standing, _kneeling, _prone and _downed if those are drawn, and _coat for the side's colour"});
    hat = row.sprite({"hat", "", "The model or sprite that he wears on his head"});
    health = row.health({"health", kNeeded, "When whole"}, 1);
    speed = row.speed({"speed_mps", kNeeded, "Standing, on firm ground"}, {100}, {9000});
    sight = row.metres({"sight_m", kNeeded, "By day"}, 1000_mm, 200'000_mm);
    gait = row.ref<GaitDef>({"gait", kNeeded, "How he gets about"});
    arms = row.amounts<WeaponDef>({"arms", "", "The first is in hand"});
    works = row.flag({"works", "no", "He does a colony's work"});
    has_name = row.flag({"named", "no", "He gets a name, a trait, and skills that vary by up to skill_bent"});
    closes_to = row.percent({"closes_to_pct", "60", "How near a raider comes, as a share of his range"}, 0, 100);
    tactic = row.choice<Tactic>({"tactic", "skirmish", "How he fights as a raider"});
    wears = row.amounts<ItemDef>({"wears", "", "Armour"});
    for (std::size_t skill = 0; skill < kSkillCount; ++skill)
        levels[skill] = row.count({kNamesOf<Skill>[skill], "3", "His level of that skill"}, 0, kTopLevel);
    fear = row.percent({"fear_pct", "100", "0 is fearless"}, 0, 300);
    downed_at = row.percent({"downed_pct", "0", "He goes down at this share of his health; 0 dies on his feet"}, 0, 80);
    hover = row.metres({"hover_m", "0", "Height that he floats at"}, 0_mm, 8000_mm);
    has_needs = row.flag({"needs", "no", "He eats and sleeps"});
    mauls = row.flag({"mauls", "no", "As a raider, he kills the downed whom nobody stands over"});
    loot = row.amounts<ItemDef>({"loot", "", "What a raider's body yields in place of his kit"});
    model = row.model();
    digging = row.percent({"dig_pct", "100", "How fast he digs and tunnels, beside others of his skill"}, 10, 1000);
    cost = row.count({"cost", "10", "In the points of a faction's force"}, 1, 100'000);
    is_game = row.flag({"game", "no", "Settlers hunt it for its loot"});
    description = row.text({"description", "", "For his tooltip and the manual"});
}

void StanceDef::read(RowReader& row) {
    stance = row.choice<Stance>({"stance", kNeeded, "Which of the three it is"});
    eye = row.metres({"eye_m", kNeeded, "Height of the eye and the muzzle"}, 50_mm, 3000_mm);
    middle = row.metres({"middle_m", kNeeded, "Height that is aimed at"}, 50_mm, 3000_mm);
    height = row.metres({"height_m", kNeeded, "Of the silhouette"}, 50_mm, 3000_mm);
    width = row.metres({"width_m", kNeeded, "Of the silhouette"}, 50_mm, 1000_mm);
    spread = row.percent({"spread_pct", kNeeded, "Of the weapon's own"}, 0, 400);
    speed = row.percent({"speed_pct", kNeeded, "Of the usual"}, 5, 100);
    change_time = row.seconds({"change_s", kNeeded, "Time to take it or leave it"}, 0_ticks, kSecond * 30);
    row.require(middle <= eye, "middle_m", "the middle of the body cannot be above the eye");
}

void StructureDef::read(RowReader& row) {
    sprite = row.sprite({"sprite", "", "A joining wall also has one ending in _arm"});
    description = row.text({"description", "", "For the build bar"});
    joins = row.flag({"joins", "no", "It joins its neighbours, as a wall does"});
    slot = row.choice<Slot>({"slot", "structure", "A tile has one of each"});
    material = row.ref<MaterialDef>({"material", kNeeded, "What it is made of"});
    screen = row.choice<Screen>({"screen", "open", "What it is to the line of fire"});
    height = row.metres({"height_m", kNeeded, "Above its base"}, 50_mm, 6000_mm);
    thickness = row.metres({"thickness_m", "1", "Against piercing"}, 10_mm, 1000_mm);
    pass = row.percent({"pass_pct", "0", "Chance that a shot passes it as cover"}, 0, 100);
    health = row.health({"health", kNeeded, "When whole"}, 1);
    blocks = row.flag({"blocks", "no", "Nobody walks through it"});
    speed = row.percent({"speed_pct", "100", "Of whoever crosses it"}, 10, 100);
    span = row.count({"span_tiles", "0", "How far a floor or roof reaches from what bears it"}, 0, 8);
    bears = row.flag({"bears", "no", "It holds up floors and roofs"});
    climb = row.metres({"climb_m", "0", "The rise that it makes climbable"}, 0_mm, 16'000_mm);
    climb_time = row.percent({"climb_time_pct", "100", "Of the usual time"}, 0, 100);
    revets = row.flag({"revets", "no", "It holds up trench walls"});
    wounds = row.health({"wounds", "0", "Damage to whoever steps on it"}, 0);
    light = row.metres({"light_m", "0", "How far it lights the night"}, 0_mm, 32'000_mm);
    hosts_vines = row.flag({"hosts_vines", "no", "Vines grow on it"});
    buildable = row.flag({"buildable", "no", "It is in the build bar"});
    plant = row.flag({"plant", "no", "It is cut, and not taken down"});
    cost = row.amounts<ItemDef>({"cost", "", "To build it"});
    work = row.seconds({"work_s", "5", "To build it, or take it down"}, 1_ticks, kTenMinutes);
    salvage = row.amounts<ItemDef>({"salvage", "", "From taking it down"});
    debris = row.metres({"debris_m", "0", "Left when it falls"}, 0_mm, 4000_mm);
    category = row.choice<Category>({"category", "building", "Its page of the build bar"});
    door = row.flag({"door", "no", "It lets only its own side through"});
    rest = row.percent({"rest_pct", "0", "How well it rests a sleeper; 0 is no bed"}, 0, 1000);
    crop = row.amounts<ItemDef>({"crop", "", "Yielded each cycle"});
    fuel = row.amounts<ItemDef>({"fuel", "", "Burnt each cycle"});
    cycle = row.seconds({"cycle_s", "60", "Of its crop or its fuel"}, kSecond, kTenMinutes * 6);
    needs_soil = row.flag({"needs_soil", "no", "It is built only on fertile ground"});
    vital = row.flag({"vital", "no", "Its side loses a game of beacons with it"});
    stocks = row.amounts<ItemDef>({"stocks", "", "What it keeps to hand, as a crate"});
    crushed_by = {row.count({"crushed_by_kg", "0", "A vehicle this heavy flattens it; 0 if none does"}, 0, 200'000)};
    vehicle = row.ref<VehicleDef>({"vehicle", "", "What drives away once it is built"});
    loophole = row.percent({"loophole_pct", "100", "As a roof, what it leaves showing of a man at a lip"}, 10, 100);
    springs = row.ref<WeaponDef>({"springs", "", "What goes off when an enemy steps on it"});

    row.require(crop.empty() || fuel.empty(), "fuel", "a thing has a crop or burns fuel, not both");
    row.require(!blocks || (!door && rest == Fixed{} && stocks.empty()), "blocks",
                "a door, a bed or a crate cannot block the way");
    row.require(span == 0 || slot == Slot::floor || slot == Slot::roof, "span_tiles", "only floors and roofs span");
    row.require(span > 0 || slot != Slot::roof, "span_tiles", "a roof must span at least 1 tile");
    row.require(screen != Screen::cover || slot == Slot::structure, "screen", "only the structure slot gives cover");
    row.require(screen == Screen::open || slot != Slot::fitting, "screen", "a fitting must be open");
    row.require(!blocks || slot == Slot::structure, "blocks", "only the structure slot blocks the way");
    model = row.model();
    is_hidden = row.flag({"hidden", "no", "Its enemies do not see it"});
    charge = row.ref<WeaponDef>({"charge", "", "What goes off when its side fires it"});
    siting = row.choice<Siting>({"storey", "any", "Whether it is built on top, under, or on either"});
    is_deck = row.flag({"deck", "no", "As a floor that spans, it leaves a place beneath it"});
    holds_water = row.flag({"holds_water", "no", "Water does not pass it, up to its height"});
    is_sluice = row.flag({"sluice", "no", "It can be opened to let water pass"});
    pumps = {row.count({"pumps_l_per_s", "0", "Water that it takes from its own tile and those around"}, 0, 10'000)};
    stops_gas = row.flag({"stops_gas", "no", "Gas and fog do not pass it, though people may"});
    hears = row.metres({"hears_m", "0", "How far off it hears digging"}, 0_mm, 64'000_mm);
    row.require(!is_deck || (slot == Slot::floor && span > 0), "deck", "only a floor that spans is a deck");
    row.require(!is_sluice || holds_water, "sluice", "a sluice must also hold water");
    row.require(siting != Siting::under || span == 0, "storey", "nothing that spans is built under");
    availability = read_availability(row);
    use =
        row.choice<Use>({"use", "none", "What a settlement does with it; a working is claimed by an outpost near it"});
    warms = row.metres({"warms_m", "0", "How far it warms, while it has fuel"}, 0_mm, 16'000_mm);
    waters = row.metres({"waters_m", "0", "How far it waters crops"}, 0_mm, 16'000_mm);
    leisure = row.percent({"leisure_pct", "0", "How good a pastime it is; 0 is none"}, 0, 1000);
    room = row.ref<RoomDef>({"room", "", "The purpose that it gives a room"});
    comfort =
        row.count({"comfort", "0", "Added to a room's quality; one for each tile is the most that counts"}, 0, 100);
    seasons = row.amounts<SeasonDef>({"seasons", "", "When its crop grows, where there are seasons; if empty, in all"});
    soil = row.ref<MaterialDef>({"soil", "", "On any other its crop grows more slowly, where there are seasons"});
    fires = row.ref<WeaponDef>(
        {"fires", "", "What it fires from its top at the nearest enemy in range, while it has any fuel that it needs"});
    bursts = row.ref<WeaponDef>({"bursts", "", "What goes off when it is destroyed, after that weapon's fuse"});
}

void RecipeDef::read(RowReader& row) {
    station = row.ref<StructureDef>({"station", kNeeded, "Where it is made"});
    category = row.choice<WorkCategory>({"trade", "craft", "Who makes it"});
    inputs = row.amounts<ItemDef>({"inputs", "", "Used up"});
    output.kind = row.ref<ItemDef>({"output", kNeeded, "What is made"});
    output.count = row.count({"count", "1", "How many"}, 1, 1000);
    work = row.seconds({"work_s", kNeeded, "Time to make them"}, 1_ticks, kTenMinutes);
    keep = row.count({"keep", "0", "The standing order"}, 0, 10'000);
    keep_per_hundred =
        row.count({"keep_per_100", "0", "Added to that for each hundred people, in a scenario with lives"}, 0, 10'000);
    availability = read_availability(row);
}

void OfferDef::read(RowReader& row) {
    bounty = row.choice<Bounty>({"bounty", kNeeded, "A dawn offers one of each, and relief only to a shattered squad"});
    description = row.text({"description", "", "For the player"});
    recruits = row.amounts<UnitDef>({"recruits", "", "Who comes"});
    goods = row.amounts<ItemDef>({"goods", "", "What comes"});
    costs = row.amounts<ItemDef>({"costs", "", "What is paid for it"});
    provokes = row.amounts<UnitDef>({"provokes", "", "Who is added to the next attack"});
}

void NameDef::read(RowReader& row) {
    faction = row.ref<FactionDef>({"faction", "", "Whose people bear it; if empty, the colonists"});
}

void FactionDef::read(RowReader& row) {
    description = row.text({"description", "", "For the manual"});
    coat = row.colour({"colour", "#2f8f83", "Of its coats and vehicles"});
    banner = row.colour({"banner", "#2f8f83", "Of its marks on the map"});
    roster = row.amounts<UnitDef>({"roster", kNeeded, "Whom it sends, in proportion, for as long as its points last"});
    machines = row.amounts<VehicleDef>({"machines", "", "The same for vehicles"});
    machine_share = row.percent({"machines_pct", "40", "The most of its points that goes on machines"}, 0, 100);
    doctrine = row.choice<Tactic>({"doctrine", "skirmish", "The tactic taken by those whose own is skirmish"});
    comes_from_water = row.flag({"from_water", "no", "Its waves come up out of deep water, where there is any"});
    goodwill = row.count({"goodwill", "-50", "What it thinks of a settlement at first"}, -100, 100);
    wares = row.amounts<ItemDef>({"wares", "", "What its caravan brings where there is no road"});
}

void DifficultyDef::read(RowReader& row) {
    description = row.text({"description", "", "For the menu"});
    raiders = row.percent({"raiders_pct", kNeeded, "Of the scenario's own"}, 1, 1000);
    supplies = row.percent({"supplies_pct", kNeeded, "Of the scenario's own"}, 1, 1000);
}

void MapDef::read(RowReader& row) {
    description = row.text({"description", "", "For the menu"});
    lowest = row.metres({"lowest_m", kNeeded, "Of its relief"}, 4000_mm, 14'000_mm);
    highest = row.metres({"highest_m", kNeeded, "Of its relief"}, 4000_mm, 14'000_mm);
    hill_tiles = row.count({"hill_tiles", kNeeded, "Width of a hill"}, 8, 256);
    topsoil = row.ref<MaterialDef>({"topsoil", kNeeded, "The top layer"});
    subsoil = row.ref<MaterialDef>({"subsoil", kNeeded, "The next"});
    bedrock = row.ref<MaterialDef>({"bedrock", kNeeded, "The rest"});
    marsh = row.ref<MaterialDef>({"marsh", kNeeded, "In place of topsoil, in hollows"});
    ore = row.ref<MaterialDef>({"ore", kNeeded, "In veins through the bedrock"});
    topsoil_depth = row.metres({"topsoil_m", kNeeded, "Its usual depth"}, 250_mm, 4000_mm);
    subsoil_depth = row.metres({"subsoil_m", kNeeded, "Its usual depth"}, 250_mm, 4000_mm);
    marsh_share = row.percent({"marsh_pct", "0", "Of the tiles"}, 0, 100);
    woods_share = row.percent({"woods_pct", "0", "Of the tiles"}, 0, 100);
    outcrop_share = row.percent({"outcrop_pct", "0", "Of the tiles"}, 0, 100);
    ore_share = row.percent({"ore_pct", "0", "Of the solid voxels"}, 0, 5);
    ridge_share = row.percent({"ridges_pct", "0", "Of the relief, that is ridges and hollows"}, 0, 100);
    ore_showing = row.percent({"ore_showing_pct", "0", "Of the veins, that break the surface"}, 0, 100);
    tree = row.ref<StructureDef>({"tree", kNeeded, "In its woods"});
    thicket = row.ref<StructureDef>({"thicket", kNeeded, "In its woods"});
    ruin = row.ref<StructureDef>({"ruin", kNeeded, "What its ruins are built of"});
    ruins_per_hectare = row.count({"ruins_per_ha", "0", "How many"}, 0, 50);
    finds_per_hectare = row.amounts<MaterialDef>({"finds_per_ha", "", "What lies buried"});
    supplies = row.amounts<ItemDef>({"supplies", "", "What a colony starts with"});
    river_width = row.metres({"river_m", "0", "The width of its river; 0 for none"}, 0_mm, 16'000_mm);
    fords = row.count({"fords", "0", "Besides those where its lanes cross the river"}, 0, 16);
    streams = row.count({"streams", "0", "That run from springs into the river"}, 0, 16);
    ponds_per_hectare = row.count({"ponds_per_ha", "0", "How many"}, 0, 20);
    riverbed = row.ref<MaterialDef>({"riverbed", "", "What lies under its water; if empty, its bedrock"});
    row.require(river_width > 0_mm || fords + streams == 0, "river_m", "fords and streams need a river");
    row.require(lowest <= highest, "highest_m", "it must be at least lowest_m");
}

void WeatherDef::read(RowReader& row) {
    day_fog = row.metres({"day_fog_m", "0", "In the afternoon"}, 0_mm, 8000_mm);
    dawn_fog = row.metres({"dawn_fog_m", "0", "Before dawn"}, 0_mm, 8000_mm);
    wind = row.speed({"wind_mps", "0", "It fans fire, and drifts fog and gas"}, {0}, {30'000});
    rain = {row.count({"rain_mm_per_min", "0", "Water that falls"}, 0, 10'000)};
    dries = {row.count({"dry_mm_per_min", "0", "Water that dries"}, 0, 10'000)};
    snows = row.flag({"snows", "no", "Snow is seen to fall"});
}

}  // namespace gabion
