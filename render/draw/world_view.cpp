#include "render/draw/world_view.hpp"

#include "render/world/hazards.hpp"
#include "render/world/props.hpp"

namespace gabion::render {

WorldView::WorldView(Graphics& graphics, const Game& game) : graphics_(graphics) { relief_.follow(game); }

void WorldView::follow(const Frame& frame, std::span<const Event> events, Pixel window, Cutaway cutaway) {
    const std::pair now(frame.world_generation, frame.game.rules.fingerprint);
    if (std::exchange(followed_, now) != now) {
        people_ = {};
        vehicles_ = {};
        effects_ = {};
        wreckage_ = {};
    }
    relief_.follow(frame.game, cutaway, frame.viewer());
    camera_.update(window, frame.elapsed);
    people_.follow(frame, events);
    vehicles_.follow(frame);
    effects_.follow(frame, events, camera_);
    wreckage_.follow(frame, events);
}

Stage WorldView::set_stage(const Frame& frame, bool has_hud) {
    graphics_.follow(frame.game.rules);
    relief_.set_coarse(PatchCache::stride_for(camera_, graphics_.quality()) > 1);
    lists_.clear();
    const Stage stage{.frame = frame,
                      .game = frame.game,
                      .relief = relief_,
                      .camera = camera_,
                      .looks = graphics_.looks(),
                      .quality = graphics_.quality(),
                      .daylight = relief_.storey() == Storey::under ? underground_light() : daylight_of(frame.game),
                      .lists = lists_,
                      .has_hud = has_hud};
    add_fallen(stage);
    add_piles(stage);
    add_flags(stage);
    vehicles_.add_to(stage);
    people_.add_to(stage, vehicles_);
    wreckage_.add_to(stage);
    add_fires(stage);
    effects_.add_to(stage);
    add_gas(stage);
    add_trickles(stage);
    add_rain(stage);
    air_.update(stage);
    return stage;
}

void WorldView::draw(const Stage& stage) { renderer_.draw(stage, air_); }

}  // namespace gabion::render
