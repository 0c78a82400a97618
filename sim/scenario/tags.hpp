// Giving tags, and finding what has them.
#pragma once

#include <bit>

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// With no tag it does nothing.
template <class Thing>
void give_tag(World& world, Index<Tag> index, Id<Thing> id) {
    if (!index) return;
    Tag& tag = world.script[index];
    auto& holders = std::get<std::vector<Id<Thing>>&>(std::tie(tag.units, tag.vehicles, tag.structures));
    const auto& pool = std::get<Pool<Thing>&>(std::tie(world.units, world.vehicles, world.structures));
    // The list is pruned as it doubles, so a tag that is given without end takes no more than it needs.
    if (std::has_single_bit(holders.size())) std::erase_if(holders, [&](Id<Thing> each) { return !pool.holds(each); });
    holders.push_back(id);
    tag.has_been_given = true;
}

/// Call before a unit or a vehicle that has left the map alive is removed.
template <class Thing>
void note_escape(World& world, Id<Thing> id) {
    for (Tag& tag : world.script.tags) {
        const auto& holders = std::get<std::vector<Id<Thing>>&>(std::tie(tag.units, tag.vehicles));
        tag.has_escaped = tag.has_escaped || std::count(holders.begin(), holders.end(), id) > 0;
    }
}

/// Calls `visit` with each unit, vehicle and structure that has the tag and is still there.
template <class Visit>
void for_each_tagged(const World& world, Index<Tag> index, Visit&& visit) {
    const auto visit_all = [&](const auto& ids, const auto& pool) {
        for (const auto id : ids) {
            if (const auto* thing = pool.find(id)) visit(*thing);
        }
    };
    const Tag& tag = world.script[index];
    visit_all(tag.units, world.units);
    visit_all(tag.vehicles, world.vehicles);
    visit_all(tag.structures, world.structures);
}

/// The units that have the tag, and the crews of the vehicles that have it.
inline Squad tagged_people(const World& world, Index<Tag> index) {
    Squad people = world.script[index].units;
    for (const Id<Vehicle> id : world.script[index].vehicles) {
        if (const Vehicle* vehicle = world.vehicles.find(id))
            people.insert(people.end(), vehicle->crew.begin(), vehicle->crew.end());
    }
    std::erase_if(people, [&](Id<Unit> id) { return !world.units.holds(id); });
    return people;
}

}  // namespace gabion::scenario
