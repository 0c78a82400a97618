#include "render/models/figure.hpp"

namespace gabion::render {
namespace {

/// A limb is modelled on the right side, hanging straight down from its pivot.
struct Limb {
    Joint upper;
    Joint lower;
    Joint end;
};

/// Where the middle joint lies, bent toward `bend`. A limb that cannot reach is stretched.
Vec3 middle_joint(Vec3 root, Vec3 end, Metres upper, Metres lower, Vec3 bend) {
    const Metres span = std::max(glm::length(end - root), 0.01F);
    const Vec3 way = (end - root) / span;
    if (span >= upper + lower) return root + way * (span * upper / (upper + lower));
    const Metres along = std::clamp((upper * upper - lower * lower + span * span) / (2 * span), -upper, upper);
    return root + way * along +
           unit_vector(bend - way * glm::dot(bend, way)) * std::sqrt(upper * upper - along * along);
}

class FigureBuilder {
public:
    FigureBuilder(Assembly& assembly, const Outfit& outfit, const Pose& pose)
        : assembly_(assembly),
          outfit_(outfit),
          body_(*outfit.body),
          pose_(pose),
          trunk_(translation(pose.hips) * pitching(pose.lean) * yawing(pose.twist) *
                 scaling({outfit.girth, outfit.girth, 1}) * translation(-body_.pivot(Joint::body))) {}

    /// All that counts toward the figure's height.
    void add_trunk_and_legs() {
        const Vec3 neck = body_.pivot(Joint::head);
        const Transform head = translation(transformed(trunk_, neck) + pose_.duck) * pitching(pose_.nod) *
                               yawing(pose_.look) * translation(-neck);
        add(body_, Joint::body, trunk_);
        add(body_, Joint::head, head);
        if (outfit_.hat != nullptr) {
            const Vec3 crown =
                body_.pivot(Joint::hat, kUp * body_.size.z) + kUp * (outfit_.hat->is_sprite() ? 0.12F : 0);
            add(*outfit_.hat, Joint::body, head * translation(crown));
        }
        for (const Model* kit : outfit_.worn) add(*kit, Joint::worn, trunk_);
        const bool is_upright = std::abs(pose_.lean) < 1.2F;
        for (std::size_t side = 0; side < 2; ++side) {
            const Vec3 knee = is_upright ? Vec3(1, 0.15F, 0) : Vec3(0, 1, 0.15F);
            add_limb({Joint::thigh, Joint::shin, Joint::foot}, side, pose_.feet[side], knee, Transform(1), is_upright);
        }
    }

    void add_arms(const Transform& fit) {
        for (std::size_t side = 0; side < 2; ++side)
            add_limb({Joint::arm, Joint::forearm, Joint::hand}, side, pose_.hands[side], {-0.4F, 1, -0.5F}, fit, false);
        if (outfit_.held == nullptr) return;
        const Transform aim =
            outfit_.is_load ? yawing(kTurn / 4) * scaling(Vec3(0.85F)) : yawing(pose_.swing) * pitching(-pose_.raise);
        const Vec3 grip =
            outfit_.held->is_sprite() && !outfit_.is_load ? Vec3(-0.2F, 0, 0) : outfit_.held->pivot(Joint::hand);
        add(*outfit_.held, Joint::body, translation(pose_.grip) * aim * translation(outfit_.is_load ? Vec3() : -grip));
    }

private:
    void add(const Model& model, Joint joint, const Transform& transform) {
        add_joint(assembly_, model, joint, transform, outfit_.finish);
    }

    void add_limb(Limb limb, std::size_t side, Vec3 end, Vec3 bend, const Transform& fit, bool is_end_level) {
        const Vec3 flip(1, side == 0 ? 1 : -1, 1);
        const std::array rest{body_.pivot(limb.upper), body_.pivot(limb.lower), body_.pivot(limb.end)};
        const Metres upper = std::max(glm::distance(rest[0], rest[1]), 0.01F);
        const Metres lower = std::max(glm::distance(rest[1], rest[2]), 0.01F);
        const Vec3 root = transformed(fit * trunk_, rest[0] * flip);
        const Vec3 middle = middle_joint(root, end, upper, lower, bend * flip);
        const Vec3 front = trunk_[0];
        const auto bone = [&](Vec3 from, Vec3 to, Metres length) {
            return translation(from) * orientation(from - to, front) *
                   scaling(flip * Vec3(1, 1, glm::distance(from, to) / length));
        };
        add(body_, limb.upper, bone(root, middle, upper) * translation(-rest[0]));
        add(body_, limb.lower, bone(middle, end, lower) * translation(-rest[1]));
        const Transform turn = is_end_level ? Transform(1) : orientation(middle - end, front);
        add(body_, limb.end, translation(end) * turn * scaling(flip) * translation(-rest[2]));
    }

