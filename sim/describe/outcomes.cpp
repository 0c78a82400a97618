#include "sim/describe/outcomes.hpp"

#include "sim/core/overloaded.hpp"
#include "sim/describe/chronicle.hpp"
#include "sim/describe/shots.hpp"

namespace gabion::describe {
namespace {

std::string befalling(const Rules& rules, const action::Befall& befall) {
    const std::string whom = befall.count >= kLargestCount ? "everybody" : fmt::to_string(befall.count);
    if (befall.effect) return fmt::format("{}, for {}", rules[befall.effect].name, whom);
    return fmt::format("Mood {}, for {}", rules[befall.memory].mood > Fixed{} ? "rises" : "falls", whom);
}

std::string outcome_of(const Rules& rules, const TriggerAction& action) {
    using Words = std::string;
    const Overloaded words{
        [&](const action::Give& give) { return "We get " + goods_list(rules, give.goods); },
        [&](const action::Take& take) { return fmt::format("We lose {} of some stores", percent(take.share)); },
        [&](const action::Befall& befall) { return befalling(rules, befall); },
        [&](const action::Welcome& welcome) { return fmt::format("Newcomers: {}", welcome.count); },
        [&](const action::Depart& /*depart*/) { return Words("Somebody leaves"); },
        [&](const action::ChangeGoodwill& change) {
            return fmt::format("{}: goodwill {:+}", rules[change.faction].name, change.change);
        },
        [&](const action::Attack& attack) { return rules[attack.plan].name + " follows"; },
        [&](const action::Discover& site) { return site.title + " is found"; },
        [&](const action::Blight& blight) { return fmt::format("{} of the crops die", percent(blight.share)); },
        [&](const action::Inspire& inspire) { return fmt::format("Research gains {} s", inspire.work / kSecond); },
        [](const auto& /*other*/) { return Words(); }};
    return std::visit(words, action);
}

}  // namespace

std::string outcomes(const Game& game, const Question& question, std::size_t option) {
    std::string text;
    for (const Incident& incident : game.world.settlement.director.incidents) {
        if (incident.counter != question.counter || option > incident.options.size()) continue;
        for (const TriggerAction& action : incident.options[option - 1].then) {
            if (const std::string line = outcome_of(game.rules, action); !line.empty()) text += line + ".\n";
        }
    }
    return text;
}

}  // namespace gabion::describe
