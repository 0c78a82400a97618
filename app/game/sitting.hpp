// One game in the window: played alone, hosted, joined, or watched as a replay.
#pragma once

#include <memory>

#include "app/game/launch.hpp"
#include "app/play/table.hpp"
#include "render/frame.hpp"

namespace gabion::game {

class Sitting {
public:
    Sitting() = default;
    Sitting(const Sitting&) = delete;
    Sitting& operator=(const Sitting&) = delete;
    virtual ~Sitting() = default;

    /// Runs what is due by now.
    virtual void update(net::Time now) = 0;
    /// Runs on toward that tick as fast as it can. False once it is there, or can go no farther.
    virtual bool hurry(Tick until, net::Time now) = 0;
    virtual void grant(render::Requests& requests) = 0;
    virtual void save(play::SaveRequest request) = 0;
    /// Waits for the saves under way, and says whether the last one was written.
    virtual bool finish_saving() { return true; }
    /// Tells the others, and finishes the replay and any save.
    virtual void leave(net::Time now) = 0;

    /// A joiner has none at first: he has a share of it, or a reason why it will never come.
    [[nodiscard]] virtual bool has_game() const { return true; }
    [[nodiscard]] virtual Result<Fixed> download() const { return kOne; }
    [[nodiscard]] virtual render::Frame frame(net::Time now) const = 0;
    [[nodiscard]] virtual render::Happenings take_happenings() = 0;
    [[nodiscard]] virtual std::vector<play::News> take_news() = 0;

protected:
    [[nodiscard]] static float share_of_turn(net::Time since) {
        return std::clamp(render::Seconds(since) / net::kTurnTime, 0.F, 1.F);
    }

    /// Whose eyes a spectator or a replay looks through; none for all.
    std::optional<Side> vantage_;
};

[[nodiscard]] Result<std::unique_ptr<Sitting>> sit_down(const Launch& launch);
/// Plays alone from that state.
[[nodiscard]] std::unique_ptr<Sitting> play_on(Context game, Side side, const Launch& launch);
[[nodiscard]] std::unique_ptr<Sitting> watch(persist::Playback playback);

}  // namespace gabion::game
