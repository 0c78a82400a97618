// Where the fighting is, as far as the player knows.
#pragma once

#include "render/frame.hpp"

namespace gabion::render {

class Fights {
public:
    struct Fight {
        Point at{};
        Seconds latest;
    };

    void follow(const Frame& frame, std::span<const Event> events);

    /// Those of the last few seconds, each well apart from the others.
    [[nodiscard]] std::span<const Fight> under_way() const { return under_way_; }
    /// The place of the last shot or wound. Before there has been one, where enemies are closest.
    [[nodiscard]] std::optional<Point> latest(const Frame& frame) const;

private:
    void note(Point at, Seconds now);

    std::vector<Fight> under_way_;
    std::optional<Point> latest_;
};

}  // namespace gabion::render
