// What a trigger's conditions measure.
#pragma once

#include <map>

#include "sim/scenario/tickets.hpp"

namespace gabion::scenario {

/// Which sides have somebody still in the fight. Raiders have for as long as a wave is to come.
[[nodiscard]] Survivors find_survivors(const World& world);

/// Measures the game for one pass over the triggers. A slow figure is worked out once for all who ask for it.
class ConditionEvaluator {
public:
    /// `survivors` are found when first wanted, if they are not given.
    ConditionEvaluator(const Game& game, std::optional<Survivors> survivors) : game_(game), survivors_(survivors) {}

    /// Not for `Measure::parts_met`.
    [[nodiscard]] std::int64_t measure(const Condition& condition);
    /// Call after an action. Who survives is kept unless it brings more, so that every side's end is decided on the
    /// same facts.
    void forget(const TriggerAction& done) {
        known_.clear();
        if (std::holds_alternative<action::Spawn>(done) || std::holds_alternative<action::SendWave>(done))
            survivors_.reset();
    }

private:
    [[nodiscard]] bool has_survivor(Side side, Relation relation);
    [[nodiscard]] std::int64_t measure_slowly(const Condition& condition);

    const Game& game_;
    std::optional<Survivors> survivors_;
    std::map<std::array<std::int32_t, 7>, std::int64_t> known_;
};

}  // namespace gabion::scenario
