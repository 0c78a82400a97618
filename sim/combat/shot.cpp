#include "sim/combat/shot.hpp"

namespace gabion::combat {
namespace {

constexpr std::int32_t kAimErrors = 128;

struct Offset {
    Fixed across;
    Fixed up;
};

/// A sunflower's seeds, packed closer toward the middle. Half lie within 1 of it, and all within 2.
const std::array<Offset, kAimErrors>& aim_offsets() {
    static const std::array<Offset, kAimErrors> kOffsets = [] {
        constexpr std::int32_t kGoldenAngle = 25033;
        std::array<Offset, kAimErrors> offsets{};
        for (std::int32_t i = 0; i < kAimErrors; ++i) {
            const Fixed radius = Fixed::ratio(2 * i + 1, kAimErrors);
            const Angle angle{static_cast<Angle::Stored>(i * kGoldenAngle)};
            offsets[i] = {cos(angle) * radius, sin(angle) * radius};
        }
        return offsets;
    }();
    return kOffsets;
}

Position scaled(Offset offset, Millimetres size) { return {size * offset.across, {}, size * offset.up}; }

bool is_inside(const Shot& shot, Position error) {
    return abs(error.x) * 2 <= shot.width && abs(error.z) * 2 <= shot.height;
}

Millimetres error_size(const Shot& shot) { return distance(shot.from.tile, shot.to.tile) * shot.spread; }

Shot shot_from(const Context& game, const Unit& shooter, Stance stance, Ref<WeaponDef> weapon) {
    Shot shot{};
    shot.weapon = weapon;
    shot.from = space::figure_of(game, shooter.tile(), stance);
    shot.sight = game.rules[shooter.kind].sight;
    shot.spread = game.rules[weapon].spread * game.rules[stance].spread;
    return shot;
}

Impact striking(const Context& game, Position at, Id<Unit> body, Id<Structure> structure) {
    if (body) return {at, body, {}, {}};
    return {at,
            {},
            structure,
            structure ? game.rules[game.world.structures[structure].kind].material : game.caches.tiles.soil[at.tile()]};
}

/// Where a shot that is off by `error` at the target would be at the end of the weapon's range.
Position stray_end(const Context& game, const Shot& shot, Position muzzle, Position error) {
    const Position way = centre_of(shot.to.tile, shot.to.middle) - muzzle;
    const Millimetres range = std::max(way.flat_length(), kTileSide);
    const Fixed aside = share(error.x, range);
    const Fixed onward = share(std::max(game.rules[shot.weapon].range, range) + kTileSide, range);
    return muzzle +
           Position{(way.x - way.y * aside) * onward, (way.y + way.x * aside) * onward, (way.z + error.z) * onward};
}

std::string name_of_meeting(const Context& game, const space::Meeting& meeting) {
    if (meeting.body) return "Somebody in the way";
    return meeting.structure ? game.rules[game.world.structures[meeting.structure].kind].name : "Lip of the ground";
}

}  // namespace

Position aim_error(Roll roll, Millimetres size) { return scaled(aim_offsets()[roll.below(kAimErrors)], size); }

Shot shot_at(const Context& game, const Unit& shooter, Stance stance, Ref<WeaponDef> weapon, const Unit& enemy,
             Stance enemy_stance) {
    Shot shot = shot_from(game, shooter, stance, weapon);
    shot.to = space::figure_of(game, enemy.tile(), enemy_stance);
    shot.width = game.rules[enemy_stance].width;
    shot.height = game.rules[enemy_stance].height;
    shot.enemy = enemy.id;
    return shot;
}

Shot shot_at(const Context& game, const Unit& shooter, Stance stance, Ref<WeaponDef> weapon, TilePos tile) {
    Shot shot = shot_from(game, shooter, stance, weapon);
    shot.to = space::figure_of(game, tile);
    shot.width = shot.height = kTileSide;
    if (const Structure* structure = game.piece(tile, Slot::structure)) {
        shot.structure = structure->id;
        shot.height = game.rules[structure->kind].height;
    }
    return shot;
}

Preview preview(const Context& game, const Shot& shot) {
    const WeaponDef& weapon = game.rules[shot.weapon];
    Preview seen{space::trace(game, shot.from, shot.to, weapon.ignores_cover), false, false, false, {}, {}};
    seen.sees = seen.line.sight.within(shot.sight);
    seen.in_range = weapon.delivery == Delivery::melee
                        ? steps_between(shot.from.tile, shot.to.tile) <= 1 &&
                              abs(game.surface(shot.from.tile) - game.surface(shot.to.tile)) <= weapon.range
                        : within(shot.from.tile, shot.to.tile, weapon.range) &&
                              distance(shot.from.tile, shot.to.tile) >= weapon.least_range;
    seen.can_fire = seen.sees && seen.in_range && !seen.line.shooter_masked && !weapon.flies();
    if (!seen.can_fire) return seen;
    const Millimetres size = error_size(shot);
    const auto inside = std::count_if(aim_offsets().begin(), aim_offsets().end(),
                                      [&](Offset offset) { return is_inside(shot, scaled(offset, size)); });
    seen.on_target = Fixed::ratio(inside, kAimErrors);
    seen.chance = seen.on_target * seen.line.pass_chance();
    return seen;
}

std::string percent_text(Fixed chance) {
    return Decimal{(chance.value * 10'000 + Fixed::kScale / 2) / Fixed::kScale * 10'000}.text() + '%';
}

std::vector<std::string> explain(const Context& game, const Shot& shot, const Preview& seen) {
    const space::Sight& sight = seen.line.sight;
    const WeaponDef& weapon = game.rules[shot.weapon];
    if (weapon.flies()) return {cat("A ", lowered(weapon.name), " flies in an arc, not along the line of fire")};
    if (!sight.clear) return {cat("No line of sight: it is blocked at ", sight.blocker.x, ", ", sight.blocker.y)};
    if (!seen.sees)
        return {sight.cost > distance(shot.from.tile, shot.to.tile) ? "Lost to sight in fog, grass or vines"
                                                                    : "Too far to see"};
    if (!seen.in_range)
        return {cat("Out of range: the ", lowered(weapon.name), " reaches ", metres_text(weapon.range), " m")};
    if (!seen.can_fire) return {"Prone behind cover: cannot fire across it"};
    std::vector<std::string> lines{
        cat("Aim at ", distance(shot.from.tile, shot.to.tile) / kTileSide, " m: ", percent_text(seen.on_target))};
    for (const space::Meeting& meeting : seen.line.met) {
        const bool shields = shot.to.prone && meeting.pass == Fixed{};
        lines.push_back(cat(name_of_meeting(game, meeting), ": ",
                            shields ? "shields a prone target" : percent_text(meeting.pass) + " pass"));
    }
    return lines;
}

Impact resolve(const Context& game, const Shot& shot, const Preview& seen, std::uint32_t dice_key) {
    const Position muzzle = centre_of(shot.from.tile, shot.from.eye);
    const Position error = aim_error(game.roll(dice_key, Purpose::aim), error_size(shot));
    const bool true_aim = is_inside(shot, error);
    const Position end = true_aim ? centre_of(shot.to.tile, shot.to.middle) : stray_end(game, shot, muzzle, error);
    const space::Meetings met =
        true_aim ? seen.line.met : space::trace_stray(game, muzzle, end, steps_between(shot.from.tile, shot.to.tile));
    for (std::uint32_t i = 0; i < met.size(); ++i) {
        // A miss has missed its target, even if the tile that he is on lies along its line.
        const bool is_target =
            (met[i].body && met[i].body == shot.enemy) || (met[i].structure && met[i].structure == shot.structure);
        if (!is_target && !game.roll(dice_key, Purpose::pass, i).under(met[i].pass))
            return striking(game, met[i].at, met[i].body, met[i].structure);
    }
    return true_aim ? striking(game, end, shot.enemy, shot.structure) : Impact{end, {}, {}, {}};
}

}  // namespace gabion::combat
