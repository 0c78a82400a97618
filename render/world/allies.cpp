#include "render/world/allies.hpp"

namespace gabion::render {

void Allies::follow(const Frame& frame, std::span<const ChatMessage> chat) {
    for (Ping& ping : pings_) ping.age += frame.elapsed;
    std::erase_if(pings_, [](const Ping& ping) { return ping.age > Ping::kLife; });
    for (const ChatMessage& message : chat) {
        if (message.text.empty() && (frame.sees_all || message.side == frame.side))
            pings_.push_back({middle_of(message.tile), tint_of(message.seat)});
    }
    std::map<Seat, Point> moved;
    for (const Pointer& pointer : frame.net ? frame.net->pointers : std::span<const Pointer>()) {
        if (!frame.sees_all && frame.match.find(pointer.seat)->side != frame.side) continue;
        const Point at = Point(pointer.x, pointer.y) / real(Pointer::kStepsPerTile);
        const auto last = cursors_.find(pointer.seat);
        moved[pointer.seat] =
            last != cursors_.end() ? blend(last->second, at, std::min(1.F, frame.elapsed.count() * 10)) : at;
    }
    cursors_ = std::move(moved);
}

void Allies::draw(Batch& batch, const Frame& frame, const Camera& camera, const People& people) const {
    const float pixel = 1 / camera.zoom();
    for (const Ping& ping : pings_) {
        const float beat = std::fmod(ping.age.count(), 1.F);
        batch.ring(ping.at, (10 + 40 * beat) * pixel, 4 * pixel, ping.tint.faded(1 - beat));
        batch.ring(ping.at, 6 * pixel, 4 * pixel, ping.tint);
    }
    const std::vector<Unit>& slots = frame.game.world.units.slots;
    for (const Pointer& pointer : frame.net ? frame.net->pointers : std::span<const Pointer>()) {
        const auto cursor = cursors_.find(pointer.seat);
        if (cursor == cursors_.end()) continue;
        for (const std::uint16_t slot : pointer.selection) {
            if (slot < slots.size() && slots[slot].id && frame.shows(slots[slot]))
                batch.ring(people.place(slots[slot]), 0.68F, 0.06F, tint_of(pointer.seat));
        }
        const Point tooltip = cursor->second;
        batch.triangle(tooltip + Point(-1.5F, -3.5F) * pixel, tooltip + Point(-1.5F, 21) * pixel,
                       tooltip + Point(16, 14) * pixel, kInk);
        batch.triangle(tooltip, tooltip + Point(0, 18) * pixel, tooltip + Point(13, 13) * pixel, tint_of(pointer.seat));
    }
}

}  // namespace gabion::render
