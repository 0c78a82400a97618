#include "sim/describe/events.hpp"

#include <fmt/ranges.h>

#include "sim/core/overloaded.hpp"
#include "sim/describe/chronicle.hpp"
#include "sim/describe/refusals.hpp"
#include "sim/describe/roster.hpp"
#include "sim/describe/wounds.hpp"

namespace gabion::describe {

namespace {

std::string_view band_format(BandPhase phase) {
    switch (phase) {
        case BandPhase::approach: return "They are coming on, to the {edge}.";
        case BandPhase::pin: return "They have opened fire, to the {edge}.";
        case BandPhase::assault: return "A whistle! They are coming over, from the {edge}.";
        case BandPhase::invest:
        case BandPhase::sap:
        case BandPhase::mine:
        case BandPhase::blow:
        case BandPhase::stopped: return "They are digging in, to the {edge}.";
        case BandPhase::withdraw: break;
    }
    return "Those to the {edge} are falling back.";
}

std::string impact_on(Fate fate, const std::string& thing) {
    const std::string name = lowered(thing);
    switch (fate) {
        case Fate::stopped: return fmt::format("stopped by a {thing}", fmt::arg("thing", name));
        case Fate::pierced: return fmt::format("through a {thing}", fmt::arg("thing", name));
        case Fate::glanced: return fmt::format("off a {thing}", fmt::arg("thing", name));
    }
    return {};
}

}  // namespace

std::string notice_text(const Rules& rules, const notice::Any& what) {
    const auto of_unit = [&](std::string_view format, const Identity& unit) {
        return fmt::format(fmt::runtime(format), fmt::arg("name", name_of_unit(rules, unit)));
    };
    const auto of_vehicle = [&](std::string_view format, Ref<VehicleDef> kind) {
        return fmt::format(fmt::runtime(format), fmt::arg("vehicle", lowered(rules[kind].name)));
    };
    const Overloaded word{
        [&](const notice::UnitDowned& it) {
            return fmt::format(fmt::runtime(it.cause.is_gradual() ? "{name} is down, from {cause}."
                                                                  : "{name} is down and bleeding, from {cause}."),
                               fmt::arg("name", name_of_unit(rules, it.unit)),
                               fmt::arg("cause", cause(rules, it.cause)));
        },
        [&](const notice::UnitKilled& it) { return death(rules, it.unit, it.cause) + '.'; },
        [&](const notice::OrderAbandoned& it) {
            return fmt::format("{name} gives up an order. {why}", fmt::arg("name", name_of_unit(rules, it.unit)),
                               fmt::arg("why", refusal(rules, it.refusal)));
        },
        [&](const notice::UnitRouted& it) { return of_unit("{name} has broken and runs.", it.unit); },
        [&](const notice::UnitRallied& it) { return of_unit("{name} has rallied.", it.unit); },
        [&](const notice::CommandTaken& it) { return of_unit("{name} takes command.", it.unit); },
        [&](const notice::VehicleBuilt& it) { return of_vehicle("The {vehicle} is ready.", it.kind); },
        [&](const notice::VehicleCrashed& it) { return of_vehicle("The {vehicle} has crashed.", it.kind); },
        [&](const notice::VehicleDestroyed& it) {
            return of_vehicle(it.side == kRaiders ? "Their {vehicle} is destroyed." : "Our {vehicle} is destroyed.",
                              it.kind);
        },
        [](const notice::WaveArrived& it) {
            return fmt::format("{title}, from the {edge}.", fmt::arg("title", it.title),
                               fmt::arg("edge", name_of(it.from)));
        },
        [&](const notice::EnemySighted& it) {
            return fmt::format("{name} sees the enemy to the {edge}!",
                               fmt::arg("name", name_of_unit(rules, it.watcher)), fmt::arg("edge", name_of(it.edge)));
        },
        [](const notice::TripwireSprung& it) {
            return fmt::format("A tripwire has gone off to the {edge}!", fmt::arg("edge", name_of(it.edge)));
        },
        [](const notice::BandChanged& it) {
            return fmt::format(fmt::runtime(band_format(it.phase)), fmt::arg("edge", name_of(it.edge)));
        },
        [](const notice::OutpostFound& it) {
            return fmt::format("{title}, to the {edge}. Left alone, they will attack at dusk.",
                               fmt::arg("title", it.title), fmt::arg("edge", name_of(it.edge)));
        },
        [&](const notice::FindRevealed& it) { return rules[it.material].remark; },
        [](const notice::PointTaken& it) {
            return fmt::format("{side} has taken a salvage point.", fmt::arg("side", colour_of(it.side)));
        },
        [](const notice::DraftArrived& it) {
            return it.men > 0 ? fmt::format("Reinforcements: {men} more, at home.", fmt::arg("men", it.men))
                              : std::string("Supplies have come.");
        },
        [](const notice::DawnBroke& it) {
            return fmt::format("Dawn. Night {night} is over.", fmt::arg("night", it.night));
        },
        [&](const notice::OfferDelivered& it) {
            return fmt::format("{offer}: delivered.", fmt::arg("offer", rules[it.offer].name));
        },
        [](const notice::CeilingCreaks& /*it*/) { return std::string("A ceiling creaks, and earth trickles down."); },
        [&](const notice::UnitBuried& it) { return of_unit("The ceiling has fallen on {name}!", it.unit); },
        [&](const notice::DiggingHeard& it) {
            constexpr std::array kBearings{"east", "south-east", "south", "south-west",
                                           "west", "north-west", "north", "north-east"};
            return fmt::format("{name} hears picks under the ground, to the {bearing}.",
                               fmt::arg("name", it.listener ? name_of_unit(rules, it.listener) : "A listening post"),
                               fmt::arg("bearing", kBearings[it.facing]));
        },
        [](const notice::GalleryFound& /*it*/) { return std::string("We have broken into somebody else's gallery."); },
        [](const notice::LandMineSprung& it) {
            return fmt::format("A land mine has gone off to the {edge}.", fmt::arg("edge", name_of(it.edge)));
        },
        [](const notice::ObjectiveChanged& it) {
            constexpr std::array kFormats{"New objective: {text}", "Done: {text}", "Failed: {text}"};
            return fmt::format(fmt::runtime(kFormats[static_cast<std::size_t>(it.state)]), fmt::arg("text", it.text));
        },
        [](const notice::AttentionDrawn& /*it*/) { return std::string(); },
        [](const notice::SpawningCapped& /*it*/) {
            return fmt::format(
                "The scenario has left some arrivals out: there is no room for them, or it has {most} units already.",
                fmt::arg("most", kMostUnitsSpawned));
        },
        // A death has a notice of its own.
        [&](const notice::Chronicled& it) {
            return it.entry.what == Happening::death ? std::string() : chronicle_text(rules, it.entry);
        },
        [](const notice::SiteFound& it) {
            return fmt::format("{title}, to the {edge}.", fmt::arg("title", it.title),
                               fmt::arg("edge", name_of(it.edge)));
        },
        [](const notice::RulesReloaded& /*it*/) { return std::string("The tables have been reloaded."); }};
    return std::visit(word, what);
}

std::string impacts(const Rules& rules, std::span<const event::AttackResolved::Impact> struck) {
    using Report = event::AttackResolved;
    std::vector<std::string> parts;
    for (const Report::Impact& impact : struck) {
        const Overloaded word{
            [](Report::Ground /*ground*/) { return std::string("into the ground"); },
            [&](const Identity& unit) {
                return fmt::format("hit {name}", fmt::arg("name", name_of_unit(rules, unit)));
            },
            [&](Ref<StructureDef> kind) { return impact_on(impact.fate, rules[kind].name); },
            [&](Ref<PartDef> kind) { return impact_on(impact.fate, rules[kind].name); },
            [&](Report::Hull hull) { return impact_on(impact.fate, rules[hull.vehicle].name + "'s hull"); }};
        parts.push_back(std::visit(word, impact.thing));
    }
    return parts.empty() ? "wide" : fmt::to_string(fmt::join(parts, ", "));
}

std::string attack(const Rules& rules, const event::AttackResolved& report) {
    return fmt::format("{name}: {impacts}", fmt::arg("name", name_of_unit(rules, report.attacker)),
                       fmt::arg("impacts", impacts(rules, report.impacts)));
}

}  // namespace gabion::describe
