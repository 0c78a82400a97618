// Tracers, smoke, sparks and dust. They follow from events, and nothing of them reaches the simulation.
#pragma once

#include "render/frame.hpp"
#include "render/paint/batch.hpp"
#include "render/world/air.hpp"

namespace gabion::render {

class Effects {
public:
    void follow(const Frame& frame, std::span<const Event> events);
    /// With the grenades and shells that are in the air.
    void draw(Batch& batch, const Frame& frame, std::vector<Light>& lights) const;

private:
    struct Mote {
        enum class Kind : std::uint8_t { tracer, flash, glare, cloud, crumb };
        Kind kind = Kind::cloud;
        Point from;
        Point to;
        /// In tiles.
        float size = 1;
        Tint tint;
        Seconds life{};
        Seconds born{};
    };

    void add(Mote mote);
    /// Throws `count` copies of the mote up to `reach` tiles in every direction.
    void burst(const Mote& mote, std::int32_t count, float reach);
    void follow(const Game& game, const Event& event);
    void add_shot(const Game& game, const event::ShotFired& shot);
    void add_explosion(const Game& game, const event::Explosion& blast);
    static Tint tint_of_debris(const Game& game, Ref<MaterialDef> material);

    std::vector<Mote> motes_;
    Seconds now_{};
    std::int32_t thrown_ = 0;
};

}  // namespace gabion::render
