// One structure as solids: joined to its neighbours, turned to suit the ground, and as tall as the rules have it.
#pragma once

#include "render/ground/relief.hpp"
#include "render/models/assembly.hpp"
#include "render/models/looks.hpp"

namespace gabion::render {

/// One use of a model's joint.
struct Placed {
    Joint joint;
    Transform transform{};
};

/// Where the body goes, and each link. The structure need not be in the world: plans and previews use this too.
[[nodiscard]] std::vector<Placed> lay_out_structure(const Relief& relief, const Model& model, const Structure& piece);
/// Plants of a variant grow together.
[[nodiscard]] std::int32_t variant_of(const Game& game, const Model& model, const Structure& piece);
/// Roofs and the crowns of trees go to `canopy`, which may be the same as `assembly`.
void add_structure(const Relief& relief, const Looks& looks, const Structure& piece, Finish finish, Assembly& assembly,
                   Assembly& canopy);
/// Changes whenever the solids would, but for a change of ground.
[[nodiscard]] std::int64_t structure_stamp(const Game& game, const Structure& piece);

}  // namespace gabion::render
