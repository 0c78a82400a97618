// One game in the window: played alone, hosted, joined, or watched as a replay.
#pragma once

#include <filesystem>
#include <memory>

#include "app/runner/game_runner.hpp"
#include "render/frame.hpp"
#include "render/settings.hpp"

namespace gabion::game {

class GameController {
public:
    GameController() = default;
    GameController(const GameController&) = delete;
    GameController& operator=(const GameController&) = delete;
    virtual ~GameController() = default;

    /// Runs what is due by now.
    virtual void update(net::Time now) = 0;
    /// Runs on toward that tick as fast as it can. False once it is there, or can go no farther.
    virtual bool fast_forward(Tick until, net::Time now) = 0;
    virtual void apply_requests(render::Requests& requests) = 0;
    /// For a shared game: asks the router, and those servers, for a way in.
    virtual void open_to_internet(const render::Settings& /*settings*/) {}
    virtual void save(runner::SaveRequest request) = 0;
    /// Waits for the saves under way, and says whether the last one was written.
    virtual bool finish_saving() { return true; }
    /// Tells the others, and finishes the replay and any save.
    virtual void leave(net::Time now) = 0;

    /// False until a joining client has loaded the snapshot. `download()` gives the progress or the error.
    [[nodiscard]] virtual bool has_game() const { return true; }
    [[nodiscard]] virtual Result<Fixed> download() const { return kOne; }
    /// What a joining client must send the host, if anything.
    [[nodiscard]] virtual std::string reply() const { return {}; }
    /// The zips and mods that hold the host's art, in load order.
    [[nodiscard]] virtual std::vector<std::filesystem::path> host_art() const { return {}; }
    /// The path of this game's replay, as far as it has got.
    [[nodiscard]] virtual std::string replay() const { return {}; }
    [[nodiscard]] virtual render::Frame frame(net::Time now) const = 0;
    [[nodiscard]] virtual render::FrameEvents take_frame_events() = 0;
    [[nodiscard]] virtual std::vector<runner::Notification> take_notifications() = 0;

protected:
    [[nodiscard]] static float fraction_of_turn(net::Time since) {
        return std::clamp(render::Seconds(since) / net::kTurnTime, 0.F, 1.F);
    }

    /// The side whose sight a spectator or a replay is shown. Empty for that of all sides.
    std::optional<Side> vantage_;
};

}  // namespace gabion::game
