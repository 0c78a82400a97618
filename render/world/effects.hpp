// Tracers, smoke, sparks and thrown earth. They follow from events, and nothing of them reaches the simulation.
#pragma once

#include "render/world/stage.hpp"

namespace gabion::render {

class Effects {
public:
    /// What happens far from the camera is passed over.
    void follow(const Frame& frame, std::span<const Event> events, const Camera& camera);
    /// With the grenades and shells that are in the air.
    void add_to(const Stage& stage) const;
    /// How far the latest blasts throw the picture, in pixels.
    [[nodiscard]] Pixel shake() const;

private:
    struct Particle {
        enum class Kind : std::uint8_t { tracer, beam, flash, glare, cloud, clod, spark };
        Kind kind = Kind::cloud;
        Vec3 from{};
        /// For a tracer, a beam or a glare, the whole way that it goes. For the rest, the way in a second.
        Vec3 way{};
        Metres size = 1;
        Tint tint;
        Seconds life{};
        Seconds born{};
    };

    void add(Particle particle, Seconds delay = {});
    /// Throws `count` copies, each with up to `spread` metres a second added in any direction that is not down.
    void burst(const Particle& particle, std::int32_t count, float spread, Seconds delay = {});
    void follow(const Game& game, const Event& event, const Camera& camera);
    void add_shot(const Game& game, const event::ShotFired& shot);
    void add_impact(const Game& game, const event::Leg& leg, Seconds delay);
    void add_upheaval(const Game& game, const event::Explosion& blast);
    void add_explosion(const Game& game, const event::Explosion& blast, const Camera& camera);
    void add_to(const Stage& stage, const Particle& particle) const;

    std::vector<Particle> particles_;
    Seconds now_{};
    std::int32_t thrown_ = 0;
    /// In pixels. It dies away in real time.
    float tremor_ = 0;
};

}  // namespace gabion::render
