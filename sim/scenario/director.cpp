#include "sim/scenario/director.hpp"

#include "sim/game/chronicle.hpp"
#include "sim/game/neighbours.hpp"
#include "sim/game/seasons.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/actions.hpp"
#include "sim/scenario/triggers.hpp"

namespace gabion::scenario {
namespace {

using Candidates = std::vector<Index<Incident>>;

/// Between any two events, and before a kind that had nothing to offer is tried again.
constexpr Tick kBreathingSpace = kSecond * 15;

std::size_t slot_of(IncidentKind kind) { return static_cast<std::size_t>(kind); }

Tick draw_gap(const Game& game, IncidentKind kind) {
    const TemperamentDef& temper = game.rules[game.world.settlement.director.temperament];
    const Fixed stray = game.roll(static_cast<std::uint32_t>(kind), Purpose::director).fraction() * 2 - kOne;
    return temper.gaps[slot_of(kind)] * (kOne + temper.whim * stray);
}

/// Whether the settlement is in a state to have the action done to it.
bool is_timely(const Game& game, const TriggerAction& action) {
    const Settlement& settlement = game.world.settlement;
    const TemperamentDef& temper = game.rules[settlement.director.temperament];
    const bool is_warlike = temper.is_warlike();
    if (const auto* attack = std::get_if<action::Attack>(&action))
        return is_warlike && !settlement.director.offensive.plan &&
               neighbour_of(game, attack->faction).goodwill < game.tuning().truce_goodwill;
    if (const auto* site = std::get_if<action::Discover>(&action)) return is_warlike || site->guards.empty();
    if (std::holds_alternative<action::SendWave>(action)) return is_warlike;
    if (std::holds_alternative<action::SendCaravan>(action)) return !settlement.caravan.faction;
    if (std::holds_alternative<action::Welcome>(action))
        return game.caches.headcount[kFirstSide.value] < temper.most_people;
    return true;
}

bool can_be_drawn(const Game& game, Incident& incident, ConditionEvaluator& evaluator) {
    const Tick rest = game.tuning().day_length * game.tuning().event_rest_days;
    const bool is_too_soon =
        incident.drawn_at > 0_ticks && (incident.is_once || game.world.tick <= incident.drawn_at + rest);
    if (is_too_soon || incident.awaits_answer) return false;
    const auto are_timely = [&](const std::vector<TriggerAction>& actions) {
        return std::all_of(actions.begin(), actions.end(),
                           [&](const TriggerAction& each) { return is_timely(game, each); });
    };
    const auto is_open = [&](const IncidentOption& option) { return are_timely(option.then); };
    return are_timely(incident.trigger.then) &&
           std::all_of(incident.options.begin(), incident.options.end(), is_open) &&
           are_all_met(incident.trigger.when, evaluator, game.world.tick);
}

/// The events of that kind: first those that this year of this seed favours and every sequel, then none as a divider,
/// and then the rest.
Candidates deck_of(const Game& game, IncidentKind kind) {
    const std::vector<Incident>& incidents = game.world.settlement.director.incidents;
    const Tick year{date_of(game.rules, day_number(game.world, game.rules)).year};
    Candidates deck;
    Candidates sequels;
    for (std::size_t each = 0; each < incidents.size(); ++each) {
        if (incidents[each].kind == kind)
            (incidents[each].is_in_every_deck ? sequels : deck).push_back(Index<Incident>::at(each));
    }
    const auto shuffled = [&](Index<Incident> each) {
        return std::pair(game.caches.dice.roll(year, each.value, Purpose::deck).bits, each);
    };
    std::ranges::sort(deck, {}, shuffled);
    const auto favoured = static_cast<std::size_t>((game.tuning().deck * std::ssize(deck) + kOne - Fixed{1}).of(1));
    deck.insert(deck.begin() + static_cast<std::ptrdiff_t>(favoured), sequels.begin(), sequels.end());
    deck.insert(deck.begin() + static_cast<std::ptrdiff_t>(favoured + sequels.size()), Index<Incident>{});
    return deck;
}

Speaker speaker_of(const Incident& incident) {
    Speaker speaker;
    speaker.name = incident.title;
    return speaker;
}

void put_choice(Game& game, Incident& incident) {
    constexpr Tick kPatience = kSecond * 90;
    action::Ask ask{speaker_of(incident), incident.text, {}, incident.counter, kPatience};
    for (const IncidentOption& option : incident.options) ask.options.push_back(option.text);
    perform(game, ask);
    for (const IncidentOption& option : incident.options)
        game.world.script.questions.back().costs.push_back(option.costs);
    incident.awaits_answer = true;
    game.world.settlement.director.asked_at = game.world.tick;
}

void fire(Game& game, Index<Incident> index) {
    Director& director = game.world.settlement.director;
    Incident& incident = director.incidents[index.value];
    incident.drawn_at = game.world.tick;
    for (Tick& due : director.due) due = std::max(due, game.world.tick + kBreathingSpace);
    chronicle(game, {.what = Happening::incident, .incident = index});
    if (incident.options.empty())
        perform(game, action::Say{speaker_of(incident), incident.text});
    else
        put_choice(game, incident);
    if (incident.options.empty()) game.world.script[incident.counter].count = 1;
    for (const TriggerAction& action : incident.trigger.then) perform(game, action);
}

struct Wanted {
    bool must_come = false;
    bool must_ask = false;
};

/// False if there was none to draw.
bool draw(Game& game, IncidentKind kind, Wanted wanted) {
    std::vector<Incident>& incidents = game.world.settlement.director.incidents;
    ConditionEvaluator evaluator(game, std::nullopt);
    Candidates open;
    std::int64_t total = 0;
    bool is_past_favourites = false;
    for (const Index<Incident> index : deck_of(game, kind)) {
        is_past_favourites = is_past_favourites || !index;
        if (is_past_favourites && (!open.empty() || !wanted.must_come)) break;
        if (!index || (wanted.must_ask && incidents[index.value].options.empty())) continue;
        if (!can_be_drawn(game, incidents[index.value], evaluator)) continue;
        open.push_back(index);
        total += incidents[index.value].weight;
    }
    std::int32_t left = game.roll(static_cast<std::uint32_t>(kind), Purpose::director, 2).below(total);
    for (const Index<Incident> index : open) {
        left -= incidents[index.value].weight;
        if (left >= 0) continue;
        fire(game, index);
        return true;
    }
    return false;
}

void carry_out_answers(Game& game) {
    std::vector<Incident>& incidents = game.world.settlement.director.incidents;
    for (std::size_t each = 0; each < incidents.size(); ++each) {
        Incident& incident = incidents[each];
        const std::int32_t answer = game.world.script[incident.counter].count;
        if (!incident.awaits_answer || answer < 1 || answer > std::ssize(incident.options)) continue;
        incident.awaits_answer = false;
        chronicle(game, {.what = Happening::choice,
                         .incident = Index<Incident>::at(each),
                         .option = static_cast<std::uint8_t>(answer)});
        for (const TriggerAction& action : incident.options[static_cast<std::size_t>(answer - 1)].then)
            perform(game, action);
    }
}

/// True if it put one.
bool put_overdue_choice(Game& game) {
    Director& director = game.world.settlement.director;
    if (game.world.tick < director.asked_at + game.tuning().decision_time) return false;
    for (const bool must_come : {false, true}) {
        for (const IncidentKind kind : {IncidentKind::fortune, IncidentKind::trouble}) {
            if (game.rules[director.temperament].gaps[slot_of(kind)] == 0_ticks || !draw(game, kind, {must_come, true}))
                continue;
            director.due[slot_of(kind)] = game.world.tick + draw_gap(game, kind);
            return true;
        }
    }
    director.asked_at += kBreathingSpace;
    return false;
}

}  // namespace

void start_director(Game& game) {
    Director& director = game.world.settlement.director;
    if (!director.temperament) return;
    for (std::size_t kind = 0; kind < kIncidentKindCount; ++kind)
        director.due[kind] = draw_gap(game, static_cast<IncidentKind>(kind));
}

void run_director(Game& game) {
    Director& director = game.world.settlement.director;
    if (!director.temperament || game.world.colony(kFirstSide).outcome != Outcome::running) return;
    carry_out_answers(game);
    if (put_overdue_choice(game)) return;
    for (std::size_t slot = 0; slot < kIncidentKindCount; ++slot) {
        const auto kind = static_cast<IncidentKind>(slot);
        if (game.rules[director.temperament].gaps[slot] == 0_ticks || game.world.tick < director.due[slot]) continue;
        const bool is_staple = kind != IncidentKind::fortune && kind != IncidentKind::trouble;
        const bool has_come = draw(game, kind, {.must_come = is_staple});
        director.due[slot] = game.world.tick + (has_come ? draw_gap(game, kind) : kBreathingSpace);
    }
}

}  // namespace gabion::scenario
