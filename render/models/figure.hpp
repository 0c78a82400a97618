// A person: a jointed model in a pose, with a hat, armour and whatever is in its hands.
//
// However it is modelled and posed, a figure is scaled so that the top of its hat is at the pose's height. So a head
// shows over a parapet exactly when the rules say that it does.
#pragma once

#include <boost/container/small_vector.hpp>

#include "render/models/assembly.hpp"
#include "render/models/looks.hpp"
#include "render/models/pose.hpp"
#include "sim/world/unit.hpp"

namespace gabion::render {

struct Outfit {
    const Model* body = nullptr;
    const Model* hat = nullptr;
    /// The side's own kit, which tells it by shape, and then armour.
    boost::container::small_vector<const Model*, 4> worn{};
    const Model* held = nullptr;
    /// It lies across both arms, and does not point.
    bool is_load = false;
    float girth = 1;
    Finish finish{};
};

/// The face, hair and build follow from `seed`.
[[nodiscard]] Outfit outfit_of(const Looks& looks, Ref<UnitDef> kind, Side side, std::int32_t seed,
                               std::string_view posture);
/// With the armour that it wears, and empty hands.
[[nodiscard]] Outfit outfit_of(const Looks& looks, const Unit& unit);

/// `clock` moves the tail of a body that has no limbs.
void add_figure(Assembly& assembly, const Outfit& outfit, const Pose& pose, const Transform& place, Seconds clock = {});

}  // namespace gabion::render
