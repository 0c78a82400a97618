#include "sim/describe/shots.hpp"

#include "sim/core/decimal.hpp"
#include "sim/game/sky.hpp"
#include "sim/people/character.hpp"

namespace gabion::describe {
namespace {

std::string why_unseen(const Game& game, const combat::Shot& shot, const sight::Sight& sight) {
    if (!sight.clear) return fmt::format("No line of sight: it is blocked at {}, {}", sight.blocker.x, sight.blocker.y);
    if (within(shot.from.tile, shot.to.tile, shot.sight)) return "Lost to sight in fog, grass or vines";
    return darkness(game.world, game.rules) > Fixed{} ? "Too far to see in the dark" : "Too far to see";
}

void explain_aim(const combat::Shot& shot, std::vector<std::string>& lines) {
    const combat::Steadiness& steady = shot.steadiness;
    for (const auto& [cause, factor] : {std::pair{"Stance", steady.stance},
                                        {"Skill", steady.skill},
                                        {"Long aim", steady.aiming},
                                        {"Just moved", steady.movement},
                                        {"Burst", steady.burst},
                                        {"Under fire", steady.nerve}}) {
        const std::int32_t change = ((factor - kOne) * 100 + (factor < kOne ? -kOne : kOne) / 2).of(1);
        if (change != 0 && shot.spread > Fixed{})
            lines.push_back(fmt::format("  {}: spread {}{}%", cause, change > 0 ? "+" : "", change));
    }
    if (abs(shot.recoil.across) + abs(shot.recoil.up) > kRecoilRange / 500)
        lines.emplace_back("  Recoil throws the muzzle off");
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
    explain_aim(shot, lines);
    for (const sight::TraceHit& hit : seen.line.hits) lines.push_back(describe_hit(game, shot, hit));
    return lines;
}

}  // namespace gabion::describe
