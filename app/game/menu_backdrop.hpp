// Behind the main menu: a colony that a bot plays, in real time.
#pragma once

#include "app/bot/bot.hpp"
#include "render/draw/world_view.hpp"

namespace gabion::game {

class MenuBackdrop {
public:
    /// It draws nothing if the game's own data cannot be read.
    void draw(render::Graphics& graphics, render::Pixel window, render::Seconds elapsed);

private:
    void begin(render::Graphics& graphics);
    void step();

    std::optional<Simulation> simulation_;
    std::optional<render::WorldView> view_;
    Match match_;
    render::Seconds owed_{};
    bool has_begun_ = false;
};

}  // namespace gabion::game
