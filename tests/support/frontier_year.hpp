// Plays the frontier with a bot, and notes what the soak tests judge it by.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "app/bot/steady.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/colony/warmth.hpp"
#include "sim/describe/activity.hpp"
#include "sim/simulation.hpp"

namespace gabion::test {

struct Year {
    bool saw_railway = false;
    int people = 0;
    /// By season: looks at a waking colonist, and those that found him idle.
    std::map<std::string, std::pair<int, int>> idleness;
    std::set<std::string> events;
    std::set<std::string> happenings;
    int shortest_repeat_s = 1'000'000;
    int longest_without_choice_s = 0;
    /// The longest that anybody on his feet starved or froze with food or warmth in reach.
    int longest_neglect_s = 0;
    std::string neglect;
    std::vector<std::string_view> audit;
};

inline bool is_neglected(const Game& game, const Unit& unit) {
    const Life* life = game.world.settlement.life_of(unit.id);
    const auto is_food = [](const ItemDef& item) { return item.nourishes > Fixed{}; };
    if (unit.needs.hunger == kOne && colony::GoodsFinder(game, unit).nearest_where(is_food) != nullptr) return true;
    return life != nullptr && life->chill == kOne && colony::nearest_warmth(game, unit);
}

inline void read_chronicle(const Game& game, Year& year) {
    const Settlement& settlement = game.world.settlement;
    std::map<std::string, Tick> last_drawn;
    Tick last_choice;
    for (const ChronicleEntry& entry : settlement.chronicle) {
        year.happenings.emplace(entry.what == Happening::attack ? game.rules[entry.attack].id : name_of(entry.what));
        if (entry.what != Happening::incident) continue;
        const Incident& incident = settlement.director.incidents[entry.incident.value];
        if (!year.events.insert(incident.id).second)
            year.shortest_repeat_s = std::min(year.shortest_repeat_s, (entry.tick - last_drawn[incident.id]) / kSecond);
        last_drawn[incident.id] = entry.tick;
        if (incident.options.empty()) continue;
        year.longest_without_choice_s =
            std::max(year.longest_without_choice_s, (entry.tick - std::exchange(last_choice, entry.tick)) / kSecond);
    }
}

/// Until the game is over, or for that long. With no `steady` nobody gives an order.
inline Year play_frontier(Simulation& simulation, std::optional<bot::Denial> steady, int seconds = 9700,
                          const std::function<void()>& each_look = {}) {
    const Game& game = simulation.game();
    Year year;
    std::map<Id<Unit>, int> neglected;
    for (int second = 0; second < seconds && !game.world.over(); second += 2) {
        for (const Command& command : steady ? bot::steady_orders(game, kFirstSide, *steady) : std::vector<Command>())
            simulation.execute({{}, kFirstSide, 0, command});
        for (Tick tick; tick < bot::kDecisionPeriod; tick += 1_ticks) {
            simulation.step();
            std::ignore = simulation.take_events();
        }
        if (second % 480 == 0 && year.audit.empty()) year.audit = game.audit();
        for (const Unit& unit : game.world.units) {
            if (unit.side != kFirstSide || !unit.able()) continue;
            int& suffered = neglected[unit.id];
            suffered = is_neglected(game, unit) ? suffered + 2 : 0;
            if (suffered > year.longest_neglect_s) {
                year.longest_neglect_s = suffered;
                year.neglect = fmt::format("{} at tick {}", describe::activity(game, unit), game.world.tick.value);
            }
            if (unit.job.asleep() || second % 10 != 0) continue;
            auto& [looks, idle] = year.idleness[game.rules[game.world.settlement.season].id];
            ++looks;
            idle += describe::activity(game, unit).starts_with("idle") ? 1 : 0;
        }
        if (each_look) each_look();
    }
    year.saw_railway = game.world.colony(kFirstSide).outcome == Outcome::won;
    year.people = game.caches.headcount[kFirstSide.value];
    read_chronicle(game, year);
    return year;
}

}  // namespace gabion::test
