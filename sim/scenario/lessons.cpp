#include "sim/scenario/lessons.hpp"

#include "sim/colony/hauling.hpp"
#include "sim/core/lists.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::scenario {
namespace {

std::int32_t food_in_store(const Game& game) {
    std::int32_t food = 0;
    for (const Pile& pile : game.world.piles) {
        const bool is_stored = colony::store_at(game, kFirstSide, pile.place) != nullptr;
        food += is_stored && game.rules[pile.goods.kind].nourishes > Fixed{} ? pile.goods.count : 0;
    }
    return food;
}

}  // namespace

void expand_lessons(World& world) {
    const std::vector<Lesson>& lessons = world.scenario.lessons;
    Script& script = world.script;
    if (lessons.empty()) return;
    const auto named = std::find_if(script.counters.begin(), script.counters.end(),
                                    [](const Counter& each) { return each.id == kLessonCounter; });
    script.lesson = Index<Counter>::at(static_cast<std::size_t>(named - script.counters.begin()));
    if (named == script.counters.end()) script.counters.push_back({std::string(kLessonCounter)});
    for (std::int32_t done = 0; const Lesson& lesson : lessons) {
        const Condition in_hand{.measure = Measure::counter, .least = done, .most = done, .counter = script.lesson};
        if (lesson.goal == Goal::survive)
            script.triggers.push_back({{in_hand}, {action::GiveOrder{.command = order::CallNight{}}}});
        // A lesson stays up for a moment after it is done, so that it is seen to be.
        const Condition both{.measure = Measure::parts_met, .least = 2, .parts = 2, .held_for = kSecond};
        script.triggers.push_back({{both, in_hand, {.measure = Measure::lesson}}, {action::Count{script.lesson}}});
        ++done;
    }
}

void catch_up_lessons(Game& game) {
    Script& script = game.world.script;
    for (std::int32_t number = 0; const Lesson& lesson : game.world.scenario.lessons) {
        ++number;
        const Goal goal = lesson.goal;
        if (goal != Goal::dig && goal != Goal::cover && goal != Goal::survive && goal != Goal::food) continue;
        if (game.world.tick <= kSecond || lesson_progress(game, lesson) < lesson.count) return;
        script[script.lesson].count = number;
    }
}

const Lesson* lesson_in_hand(const World& world) {
    if (!world.script.lesson) return nullptr;
    const std::int32_t done = world.script[world.script.lesson].count;
    return done >= 0 && done < std::ssize(world.scenario.lessons) ? &world.scenario.lessons[done] : nullptr;
}

std::int32_t lesson_progress(const Game& game, const Lesson& lesson) {
    const World& world = game.world;
    const auto people = [&](auto test) {
        return count_where(world.units, [&](const Unit& unit) { return unit.side == kFirstSide && test(unit); });
    };
    const auto built = [&](auto test) {
        return count_where(world.structures, [&](const Structure& piece) {
            return piece.owner.user() == kFirstSide && test(game.rules[piece.kind]);
        });
    };
    switch (lesson.goal) {
        case Goal::dig:
            return count_where(world.bounds(), [&](TilePos tile) {
                return game.depth_below_grade(on_top(tile)) >= game.tuning().trench_depth;
            });
        case Goal::cover:
            return built([](const StructureDef& def) { return def.screen == Screen::cover && !def.vital; });
        case Goal::light: return built([](const StructureDef& def) { return def.light > 0_mm && !def.vital; });
        case Goal::entrench:
            return people([&](const Unit& unit) { return unit.drafted && !unit.moving() && game.sunken(unit.tile()); });
        case Goal::kneel: return people([](const Unit& unit) { return unit.stance_order == StanceOrder::kneeling; });
        case Goal::stand:
            return people([](const Unit& unit) {
                return unit.stance_order == StanceOrder::automatic || unit.stance_order == StanceOrder::standing;
            });
        case Goal::survive: {
            const auto attacks = [](const Unit& unit) { return unit.side == kRaiders && unit.able(); };
            return world.scenario.waves.empty() && count_where(world.units, attacks) == 0 ? 1 : 0;
        }
        case Goal::undraft: return people([](const Unit& unit) { return !unit.drafted; });
        case Goal::alarm: return world.colony(kFirstSide).alarm ? 1 : 0;
        case Goal::food: return food_in_store(game);
        case Goal::read:
        case Goal::select:
        case Goal::aim: break;
    }
    return 0;
}

}  // namespace gabion::scenario
