// What the other players are doing on the map: their cursors, selections, pings and drawings.
#pragma once

#include "render/world/people.hpp"

namespace gabion::render {

[[nodiscard]] constexpr std::string_view sprite_of(PingKind kind) {
    return std::array<std::string_view, kNamesOf<PingKind>.size()>{
        "icon_unknown", "icon_attack", "icon_post", "icon_dig", "icon_alarm"}[static_cast<std::size_t>(kind)];
}

/// Whether a ping or a drawing is shown to whoever is looking. A replay may be watched through any side's eyes.
[[nodiscard]] inline bool shows_signal(const Frame& frame, const ChatMessage& message) {
    return frame.sees_all || frame.game.world.friendly(message.side, frame.side);
}

class Allies {
public:
    struct Ping {
        static constexpr Seconds kLife{5};
        Point at{};
        Tint tint;
        PingKind kind = PingKind::look;
        Seconds age{};
    };

    void follow(const Frame& frame, std::span<const ChatMessage> chat);
    /// `own_line` is the one that this player is drawing.
    void add_to(const Stage& stage, const People& people, std::span<const LinePoint> own_line) const;

    [[nodiscard]] const std::map<Seat, Point>& cursors() const { return cursors_; }
    [[nodiscard]] std::span<const Ping> pings() const { return pings_; }

private:
    struct Drawing {
        static constexpr Seconds kLife{20};
        std::vector<LinePoint> line;
        Tint tint;
        Seconds age{};
    };

    std::vector<Drawing> drawings_;
    /// Eased toward where each was last heard to be.
    std::map<Seat, Point> cursors_;
    std::vector<Ping> pings_;
};

}  // namespace gabion::render
