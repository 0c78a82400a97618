// Sprites, models and shaders as they are read from files. It needs nothing that draws.
// docs/models.md describes a model's file.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "sim/core/grid.hpp"
#include "sim/rules/problem.hpp"
#include "sim/rules/table.hpp"

namespace gabion::render {

/// Red, green, blue and alpha for each pixel.
using Picture = Grid<std::array<std::uint8_t, 4>>;

/// What a solid moves with.
enum class Joint : std::uint8_t {
    body,
    head,
    hat,
    arm,
    forearm,
    hand,
    thigh,
    shin,
    foot,
    worn,
    tail,
    link,
    crown,
    crop,
    flame,
    turret,
    wheel,
    track,
    seat,
    load
};
GABION_NAMES(Joint, "body", "head", "hat", "arm", "forearm", "hand", "thigh", "shin", "foot", "worn", "tail", "link",
             "crown", "crop", "flame", "turret", "wheel", "track", "seat", "load");
constexpr std::size_t kJointCount = kNamesOf<Joint>.size();

enum class ShapeKind : std::uint8_t { box, cylinder, tube, cone, ball, ring, rod };
GABION_NAMES(ShapeKind, "box", "cylinder", "tube", "cone", "ball", "ring", "rod");

/// Where a solid's colour comes from.
enum class Pigment : std::uint8_t { own, side, skin, hair };

/// Forward, to the right and up, in metres; or degrees about those axes.
using Triple = std::array<float, 3>;

struct SolidDef {
    Joint joint = Joint::body;
    ShapeKind shape = ShapeKind::box;
    /// A rod has only a thickness, and runs from `at` to `to`. Anything else has its middle at `at`.
    Triple size{};
    Triple at{};
    Triple to{};
    Triple turn{};
    /// The size of its top, as a share of its bottom's.
    float taper = 1;
    /// How far its corners are pushed about, as a share of its size. A rough solid has flat faces.
    float rough = 0;
    /// 0 leaves it to the size.
    std::int32_t sides = 0;
    Pigment pigment = Pigment::own;
    Colour colour{};
    float shade = 1;
    bool glows = false;
    /// Copies: `count` in a row, each of those `around` times about z, and each of those on both sides.
    std::int32_t count = 1;
    Triple step{};
    std::int32_t around = 1;
    bool mirror = false;
    /// If it is not 0, it is shown only on the things that draw this number.
    std::int32_t variant = 0;

    [[nodiscard]] std::int32_t copies() const { return count * around * (mirror ? 2 : 1); }
};

/// One triangle of a model that was made in another program. It is part of the body.
struct Facet {
    std::array<Triple, 3> corners{};
    /// With zeros it is flat.
    std::array<Triple, 3> normals{};
    Colour colour{};
    /// It is painted in its side's colour instead.
    bool takes_side = false;
    bool glows = false;
    /// It can be seen from behind too.
    bool has_back = false;
};

struct ModelDef {
    /// The model that it adds to, if any. Once read, it holds that one's solids too.
    std::string base{};
    /// The size that it is drawn to, which is scaled to a row's. An axis that is 0 is measured from the solids.
    Triple size{};
    std::array<std::optional<Triple>, kJointCount> pivots{};
    std::vector<SolidDef> solids{};
    std::vector<Facet> facets{};

    [[nodiscard]] bool is_empty() const { return solids.empty() && facets.empty(); }
};

struct Art {
    std::map<std::string, Picture> sprites;
    /// A model whose file is faulty is here with no solids.
    std::map<std::string, ModelDef> models;
    /// The sprites that a mod has drawn in place of an earlier model of the same name.
    std::set<std::string, std::less<>> redrawn;
    /// By file name.
    std::map<std::string, std::string, std::less<>> shaders;
    Problems problems;
};

}  // namespace gabion::render
