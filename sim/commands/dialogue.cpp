#include "sim/commands/dialogue.hpp"

#include "sim/colony/supplies.hpp"

namespace gabion::commands {
namespace {

auto find_question(const Script& script, const order::Answer& answer) {
    return std::find_if(script.questions.begin(), script.questions.end(),
                        [&](const Question& each) { return answer.question == 0 || each.number == answer.question; });
}

}  // namespace

void add_message(Script& script, Message message) {
    if (script.messages.size() >= kMostMessagesKept) script.messages.erase(script.messages.begin());
    script.messages.push_back(std::move(message));
}

Verdict check_kind(const Game& game, Side side, const order::Answer& answer) {
    const auto question = find_question(game.world.script, answer);
    if (question == game.world.script.questions.end()) return refuse(RefusalCause::question_closed);
    if (!game.world.friendly(side, kFirstSide)) return refuse(RefusalCause::not_on_offer);
    const bool is_offered = answer.option >= 1 && answer.option <= question->options.size();
    if (!is_offered) return refuse_over(RefusalCause::no_such_option, std::ssize(question->options));
    return colony::check_can_pay(game, kFirstSide, question->cost_of(answer.option));
}

void apply_kind(Game& game, Side side, const order::Answer& answer) {
    Script& script = game.world.script;
    const auto question = find_question(script, answer);
    colony::pay(game, kFirstSide, question->cost_of(answer.option));
    script[question->counter].count = answer.option;
    const Unit* commander = game.world.units.find(game.world.colony(side).commander);
    add_message(script, {.tick = game.world.tick,
                         .speaker = commander != nullptr ? commander->identity() : Identity{},
                         .faction = {},
                         .name = {},
                         .text = question->options[answer.option - 1]});
    script.questions.erase(question);
}

Verdict check_kind(const Game& game, Side /*side*/, const order::PassLesson& pass) {
    const Script& script = game.world.script;
    const bool is_in_hand = script.lesson && script[script.lesson].count + 1 == pass.lesson &&
                            pass.lesson <= game.world.scenario.lessons.size();
    return is_in_hand ? Verdict() : refuse(RefusalCause::lesson_passed);
}

void apply_kind(Game& game, Side /*side*/, const order::PassLesson& pass) {
    game.world.script[game.world.script.lesson].count = pass.lesson;
}

}  // namespace gabion::commands