    Assembly& assembly_;
    const Outfit& outfit_;
    const Model& body_;
    const Pose& pose_;
    Transform trunk_{};
};

/// A body with no legs only changes its height, and waves its tail.
void add_limbless(Assembly& assembly, const Outfit& outfit, const Pose& pose, const Transform& place, Seconds clock) {
    const Model& body = *outfit.body;
    const Transform fitted = place * scaling({1, 1, pose.height / body.size.z});
    for (const Joint joint : {Joint::body, Joint::head}) add_joint(assembly, body, joint, fitted, outfit.finish);
    for (const Solid& solid : body.on(Joint::tail)) {
        const Vec3 pivot = body.pivot(Joint::tail);
        const Point wave = toward(clock.count() * 1.8F + heading_of(solid.middle) * 2) * 0.13F;
        add_solid(assembly, solid, fitted * about(pivot, pitching(wave.x) * rolling(wave.y)), outfit.finish);
    }
}

}  // namespace

Outfit outfit_of(const Looks& looks, Ref<UnitDef> kind, Side side, std::int32_t seed, std::string_view posture) {
    constexpr std::array kSkins{0xf0c6a2U, 0xe6b48cU, 0xd9a077U, 0xb97f55U, 0x8f5d3cU};
    constexpr std::array kHairs{0x2b2118U, 0x4a3020U, 0x7a4a26U, 0xa8582aU, 0xc9a55cU, 0xb9b4aaU};
    constexpr std::array<std::string_view, kSideCount> kKits{"side_0", "side_1", "side_2", "side_3", "side_4"};
    const auto one_of = [&](const auto& colours, std::int32_t salt) {
        return Tint::of(colours[floored(scatter(seed, salt) * real(colours.size()))]);
    };
    const Model& body = looks.body_of(kind, posture);
    return {.body = &body,
            .hat = looks.hat_of(kind),
            .worn = {&looks.named(kKits[side.value])},
            .girth = 0.92F + 0.22F * scatter(seed, 3),
            .finish = {.side = tint_of(side),
                       .skin = one_of(kSkins, 0),
                       .hair = one_of(kHairs, 1),
                       .variant = body.variant_for(scatter(seed, 2)),
                       .prominence = 1}};
}

Outfit outfit_of(const Looks& looks, const Unit& unit) {
    const auto seed = static_cast<std::int32_t>(unit.name ? unit.name.value : unit.id.index);
    Outfit outfit = outfit_of(looks, unit.kind, unit.side, seed, unit.downed ? "downed" : name_of(unit.stance));
    for (const Ref<ItemDef> armour : unit.worn) {
        if (const Model* model = looks.garment_of(armour)) outfit.worn.push_back(model);
    }
    return outfit;
}

void add_figure(Assembly& assembly, const Outfit& outfit, const Pose& pose, const Transform& place, Seconds clock) {
    if (!outfit.body->has(Joint::thigh)) return add_limbless(assembly, outfit, pose, place, clock);
    const auto first_solid = std::ssize(assembly.solids.vertices);
    const auto first_picture = std::ssize(assembly.pictures.vertices);
    const auto solids = [&] { return std::span(assembly.solids.vertices).subspan(first_solid); };
    const auto pictures = [&] { return std::span(assembly.pictures.vertices).subspan(first_picture); };

    FigureBuilder builder(assembly, outfit, pose);
    builder.add_trunk_and_legs();
    Metres top = 0.01F;
    for (const SolidVertex& vertex : solids()) top = std::max(top, vertex.at.z);
    const float fit = pose.height / top;
    for (SolidVertex& vertex : solids()) vertex.at.z *= fit;
    for (FlatVertex& vertex : pictures()) vertex.at.z *= fit;
    builder.add_arms(scaling({1, 1, fit}));

    const glm::mat3 turning(place);
    for (SolidVertex& vertex : solids()) {
        const Vec3 normal(vertex.normal[0], vertex.normal[1], vertex.normal[2]);
        vertex.at = transformed(place, vertex.at);
        vertex.normal = pack_normal(turning * normal / real(INT8_MAX), 0);
    }
    for (FlatVertex& vertex : pictures()) vertex.at = transformed(place, vertex.at);
}

}  // namespace gabion::render
