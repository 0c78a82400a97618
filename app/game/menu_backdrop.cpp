#include "app/game/menu_backdrop.hpp"

#include "app/files/games.hpp"

namespace gabion::game {

void MenuBackdrop::step() {
    if (simulation_->world().tick.value % (kSecond * 2).value == 0) {
        for (Command& command : bot::steady_orders(simulation_->game(), kFirstSide))
            simulation_->execute({.seat = kNoSeat, .side = kFirstSide, .command = std::move(command)});
    }
    simulation_->step();
}

void MenuBackdrop::begin(render::Graphics& graphics) {
    // By then there is a trench to look at.
    constexpr Tick kHeadStart = kSecond * 100;
    has_begun_ = true;
    view_.reset();
    auto game = files::open_game({.source = "five-nights", .seed = 5, .size = 128});
    if (!game) return;
    simulation_.emplace(std::move(*game));
    while (simulation_->world().tick < kHeadStart) step();
    simulation_->take_events();
    view_.emplace(graphics, simulation_->game());
    const TilePos home = simulation_->world().colony(kFirstSide).home;
    view_->camera().set_viewpoint(
        {home + TilePos{1, 0}, {.distance = 28, .yaw = 25 * render::kDegree, .pitch = 38 * render::kDegree}});
}

void MenuBackdrop::draw(render::Graphics& graphics, render::Pixel window, render::Seconds elapsed) {
    if (!has_begun_ || (view_ && simulation_->world().over())) begin(graphics);
    if (!view_) return;
    const render::Seconds tick = render::seconds(1_ticks);
    for (owed_ += elapsed; owed_ >= tick; owed_ -= tick) step();
    const render::Frame frame{.game = simulation_->game(),
                              .match = match_,
                              .seat = kNoSeat,
                              .side = kFirstSide,
                              .turn_fraction = owed_ / tick,
                              .elapsed = elapsed,
                              .watches = true,
                              .sees_all = true};
    view_->follow(frame, simulation_->take_events(), window);
    view_->draw(view_->set_stage(frame, false));
}

}  // namespace gabion::game
