#include "sim/scenario/actions.hpp"

#include "sim/commands/commands.hpp"
#include "sim/commands/dialogue.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/arrivals.hpp"
#include "sim/scenario/settlement_actions.hpp"
#include "sim/scenario/tags.hpp"

namespace gabion::scenario {
namespace {

/// The command, for those units and with the object that its tag now names. False if nothing has that tag.
bool fill_in(const World& world, Command& command, const Squad& squad, Index<Tag> object) {
    const auto name_first = [](const auto& ids, const auto& pool, auto& field) {
        const auto first = std::find_if(ids.begin(), ids.end(), [&](auto id) { return pool.holds(id); });
        if (first != ids.end()) field = *first;
        return first != ids.end();
    };
    return std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.units; }) kind.units.insert(kind.units.end(), squad.begin(), squad.end());
            if constexpr (requires { kind.unit; }) kind.unit = squad.empty() ? kind.unit : squad.front();
            if constexpr (requires { kind.enemy; })
                return !object || name_first(tagged_people(world, object), world.units, kind.enemy);
            else if constexpr (requires { kind.vehicle; })
                return !object || name_first(world.script[object].vehicles, world.vehicles, kind.vehicle);
            else
                return true;
        },
        command);
}

/// An order to the dead, or to call on an attack that is already coming, is passed over. Other refusals are reported.
void act(Game& game, const action::GiveOrder& give) {
    if (std::holds_alternative<order::ReloadRules>(give.command)) return;
    if (std::holds_alternative<order::CallNight>(give.command) && !commands::check(game, give.side, give.command))
        return;
    const Squad people = give.tag ? tagged_people(game.world, give.tag) : Squad();
    for (Side side; side <= kLastSide; ++side.value) {
        Squad squad;
        std::copy_if(people.begin(), people.end(), std::back_inserter(squad), [&](Id<Unit> id) {
            return game.world.units.holds(id) && game.world.units[id].side == side && game.world.units[id].able();
        });
        Command command = give.command;
        if ((give.tag ? !squad.empty() : side == give.side) && fill_in(game.world, command, squad, give.object))
            commands::execute(game, {.seat = kNoSeat, .side = side, .command = command}, commands::Source::script);
    }
}

void act(Game& game, const action::Spawn& spawn) { spawn_in_area(game, spawn); }

Message message_of(const Game& game, const Speaker& speaker, const std::string& text) {
    const Squad people = speaker.tag ? tagged_people(game.world, speaker.tag) : Squad();
    if (people.empty()) {
        const Identity stranger{.id = {}, .kind = speaker.portrait, .name = {}, .side = kFirstSide};
        return {game.world.tick, stranger, speaker.faction, speaker.name, text};
    }
    const auto first_able =
        std::find_if(people.begin(), people.end(), [&](Id<Unit> id) { return !game.world.units[id].downed; });
    const Unit& unit = game.world.units[first_able != people.end() ? *first_able : people.front()];
    return {game.world.tick, unit.identity(), unit.faction, {}, text};
}

void act(Game& game, const action::Say& say) {
    commands::add_message(game.world.script, message_of(game, say.speaker, say.text));
}

void take_first_option(Game& game, const Question& question) {
    commands::apply(game, kFirstSide, order::Answer{question.number, 1});
}

void act(Game& game, const action::Ask& ask) {
    constexpr std::size_t kMostOpen = 16;
    Script& script = game.world.script;
    if (script.questions.size() >= kMostOpen) take_first_option(game, script.questions.front());
    script.questions_asked = static_cast<std::uint16_t>(script.questions_asked % UINT16_MAX + 1);
    script[ask.counter].count = 0;
    script.questions.push_back({script.questions_asked, message_of(game, ask.speaker, ask.text), ask.options,
                                ask.counter, game.world.tick + ask.patience});
    commands::add_message(script, script.questions.back().message);
}

void act(Game& game, const action::SetObjective& set) {
    const Script& script = game.world.script;
    Objective& objective = game.world.script[set.objective];
    if (objective.state != ObjectiveState::open || (set.state == ObjectiveState::open && !objective.is_hidden)) return;
    objective.state = set.state;
    objective.is_hidden = false;
    const TilePos place = objective.area ? script[objective.area].middle() : game.world.colony(kFirstSide).home;
    game.tell_everybody(on_top(place), notice::ObjectiveChanged{objective.title(), set.state});
}

void act(Game& game, const action::Count& change) {
    std::int32_t& count = game.world.script[change.counter].count;
    const std::int64_t wanted = std::int64_t{change.replaces ? 0 : count} + change.count;
    count = static_cast<std::int32_t>(std::clamp<std::int64_t>(wanted, -kLargestCount, kLargestCount));
}

