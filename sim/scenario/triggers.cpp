#include "sim/scenario/triggers.hpp"

#include <functional>

#include "sim/scenario/actions.hpp"
#include "sim/scenario/conditions.hpp"

namespace gabion::scenario {
namespace {

/// Each period divides a second.
Tick examination_period(const Script& script) {
    if (script.triggers.size() <= 100) return 1_ticks;
    return script.triggers.size() <= 500 ? 5_ticks : 10_ticks;
}

/// Takes one condition, with its parts, off the front of the list. Every part is measured, so that its timer runs.
bool examine(std::span<Condition>& conditions, ConditionEvaluator& evaluator, Tick now) {
    Condition& condition = conditions.front();
    conditions = conditions.subspan(1);
    std::int64_t figure = condition.measure == Measure::parts_met ? 0 : evaluator.measure(condition);
    for (std::int32_t part = 0; part < condition.parts; ++part) figure += examine(conditions, evaluator, now) ? 1 : 0;
    const bool is_met = figure >= condition.least && std::min<std::int64_t>(figure, kLargestCount) <= condition.most;
    if (condition.held_for == 0_ticks) return is_met;
    if (!is_met || condition.met_since == 0_ticks) condition.met_since = is_met ? now : 0_ticks;
    return is_met && now - condition.met_since >= condition.held_for;
}

}  // namespace

bool are_all_met(std::span<Condition> conditions, ConditionEvaluator& evaluator, Tick now) {
    bool are_met = true;
    while (!conditions.empty()) are_met = examine(conditions, evaluator, now) && are_met;
    return are_met;
}

void run_triggers(Game& game) {
    World& world = game.world;
    if ((world.script.triggers.empty() && world.script.questions.empty()) ||
        !is_due(world.tick, examination_period(world.script)))
        return;
    const bool is_second = is_due(world.tick, kSecond);
    std::optional<Survivors> survivors;
    if (is_second && world.scenario.has_tickets) contest_tickets(game, survivors.emplace(find_survivors(world)));
    close_questions(game);

    ConditionEvaluator evaluator(game, survivors);
    for (Trigger& trigger : world.script.triggers) {
        if (trigger.has_fired && !trigger.repeats) continue;
        if (!is_second && std::any_of(trigger.when.begin(), trigger.when.end(), std::mem_fn(&Condition::is_slow)))
            continue;
        const bool is_met = are_all_met(trigger.when, evaluator, world.tick);
        if (std::exchange(trigger.has_fired, is_met) || !is_met) continue;
        for (const TriggerAction& action : trigger.then) {
            perform(game, action);
            evaluator.forget(action);
        }
        game.refresh_routes();
    }
    keep_revealing(game);
    if (is_second && world.script.can_end) record_standings(world);
}

}  // namespace gabion::scenario
