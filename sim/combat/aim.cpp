#include "sim/combat/aim.hpp"

#include "sim/game/research.hpp"
#include "sim/people/character.hpp"
#include "sim/people/effects.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::combat {

Steadiness steadiness_of(const Game& game, const Unit& unit, Stance stance, Ref<WeaponDef> weapon, Id<Unit> enemy) {
    const Tuning& tuning = game.tuning();
    const WeaponDef& def = game.rules[weapon];
    const bool in_sights = unit.aim.weapon == weapon && unit.aim.enemy == enemy;
    const Tick aimed = in_sights ? game.world.tick - unit.aim.since - def.aim_time : Tick{};
    const std::int32_t above_usual = people::level_of(unit, Skill::shooting) - people::kUsualLevel;
    return {
        .stance = game.rules[stance].spread,
        .skill = (kOne - tuning.skill_spread * above_usual) * people::by_traits(game, unit, &TraitDef::spread) *
                 people::by_effects(game, unit, &EffectDef::spread) / by_research(game, unit.side, Boon::aim),
        .aiming = kOne - tuning.steadied * share(std::clamp(aimed, 0_ticks, tuning.steady_time), tuning.steady_time),
        .movement = kOne + unit.hold.sway,
        .burst = kOne + def.bloom * unit.hold.burst,
        .nerve = kOne + tuning.fright_spread * unit.suppression};
}

const std::array<Offset, kAimErrors>& aim_offsets() {
    // A sunflower's seeds, packed a little closer toward the middle.
    static const std::array<Offset, kAimErrors> kOffsets = [] {
        constexpr std::int32_t kGoldenAngle = 25033;
        std::array<Offset, kAimErrors> offsets{};
        for (std::int32_t i = 0; i < kAimErrors; ++i) {
            const Fixed rank = Fixed::ratio(2 * i + 1, kAimErrors);
            const Fixed radius = (rank + sqrt(rank) * 3) / 4;
            const Angle angle{static_cast<Angle::Stored>(i * kGoldenAngle)};
            offsets[i] = {cos(angle) * radius, sin(angle) * radius};
        }
        return offsets;
    }();
    return kOffsets;
}

std::int32_t offsets_between(Offset low, Offset high) {
    // In 32 bits, and an axis at a time, the processor compares several at once.
    const auto narrow = [](Fixed along) {
        return static_cast<std::int32_t>(std::clamp(along, kOne * -4, kOne * 4).value);
    };
    const auto axis = [&](Fixed Offset::* member) {
        std::array<std::int32_t, kAimErrors> values{};
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = narrow(aim_offsets()[i].*member);
        return values;
    };
    static const auto kAcross = axis(&Offset::across);
    static const auto kUp = axis(&Offset::up);
    const std::int32_t left = narrow(low.across);
    const std::int32_t right = narrow(high.across);
    const std::int32_t bottom = narrow(low.up);
    const std::int32_t top = narrow(high.up);
    std::int32_t count = 0;
    for (std::size_t i = 0; i < kAcross.size(); ++i)
        count += ((kAcross[i] - left) | (right - kAcross[i]) | (kUp[i] - bottom) | (top - kUp[i])) >= 0 ? 1 : 0;
    return count;
}

void add_recoil(const Game& game, Unit& unit, const WeaponDef& weapon) {
    Hold& hold = unit.hold;
    const char letter = weapon.recoil_pattern[static_cast<std::size_t>(hold.burst) % weapon.recoil_pattern.size()];
    const std::int32_t sideways = (letter == 'r' ? 1 : 0) - (letter == 'l' ? 1 : 0);
    const Offset jitter = aim_offsets()[game.roll(unit.id.index, Purpose::recoil).below(kAimErrors)];
    const auto add = [&](Millimetres Recoil::* axis, Fixed amount) {
        const Millimetres thrown = kRecoilRange * amount;
        hold.springing.*axis += thrown * weapon.recoil_return;
        hold.lasting.*axis =
            std::clamp(hold.lasting.*axis + thrown * (kOne - weapon.recoil_return), -kRecoilRange, kRecoilRange);
    };
    add(&Recoil::across, weapon.recoil * sideways + weapon.recoil_jitter * jitter.across);
    add(&Recoil::up, weapon.recoil + weapon.recoil_jitter * jitter.up);
    hold.burst = (hold.burst + 1) % weapon.burst;
    hold.fired_at = game.world.tick;
}

void settle_aim(const Game& game, Unit& unit) {
    constexpr Fixed kLeftAfterATick = Fixed::ratio(4, 5);
    Hold& hold = unit.hold;
    // Most are at rest, and writing nothing spares the processor's caches.
    const auto is_nil = [](Recoil recoil) { return recoil.across == 0_mm && recoil.up == 0_mm; };
    if (hold.sway == Fixed{} && hold.burst == 0 && is_nil(hold.springing) && is_nil(hold.lasting)) return;
    if (hold.sway > Fixed{}) hold.sway = std::max(Fixed{}, hold.sway - share(1_ticks, game.tuning().sway_time));
    hold.springing = {hold.springing.across * kLeftAfterATick, hold.springing.up * kLeftAfterATick};
    // The lasting recoil stays until the unit has had the time to aim afresh.
    if (unit.aim && game.world.tick - hold.fired_at <= game.rules[unit.aim.weapon].aim_time) return;
    hold.lasting = {};
    hold.burst = 0;
}

bool is_in_arc(const Unit& unit, const WeaponDef& weapon, Place place) {
    if (weapon.arc == Fixed{}) return true;
    return 2 * std::abs(static_cast<std::int16_t>(bearing(unit.place(), place).value - unit.hold.arc.value)) <=
           weapon.arc.value;
}

}  // namespace gabion::combat
