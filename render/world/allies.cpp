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

void Allies::add_to(const Stage& stage, const People& people) const {
    const Frame& frame = stage.frame;
    for (const Ping& ping : pings_) {
        const float beat = std::fmod(ping.age.count(), 1.F);
        stage.marks().ring(ping.at, stage.stroke(10 + 40 * beat), stage.stroke(4), ping.tint.faded(1 - beat));
        stage.marks().ring(ping.at, stage.stroke(6), stage.stroke(4), ping.tint);
    }
    const std::vector<Unit>& slots = frame.game.world.units.slots;
    for (const Pointer& pointer : frame.net ? frame.net->pointers : std::span<const Pointer>()) {
        const auto cursor = cursors_.find(pointer.seat);
        if (cursor == cursors_.end()) continue;
        for (const std::uint16_t slot : pointer.selection) {
            if (slot < slots.size() && slots[slot].id && frame.shows(slots[slot]))
                stage.marks().ring(people.foot_of(slots[slot]), 0.64F, stage.stroke(2), tint_of(pointer.seat));
        }
        const Pixel tip = stage.camera.pixel_of(cursor->second);
        const auto corner = [&](float x, float y) { return tip + Pixel(x, y) * stage.badge_scale(); };
        stage.badges().triangle(corner(-1.5F, -3.5F), corner(-1.5F, 21), corner(16, 14), kInk);
        stage.badges().triangle(tip, corner(0, 18), corner(13, 13), tint_of(pointer.seat));
    }
}

}  // namespace gabion::render
