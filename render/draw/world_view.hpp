// The world as a camera sees it, with none of what a player is told about it.
#pragma once

#include "render/draw/renderer.hpp"
#include "render/world/effects.hpp"
#include "render/world/people.hpp"
#include "render/world/wreckage.hpp"

namespace gabion::render {

class WorldView {
public:
    WorldView(Graphics& graphics, const Game& game);

    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const Relief& relief() const { return relief_; }
    [[nodiscard]] const People& people() const { return people_; }
    [[nodiscard]] const Vehicles& vehicles() const { return vehicles_; }
    [[nodiscard]] Pixel shake() const { return effects_.shake(); }

    /// Call first each frame, with what has happened since the last.
    void follow(const Frame& frame, std::span<const Event> events, Pixel window, Cutaway cutaway = {});
    /// Gathers all that is in the world. Marks and badges may be added before it is drawn.
    [[nodiscard]] Stage set_stage(const Frame& frame, bool has_hud);
    void draw(const Stage& stage);

private:
    Graphics& graphics_;
    Relief relief_;
    Camera camera_{relief_};
    People people_;
    Vehicles vehicles_;
    Effects effects_;
    Wreckage wreckage_;
    Air air_;
    DrawLists lists_;
    Renderer renderer_{graphics_};
    /// Of the world and the tables that were last followed.
    std::pair<std::uint32_t, std::uint64_t> followed_;
};

}  // namespace gabion::render
