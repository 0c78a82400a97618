#include "sim/combat/explain.hpp"

#include "sim/core/decimal.hpp"
#include "sim/space/character.hpp"
#include "sim/space/sky.hpp"

namespace gabion::combat {
namespace {

std::string why_unseen(const Context& game, const Shot& shot, const space::Sight& sight) {
    if (!sight.clear) return cat("No line of sight: it is blocked at ", sight.blocker.x, ", ", sight.blocker.y);
    if (within(shot.from.tile, shot.to.tile, shot.sight)) return "Lost to sight in fog, grass or vines";
    return space::darkness(game.world, game.rules) > Fixed{} ? "Too far to see in the dark" : "Too far to see";
}

void explain_aim(const Shot& shot, std::vector<std::string>& lines) {
    const Steadiness& steady = shot.steadiness;
    for (const auto& [cause, factor] : {std::pair{"Stance", steady.stance},
                                        {"Skill", steady.skill},
                                        {"Long aim", steady.aiming},
                                        {"Just moved", steady.movement},
                                        {"Burst", steady.burst},
                                        {"Under fire", steady.nerve}}) {
        const std::int32_t change = ((factor - kOne) * 100 + (factor < kOne ? -kOne : kOne) / 2).of(1);
        if (change != 0 && shot.spread > Fixed{})
            lines.push_back(cat("  ", cause, ": spread ", change > 0 ? "+" : "", change, '%'));
    }
    if (abs(shot.recoil.across) + abs(shot.recoil.up) > kKickRange / 500)
        lines.emplace_back("  Recoil throws the muzzle off");
}

std::string part_name(const Context& game, Id<Vehicle> id, std::optional<Mount> mount) {
    const Vehicle& vehicle = game.world.vehicles[id];
    if (!mount) return game.rules[vehicle.kind].name;
    return mount == Mount::hull ? game.rules[vehicle.kind].name + "'s hull" : game.rules[vehicle[*mount].kind].name;
}

std::string explain_meeting(const Context& game, const Shot& shot, const space::Meeting& meeting) {
    std::string thing = "Lip of the ground";
    if (meeting.body) thing = "Somebody in the way";
    if (meeting.structure) thing = game.rules[game.world.structures[meeting.structure].kind].name;
    if (meeting.vehicle) thing = part_name(game, meeting.vehicle, meeting.mount);
    if (meeting.shields) return thing + ": shields a prone target";
    const Fixed pierce = chance_through(game, game.rules[shot.weapon], {&meeting, 1}, shot.heading()) - meeting.pass;
    return cat(thing, ": ", percent_text(meeting.pass), " pass",
               pierce > Fixed{} ? cat(", ", percent_text(pierce), " pierce") : "");
}

}  // namespace

std::string percent_text(Fixed chance) {
    return Decimal{(chance.value * 10'000 + Fixed::kScale / 2) / Fixed::kScale * 10'000}.text() + '%';
}

std::vector<std::string> explain(const Context& game, const Shot& shot, const Preview& seen) {
    const WeaponDef& weapon = game.rules[shot.weapon];
    if (weapon.flies()) return {cat("A ", lowered(weapon.name), " flies in an arc, not along the line of fire")};
    if (!seen.sees && !seen.can_fire) return {why_unseen(game, shot, seen.line.sight)};
    if (!seen.in_range)
        return {cat("Out of range: the ", lowered(weapon.name), " reaches ", metres_text(weapon.range), " m")};
    if (!seen.can_fire) return {"Prone behind cover: cannot fire across it"};
    if (!seen.line.sight.clear) return {why_unseen(game, shot, seen.line.sight), "He will fire blind"};
    std::vector<std::string> lines{cat("Aim at ", distance(shot.from.tile, shot.to.tile) / kTileSide,
                                       " m: ", percent_text(seen.on_target),
                                       weapon.pellets > 1 ? cat(" for each of ", weapon.pellets, " pellets") : "")};
    explain_aim(shot, lines);
    for (const space::Meeting& meeting : seen.line.met) lines.push_back(explain_meeting(game, shot, meeting));
    return lines;
}

std::string narrate(const Context& game, const Path& path) {
    constexpr std::array kVerbs{"stopped by a ", "through a ", "off a "};
    std::string story;
    for (const Strike& strike : path.strikes) {
        if (strike.body)
            story += cat(", hit ", space::name_of(game, game.world.units[strike.body]));
        else if (strike.structure)
            story += cat(", ", kVerbs[static_cast<std::size_t>(strike.fate)],
                         lowered(game.rules[game.world.structures[strike.structure].kind].name));
        else if (strike.vehicle)
            story += cat(", ", kVerbs[static_cast<std::size_t>(strike.fate)],
                         lowered(part_name(game, strike.vehicle, strike.mount)));
        else
            story += ", into the ground";
    }
    return story.empty() ? "wide" : story.substr(2);
}

}  // namespace gabion::combat
