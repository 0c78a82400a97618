#include "render/input/fights.hpp"

#include "sim/core/overloaded.hpp"

namespace gabion::render {

void Fights::note(Point at, Seconds now) {
    constexpr std::size_t kMostFights = 8;
    constexpr Metres kSameFight = 14;
    latest_ = at;
    const auto same = std::find_if(under_way_.begin(), under_way_.end(),
                                   [&](const Fight& fight) { return length_of(fight.at - at) < kSameFight; });
    if (same != under_way_.end())
        *same = {blend(same->at, at, 0.2F), now};
    else if (under_way_.size() < kMostFights)
        under_way_.push_back({at, now});
}

void Fights::follow(const Frame& frame, std::span<const Event> events) {
    constexpr Seconds kLull{5};
    std::erase_if(under_way_, [&](const Fight& fight) { return frame.now() - fight.latest > kLull; });
    const auto concerns_us = [&](Side side) {
        return frame.watches ? frame.sees_all || side == frame.side : frame.game.world.friendly(side, frame.side);
    };
    const auto note_attack = [&](Id<Unit> attacker) {
        const Unit* unit = frame.game.world.units.find(attacker);
        if (unit == nullptr || !concerns_us(unit->side)) return;
        // The shooter may be on the screen and his mark off it.
        if (unit->aim) note(middle_of(unit->aim.place), frame.now());
        note(point_of(unit->at), frame.now());
    };
    const Overloaded hear{[&](const event::ShotFired& shot) { note_attack(shot.shooter); },
                          [&](const event::BlowStruck& blow) { note_attack(blow.attacker); },
                          [&](const event::Wound& wound) {
                              if (concerns_us(wound.victim.side)) note(point_of(wound.at), frame.now());
                          },
                          [&](const event::Collapse& fall) {
                              if (fall.owner.colony() == frame.side) note(point_of(fall.at), frame.now());
                          },
                          [](const auto& /*other*/) {}};
    for (const Event& event : events) std::visit(hear, event);
}

std::optional<Point> Fights::latest(const Frame& frame) const {
    constexpr std::size_t kMostAsked = 200;
    if (latest_) return latest_;
    const Game& game = frame.game;
    std::optional<Point> front;
    std::int32_t gap = kAnywhere;
    const std::size_t thinning = 1 + game.world.units.size() / kMostAsked;
    for (std::size_t count = 0; const Unit& unit : game.world.units) {
        if (count++ % thinning != 0 || unit.side == kRaiders || !frame.shows(unit)) continue;
        const auto enemy = game.caches.units.nearest(unit.tile(), gap, [&](const ChunkIndex::Entry& entry) {
            return game.hostile(unit.side, entry.side) && frame.shows(game.world.units.slots[entry.slot]);
        });
        if (!enemy) continue;
        constexpr Metres kAhead = 6;
        const Point way = middle_of(enemy->tile) - point_of(unit.at);
        gap = floored(length_of(way));
        front = point_of(unit.at) + way * std::min(0.5F, kAhead / std::max(length_of(way), 1.F));
    }
    return front;
}

}  // namespace gabion::render
