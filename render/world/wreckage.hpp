// Structures as they fall: a wall comes apart, and a tree goes over whole. It is only for show.
#pragma once

#include "render/world/stage.hpp"

namespace gabion::render {

class Wreckage {
public:
    void follow(const Frame& frame, std::span<const Event> events);
    void add_to(const Stage& stage) const;

private:
    struct Fall {
        Structure piece;
        Seconds began;
    };

    /// The structures as they last stood, since an event does not say what fell.
    std::vector<Structure> standing_;
    std::size_t count_ = 0;
    std::vector<Fall> falls_;
};

}  // namespace gabion::render
