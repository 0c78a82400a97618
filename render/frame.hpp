// What passes between the game and the window each frame: a const world in, and requests out.
#pragma once

#include <optional>

#include "render/paint/measure.hpp"
#include "sim/space/context.hpp"
#include "sim/space/knowledge.hpp"
#include "sim/world/match.hpp"

namespace gabion::render {

struct Frame {
    const Context& game;
    const Match& match;
    Seat seat;
    Side side;
    /// How far the real time has got from the last turn toward the next, from 0 to 1.
    float between = 1;
    /// Real time since the last frame.
    Seconds elapsed{};
    /// Set when this is a replay, which takes no orders.
    std::optional<Tick> replay_end{};
    /// Why play has stopped short, if it has.
    std::string stoppage{};

    /// A player is shown only whom his side can see, until his game is over. A replay shows all.
    [[nodiscard]] bool shows(const Unit& unit) const {
        return replay_end || game.world.colony(side).outcome != Outcome::running ||
               space::is_in_sight(game, side, unit);
    }

    /// The game's own time, which stands still in a pause.
    [[nodiscard]] Seconds now() const {
        return seconds(game.world.tick) - seconds(1_ticks) * ((1 - between) * real(match.speed));
    }
};

struct Requests {
    struct Tempo {
        std::uint8_t speed = 1;
        bool paused = false;
    };
    std::vector<Command> commands;
    std::optional<Tempo> tempo;
    bool quick_save = false;
    bool quick_load = false;
    /// Under a new name.
    bool save = false;
    bool leave = false;
};

}  // namespace gabion::render
