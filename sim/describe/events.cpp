#include "sim/describe/events.hpp"

#include <fmt/ranges.h>

#include "sim/core/overloaded.hpp"

namespace gabion::describe {

namespace {

const std::string& name_of_unit(const Rules& rules, const Identity& unit) {
    return unit.name ? rules[unit.name].name : rules[unit.kind].name;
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
        [&](const notice::UnitDowned& it) { return of_unit("{name} is down and bleeding.", it.unit); },
        [&](const notice::UnitKilled& it) { return of_unit("{name} has fallen.", it.unit); },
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
        [&](const notice::FindRevealed& it) { return rules[it.material].remark; },
        [](const notice::PointTaken& it) {
            return fmt::format("Side {side} has taken a salvage point.", fmt::arg("side", it.side.value));
        },
        [](const notice::DawnBroke& it) {
            return fmt::format("Dawn. Night {night} is over.", fmt::arg("night", it.night));
        },
        [&](const notice::OfferDelivered& it) {
            return fmt::format("{offer}: delivered.", fmt::arg("offer", rules[it.offer].name));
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
