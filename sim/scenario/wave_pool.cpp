#include "sim/scenario/wave_pool.hpp"

#include <map>

#include "sim/scenario/arrivals.hpp"

namespace gabion::scenario {
namespace {

/// `first` is the side of the first wave of the same night.
Edge draw_side(Approach approach, Edge written, std::optional<Edge> first, Roll roll) {
    const auto turned = [&](std::int32_t quarters) {
        return static_cast<Edge>((static_cast<std::int32_t>(first.value_or(written)) + quarters) % 4);
    };
    switch (first || approach == Approach::written ? approach : Approach::any) {
        case Approach::written: return written;
        case Approach::same: return turned(0);
        case Approach::beside: return turned(1 + 2 * roll.below(2));
        case Approach::opposite: return turned(2);
        case Approach::any: break;
    }
    return turned(roll.below(4));
}

}  // namespace

std::vector<Wave> draw_waves(const Rules& rules, const Setup& setup) {
    const Dice dice(setup.seed);
    const std::vector<Wave>& written = setup.scenario.waves;
    const auto chance_of = [&](std::size_t index) {
        return index < setup.wave_chances.size() ? setup.wave_chances[index] : WaveChance{};
    };
    const auto roll = [&](std::size_t index, std::size_t what) {
        return dice.roll({}, static_cast<std::uint32_t>(index), Purpose::wave, static_cast<std::uint32_t>(what));
    };
    std::map<std::string, std::vector<std::size_t>> pools;
    for (std::size_t index = 0; index < written.size(); ++index) pools[chance_of(index).one_of].push_back(index);

    std::vector<Wave> drawn;
    std::map<std::int32_t, Edge> first_sides;
    for (std::size_t index = 0; index < written.size(); ++index) {
        const WaveChance chance = chance_of(index);
        const std::vector<std::size_t>& pool = pools[chance.one_of];
        if (!chance.one_of.empty() && pool[roll(pool.front(), 0).below(std::ssize(pool))] != index) continue;
        Wave& wave = drawn.emplace_back(written[index]);
        const auto first = first_sides.find(wave.night);
        wave.from = draw_side(chance.approach, wave.from,
                              first != first_sides.end() ? std::optional(first->second) : std::nullopt, roll(index, 1));
        first_sides.try_emplace(wave.night, wave.from);
        if (!chance.weathers.empty()) wave.weather = chance.weathers[roll(index, 2).below(std::ssize(chance.weathers))];
        for (std::size_t what = 3; Amount<UnitDef> & raiders : wave.raiders) {
            raiders.count += roll(index, what++).below(1 + chance.extra.of(raiders.count));
            raiders.count = raiders_at(rules, setup.difficulty, raiders.count);
        }
    }
    return drawn;
}

}  // namespace gabion::scenario
