#include "sim/describe/shots.hpp"

#include "sim/core/decimal.hpp"
#include "sim/game/sky.hpp"
#include "sim/people/character.hpp"

namespace gabion::describe {
namespace {

std::string why_unseen(const Game& game, const combat::Shot& shot, const sight::Sight& sight) {
    if (!sight.clear) return fmt::format("No line of sight: it is blocked at {}, {}", sight.blocker.x, sight.blocker.y);
    if (within(shot.from.tile, shot.to.tile, shot.sight)) {
        const sight::Dimming used = sight::dimming_along(game, shot.from, shot.to);
        if (used.fog >= std::max(used.grass, used.vines)) return "Lost to sight in fog or smoke";
        return used.grass >= used.vines ? "Lost to sight in long grass" : "Lost to sight in vines";
    }
    return darkness(game.world, game.rules) > Fixed{} ? "Too far to see in the dark" : "Too far to see";
}

/// One cause, and what it multiplies the chance by.
struct Influence {
    std::string text;
    Fixed factor;

    [[nodiscard]] Fixed size() const { return factor <= kOne ? factor : kOne / factor; }
};

/// Starts from a plain shot at a standing man, and puts each cause back in turn, so the factors multiply to the whole.
std::vector<Influence> influences_on_aim(const Game& game, const combat::Shot& shot) {
    const Millimetres range = distance(shot.from.tile, shot.to.tile);
    const WeaponDef& weapon = game.rules[shot.weapon];
    combat::Shot trial = shot;
    trial.spread = shot.spread > Fixed{} ? weapon.spread : Fixed{};
    trial.recoil = {};
    trial.width = game.rules[Stance::standing].width;
    trial.height = game.rules[Stance::standing].height;
    std::vector<Influence> influences;
    std::int32_t on_target = combat::kAimErrors;
    const auto note = [&](const std::string& cause) {
        const std::int32_t before = std::exchange(on_target, combat::errors_on_target(trial, range));
        const Fixed factor = before > 0 ? Fixed::ratio(on_target, before) : kOne;
        const Decimal hundredths{(factor * 100 + kOne / 2).of(1) * std::int64_t{10'000}};
        influences.push_back(
            {fmt::format("{cause} (×{factor})", fmt::arg("cause", cause), fmt::arg("factor", hundredths.text())),
             factor});
    };
    note(fmt::format("Range: {metres} m for a {weapon}", fmt::arg("metres", range / kTileSide),
                     fmt::arg("weapon", lowered(weapon.name))));
    if (shot.width != trial.width || shot.height != trial.height) {
        trial.width = shot.width;
        trial.height = shot.height;
        note(fmt::format("Target: shows {height} m", fmt::arg("height", metres_text(shot.height))));
    }
    const combat::Steadiness& steady = shot.steadiness;
    for (const auto& [cause, factor] : {std::pair{"Stance", steady.stance},
                                        {"Weapon rested", steady.rest},
                                        {"High ground", steady.height},
                                        {"Skill", steady.skill},
                                        {"Long aim", steady.aiming},
                                        {"Just moved", steady.movement},
                                        {"Burst", steady.burst},
                                        {"Under fire", steady.nerve}}) {
        const std::int32_t change = ((factor - kOne) * 100 + (factor < kOne ? -kOne : kOne) / 2).of(1);
        if (change == 0 || shot.spread == Fixed{}) continue;
        trial.spread = std::min(kOne, trial.spread * factor);
        note(fmt::format("{cause}: spread {change:+}%", fmt::arg("cause", cause), fmt::arg("change", change)));
    }
    trial = shot;
    if (abs(shot.recoil.across) + abs(shot.recoil.up) > kRecoilRange / 500) note("Recoil throws the muzzle off");
    return influences;
}

std::string part_name(const Game& game, Id<Vehicle> id, std::optional<Mount> mount) {
    const Vehicle& vehicle = game.world.vehicles[id];
    if (!mount) return game.rules[vehicle.kind].name;
    return mount == Mount::hull ? game.rules[vehicle.kind].name + "'s hull" : game.rules[vehicle[*mount].kind].name;
}

std::string describe_hit(const Game& game, const combat::Shot& shot, const sight::TraceHit& hit) {
    std::string thing = "Lip of the ground";
    if (hit.body) thing = "Somebody in the way";
    if (hit.structure) thing = game.rules[game.world.structures[hit.structure].kind].name;
    if (hit.vehicle) thing = part_name(game, hit.vehicle, hit.mount);
    if (hit.shields) return thing + ": shields a prone target";
    const Fixed pierce = combat::chance_through(game, game.rules[shot.weapon], {&hit, 1}, shot.heading()) - hit.pass;
    return fmt::format("{}: {} pass{}", thing, percent(hit.pass),
                       pierce > Fixed{} ? fmt::format(", {} pierce", percent(pierce)) : "");
}

}  // namespace

std::string percent(Fixed chance) {
    return Decimal{(chance.value * 10'000 + Fixed::kScale / 2) / Fixed::kScale * 10'000}.text() + '%';
}

std::vector<std::string> shot_odds(const Game& game, const combat::Shot& shot, const combat::ShotTrace& seen) {
    const WeaponDef& weapon = game.rules[shot.weapon];
    if (weapon.flies()) return {fmt::format("A {} flies in an arc, not along the line of fire", lowered(weapon.name))};
    if (!seen.sees && !seen.can_fire) return {why_unseen(game, shot, seen.line.sight)};
    if (!seen.in_range)
        return {fmt::format("Out of range: the {} reaches {} m", lowered(weapon.name), metres_text(weapon.range))};
    if (!seen.can_fire) return {"Prone behind cover: cannot fire across it"};
    if (!seen.line.sight.clear) return {why_unseen(game, shot, seen.line.sight), "He will fire blind"};
    std::vector<std::string> lines{
        fmt::format("Aim at {} m: {}{}", distance(shot.from.tile, shot.to.tile) / kTileSide, percent(seen.on_target),
                    weapon.pellets > 1 ? fmt::format(" for each of {} pellets", weapon.pellets) : "")};
    std::vector<Influence> influences = influences_on_aim(game, shot);
    for (const sight::TraceHit& hit : seen.line.hits)
        influences.push_back(
            {describe_hit(game, shot, hit), combat::chance_through(game, weapon, {&hit, 1}, shot.heading())});
    std::stable_sort(influences.begin(), influences.end(),
                     [](const Influence& a, const Influence& b) { return a.size() < b.size(); });
    for (Influence& influence : influences) lines.push_back(std::move(influence.text));
    return lines;
}

WeaponFigures figures_of(const Game& game, const Unit& unit, Ref<WeaponDef> weapon) {
    const WeaponDef& def = game.rules[weapon];
    const std::int32_t magazine = def.rounds > 0 ? def.magazine : def.burst;
    const Tick magazine_time = def.cycle_time * (magazine - 1) + std::max(def.cycle_time, def.reload_time) +
                               def.pause * (magazine / def.burst);
    combat::Shot shot{};
    shot.weapon = weapon;
    shot.spread = std::min(kOne, def.spread * combat::steadiness_of(game, unit, Stance::standing, weapon, {}).skill);
    shot.width = game.rules[Stance::standing].width;
    shot.height = game.rules[Stance::standing].height;
    const auto chance_at = [&](Millimetres range) -> std::optional<Fixed> {
        if (def.flies() || range > def.range || range < def.least_range) return std::nullopt;
        shot.to.tile = {range / kTileSide, 0};
        return combat::chance_at_best(game, shot);
    };
    return {kSecond * 60 * magazine / magazine_time, chance_at(kNearComparison), chance_at(kFarComparison)};
}

}  // namespace gabion::describe
