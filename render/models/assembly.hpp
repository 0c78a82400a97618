// Puts models into a mesh, each in its place and its colours.
#pragma once

#include "render/models/model.hpp"

namespace gabion::render {

/// Solids, and the sprites that lie on any of them.
struct Assembly {
    SolidMesh solids;
    FlatMesh pictures;

    void clear() {
        solids.clear();
        pictures.clear();
    }
};

/// How one use of a model is painted.
struct Finish {
    Detail detail = Detail::close;
    Tint side = kFaintText;
    Tint skin = Tint::of(0xe0ac86);
    Tint hair = Tint::of(0x4a3020);
    /// Every colour is multiplied by this, and then mixed with `wash` by that one's alpha.
    Tint tint = kPlain;
    Tint wash = kPlain.faded(0);
    std::int32_t variant = 1;
    /// How much it is kept plain in darkness and fog, from 0 to 1.
    float prominence = 0;
    /// The share of the sky that it is open to.
    float openness = 1;
    /// How far its lowest corners are carried down, so that it meets uneven ground.
    Metres footing = 0;
    /// How much the wind moves it, for each metre of its height.
    float sway = 0;
};

void add_solid(Assembly& assembly, const Solid& solid, const Transform& transform, const Finish& finish);
void add_joint(Assembly& assembly, const Model& model, Joint joint, const Transform& transform, const Finish& finish);
/// With every joint at rest, but for what is worn, links and flames.
void add_model(Assembly& assembly, const Model& model, const Transform& transform, const Finish& finish);

}  // namespace gabion::render
