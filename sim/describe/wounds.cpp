#include "sim/describe/wounds.hpp"

#include <fmt/format.h>

#include "sim/colony/ammunition.hpp"
#include "sim/core/text.hpp"

namespace gabion::describe {
namespace {

std::string owned_by(const Rules& rules, const Identity& author, const std::string& thing) {
    if (!author) return fmt::format("a {thing}", fmt::arg("thing", thing));
    if (author.name)
        return fmt::format("{name}'s {thing}", fmt::arg("name", rules[author.name].name), fmt::arg("thing", thing));
    return fmt::format("a {kind}'s {thing}", fmt::arg("kind", lowered(rules[author.kind].name)),
                       fmt::arg("thing", thing));
}

}  // namespace

const std::string& name_of_unit(const Rules& rules, const Identity& unit) {
    return unit.name ? rules[unit.name].name : rules[unit.kind].name;
}

std::string cause(const Rules& rules, const Cause& what) {
    switch (what.harm) {
        case Harm::weapon: return owned_by(rules, what.author, lowered(rules[what.weapon].name));
        case Harm::fire: return "fire";
        case Harm::fall: return "a fall";
        case Harm::barbs: return "the " + lowered(rules[what.structure].name);
        case Harm::crash: return what.author ? owned_by(rules, what.author, "driving") : "a crash";
        case Harm::hunger: return "hunger";
        case Harm::effect: return "being " + lowered(rules[what.effect].name);
        case Harm::drowning: return "drowning";
        case Harm::burial: return "a fall of earth";
        case Harm::unknown: break;
    }
    return "his wounds";
}

std::string manner_of_death(const Rules& rules, const Cause& what) {
    if (what.harm == Harm::hunger) return "starved to death";
    if (what.harm == Harm::drowning && !what.bled) return "drowned";
    if (what.harm == Harm::effect) return fmt::format("died of {cause}", fmt::arg("cause", cause(rules, what)));
    if (what.harm == Harm::unknown) return "died of his wounds";
    return fmt::format(fmt::runtime(what.bled ? "bled to death from {cause}" : "was killed by {cause}"),
                       fmt::arg("cause", cause(rules, what)));
}

std::string wound(const Rules& rules, const event::Wound& hurt) {
    return fmt::format("{name} lost {damage} to {cause}", fmt::arg("name", name_of_unit(rules, hurt.victim)),
                       fmt::arg("damage", hurt.damage.value), fmt::arg("cause", cause(rules, hurt.cause)));
}

std::string death(const Rules& rules, const Identity& victim, const Cause& what) {
    return fmt::format("{name} {manner}", fmt::arg("name", name_of_unit(rules, victim)),
                       fmt::arg("manner", manner_of_death(rules, what)));
}

std::vector<std::string> dawn_report(const Game& game, Side side) {
    const Colony& colony = game.world.colony(side);
    const Tally& night = colony.last_night;
    std::vector<std::string> lines{fmt::format(
        "Shots: {shots}. Hits: {hits}. Enemies killed: {killed}. Wounds taken: {wounds}. Things wrecked: {lost}.",
        fmt::arg("shots", night.shots), fmt::arg("hits", night.hits), fmt::arg("killed", night.enemies_killed),
        fmt::arg("wounds", night.wounds), fmt::arg("lost", night.structures_lost))};
    constexpr std::size_t kMostNamed = 4;
    for (const Epitaph& fallen : colony.roll) {
        if (fallen.night == game.world.scenario.dawns && lines.size() <= kMostNamed)
            lines.push_back(death(game.rules, {{}, fallen.kind, fallen.name, side}, fallen.cause) + '.');
    }
    std::int32_t fit = 0;
    std::int32_t hurt = 0;
    std::int32_t rounds = 0;
    for (const Unit& unit : game.world.units) {
        if (unit.side != side) continue;
        ++(unit.downed || unit.injury != Injury::light ? hurt : fit);
        if (const Arm* gun = colony::gun_of(game.rules, unit)) rounds += gun->loaded + gun->spare;
    }
    lines.push_back(fmt::format("Fit: {fit}. Gravely hurt: {hurt}. Rounds in the pouches: {rounds}.",
                                fmt::arg("fit", fit), fmt::arg("hurt", hurt), fmt::arg("rounds", rounds)));
    return lines;
}

}  // namespace gabion::describe