void act(Game& game, action::Reveal reveal) {
    Script& script = game.world.script;
    reveal.time += game.world.tick;
    std::erase_if(script.reveals, [&](const action::Reveal& each) {
        return std::tie(each.area, each.tag, each.side) == std::tie(reveal.area, reveal.tag, reveal.side);
    });
    script.reveals.push_back(reveal);
    if (!reveal.area || script[reveal.area].storey != Storey::under) return;
    for (const TilePos tile : script[reveal.area].tiles()) reveal_gallery(game, tile, reveal.side);
}

void act(Game& game, const action::Look& look) { game.tell_everybody(on_top(look.at), notice::AttentionDrawn{}); }

/// It lasts until another action or a wave changes it.
void act(Game& game, const action::SetWeather& set) {
    game.world.sky.weather = set.weather;
    game.world.scenario.weather = {set.weather};
}

/// A clock that runs is moved on, never back. A wave that is not of a night is as far off as it was.
void act(Game& game, const action::SetHour& set) {
    constexpr Tick kMostSkipped{500'000'000};
    Scenario& scenario = game.world.scenario;
    const Fixed ahead{(kOne + set.time_of_day - time_of_day(game.world, game.rules)).value % Fixed::kScale};
    if (!scenario.clock_runs) {
        scenario.opening_hour = set.time_of_day;
        return;
    }
    const Tick skip = std::min(kMostSkipped - scenario.skipped, game.tuning().day_length * ahead);
    scenario.skipped += skip;
    for (Wave& wave : scenario.waves) wave.at += wave.night == 0 ? skip : 0_ticks;
    std::stable_sort(scenario.waves.begin(), scenario.waves.end(),
                     [](const Wave& a, const Wave& b) { return a.at > b.at; });
}

void act(Game& game, const action::SetRelation& set) {
    std::array<std::uint8_t, kSideCount>& teams = game.world.scenario.teams;
    std::uint8_t& theirs = teams[set.with.value];
    if (set.relation != Relation::neutral && theirs == kNeutralTeam) theirs = kNoTeam;
    if (set.relation == Relation::allied && theirs == kNoTeam) {
        std::uint8_t unused = 1;
        while (std::count(teams.begin(), teams.end(), unused) > 0) ++unused;
        theirs = unused;
    }
    if (set.relation == Relation::allied) teams[set.side.value] = theirs;
    if (set.relation == Relation::neutral) teams[set.side.value] = kNeutralTeam;
    if (set.relation == Relation::hostile && game.world.lasting_relation(set.side, set.with) != Relation::hostile)
        teams[set.side.value] = kNoTeam;
    for (Unit& unit : game.world.units) {
        const Unit* mark = game.world.units.find(unit.aim.enemy);
        if (mark != nullptr && !game.hostile(unit.side, mark->side)) unit.aim = {};
    }
}

void act(Game& game, const action::SendWave& send) { schedule_wave(game, send.wave); }

Outcome outcome_for(Relation relation, Outcome theirs) {
    if (relation == Relation::neutral || theirs == Outcome::drawn) return Outcome::drawn;
    if (relation != Relation::hostile) return theirs;
    return theirs == Outcome::won ? Outcome::lost : Outcome::won;
}

void act(Game& game, const action::End& end) {
    World& world = game.world;
    if (world.colony(end.side).outcome != Outcome::running) return;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        Colony& colony = world.colony(side);
        if (side != end.side && (end.is_alone || !colony.present || colony.outcome != Outcome::running)) continue;
        colony.outcome = outcome_for(world.lasting_relation(side, end.side), end.outcome);
        if (colony.outcome == end.outcome) colony.ending = end.text;
    }
}

}  // namespace

void perform(Game& game, const TriggerAction& action) {
    std::visit([&](const auto& kind) { act(game, kind); }, action);
}

void close_questions(Game& game) {
    const std::vector<Question>& open = game.world.script.questions;
    for (std::size_t left = open.size(); left > 0; --left) {
        if (open[left - 1].until <= game.world.tick) take_first_option(game, open[left - 1]);
    }
}

void keep_revealing(Game& game) {
    World& world = game.world;
    std::erase_if(world.script.reveals, [&](const action::Reveal& each) { return each.time <= world.tick; });
    for (const action::Reveal& reveal : world.script.reveals) {
        const auto show = [&](Unit& unit) {
            Sighting& sighting = unit.sightings[reveal.side.value];
            sighting = {std::max(sighting.until, world.tick + kSecond), unit.place()};
        };
        for (const Id<Unit> id : reveal.tag ? tagged_people(world, reveal.tag) : Squad()) show(world.units[id]);
        if (!reveal.area) continue;
        const Area& area = world.script[reveal.area];
        game.caches.units.for_each_in(area.tiles(), [&](const ChunkIndex::Entry& entry) {
            if (Unit& unit = world.units.slots[entry.slot]; area.holds(unit.place())) show(unit);
        });
    }
}

}  // namespace gabion::scenario
