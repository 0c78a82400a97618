// What the other players are doing on the map: their cursors, selections and pings.
#pragma once

#include "render/world/people.hpp"

namespace gabion::render {

class Allies {
public:
    struct Ping {
        static constexpr Seconds kLife{5};
        Point at{};
        Tint tint;
        Seconds age{};
    };

    void follow(const Frame& frame, std::span<const ChatMessage> chat);
    void add_to(const Stage& stage, const People& people) const;

    [[nodiscard]] const std::map<Seat, Point>& cursors() const { return cursors_; }
    [[nodiscard]] std::span<const Ping> pings() const { return pings_; }

private:
    /// Eased toward where each was last heard to be.
    std::map<Seat, Point> cursors_;
    std::vector<Ping> pings_;
};

}  // namespace gabion::render
