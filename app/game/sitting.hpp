// One game in the window: played alone, hosted, joined, or watched as a replay.
#pragma once

#include <memory>

#include "app/game/launch.hpp"
#include "render/frame.hpp"

namespace gabion::game {

class Sitting {
public:
    Sitting() = default;
    Sitting(const Sitting&) = delete;
    Sitting& operator=(const Sitting&) = delete;
    virtual ~Sitting() = default;

    /// Runs what is due by now. An error is for the player to see, and play goes on.
    virtual Status update(net::Time now) = 0;
    /// Runs on toward that tick as fast as it can. False once it is there, or can go no farther.
    virtual bool hurry(Tick until, net::Time now) = 0;
    virtual void grant(render::Requests& requests) = 0;
    /// Tells the others, and finishes the replay.
    virtual Status leave(net::Time now) = 0;

    /// A joiner has none at first: he has a share of it, or a reason why it will never come.
    [[nodiscard]] virtual bool has_game() const { return true; }
    [[nodiscard]] virtual Result<Fixed> download() const { return kOne; }
    [[nodiscard]] virtual bool is_shared() const { return false; }
    [[nodiscard]] virtual render::Frame frame(net::Time now) const = 0;
    [[nodiscard]] virtual std::vector<Event> take_events() = 0;
};

[[nodiscard]] Result<std::unique_ptr<Sitting>> sit_down(const Launch& launch);

}  // namespace gabion::game
