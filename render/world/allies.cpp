#include "render/world/allies.hpp"

namespace gabion::render {

namespace {

void add_drawn_line(const Stage& stage, std::span<const LinePoint> line, Tint tint) {
    const auto pixel = [&](LinePoint point) {
        return stage.camera.pixel_of(Point(point.x, point.y) / real(LinePoint::kStepsPerTile));
    };
    const auto is_seen = [&](LinePoint point) {
        return stage.camera.sees(stage.relief.on_surface(Point(point.x, point.y) / real(LinePoint::kStepsPerTile)), 4);
    };
    for (const auto& [width, colour] : {std::pair{6.F, kInk.faded(0.6F * tint.alpha)}, {3.5F, tint}}) {
        for (std::size_t each = 1; each < line.size(); ++each) {
            if (is_seen(line[each - 1]) && is_seen(line[each]))
                stage.badges().line(pixel(line[each - 1]), pixel(line[each]), width * stage.badge_scale(), colour);
        }
    }
}

}  // namespace

void Allies::follow(const Frame& frame, std::span<const ChatMessage> chat) {
    constexpr std::size_t kMostDrawings = 40;
    for (Drawing& drawing : drawings_) drawing.age += frame.elapsed;
    std::erase_if(drawings_, [](const Drawing& drawing) { return drawing.age > Drawing::kLife; });
    for (Ping& ping : pings_) ping.age += frame.elapsed;
    std::erase_if(pings_, [](const Ping& ping) { return ping.age > Ping::kLife; });
    for (const ChatMessage& message : chat) {
        if (!shows_signal(frame, message)) continue;
        if (message.is_ping()) pings_.push_back({middle_of(message.tile), tint_of(message.seat), message.ping});
        if (message.kind == ChatMessage::Kind::drawing) drawings_.push_back({message.line, tint_of(message.seat)});
        if (drawings_.size() > kMostDrawings) drawings_.erase(drawings_.begin());
    }
    std::map<Seat, Point> moved;
    for (const Pointer& pointer : frame.net ? frame.net->pointers : std::span<const Pointer>()) {
        if (!frame.sees_all && !frame.game.world.friendly(frame.match.find(pointer.seat)->side, frame.side)) continue;
        const Point at = Point(pointer.x, pointer.y) / real(Pointer::kStepsPerTile);
        const auto last = cursors_.find(pointer.seat);
        moved[pointer.seat] =
            last != cursors_.end() ? blend(last->second, at, std::min(1.F, frame.elapsed.count() * 10)) : at;
    }
    cursors_ = std::move(moved);
}

void Allies::add_to(const Stage& stage, const People& people, std::span<const LinePoint> own_line) const {
    const Frame& frame = stage.frame;
    for (const Drawing& drawing : drawings_)
        add_drawn_line(stage, drawing.line, drawing.tint.faded(1 - ease(0.8F, 1, drawing.age / Drawing::kLife)));
    add_drawn_line(stage, own_line, tint_of(frame.seat));
    for (const Ping& ping : pings_) {
        const float beat = std::fmod(ping.age.count(), 1.F);
        stage.marks().ring(ping.at, stage.stroke(10 + 40 * beat), stage.stroke(4), ping.tint.faded(1 - beat));
        stage.marks().ring(ping.at, stage.stroke(6), stage.stroke(4), ping.tint);
        if (!stage.camera.sees(stage.relief.on_surface(ping.at), 1)) continue;
        const Pixel above = stage.camera.pixel_of(ping.at) - Pixel(0, 38 * stage.badge_scale());
        stage.badges().icon("soft", above, 76 * stage.badge_scale(), kPanel);
        stage.badges().icon(sprite_of(ping.kind), above, 38 * stage.badge_scale(),
                            ping.kind == PingKind::danger ? kDanger : ping.tint);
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
