#include "render/world/wreckage.hpp"

#include "render/world/structures.hpp"

namespace gabion::render {
namespace {

constexpr Seconds kFallTime{1.9F};

/// Each solid is thrown a little, tumbles, comes to rest and sinks away.
void add_tumbling(const Stage& stage, const Model& model, const Placed& part, const Finish& finish, float time,
                  std::int32_t& seed) {
    for (const Solid& solid : model.on(part.joint)) {
        const auto luck = [&, number = ++seed](std::int32_t salt) { return scatter(number, salt) - 0.5F; };
        const Vec3 start = transformed(part.transform, solid.middle);
        const Metres drop = std::max(0.F, start.z - stage.relief.height_at(start) - 0.1F);
        const float flight = std::min(time, std::sqrt(drop / 4) + 0.1F);
        const Metres sunk = std::min(drop, 4 * flight * flight) + 0.5F * ease(1.2F, kFallTime.count(), time);
        const Vec3 moved(Point(luck(0), luck(1)) * 3.F * flight, -sunk);
        const Transform tumble = pitching(luck(2) * 5 * flight) * rolling(luck(3) * 5 * flight) *
                                 scaling(Vec3(1 - ease(1.2F, kFallTime.count(), time) * 0.9F));
        add_solid(stage.lists.things, solid, translation(moved) * about(start, tumble) * part.transform, finish);
    }
}

}  // namespace

void Wreckage::follow(const Frame& frame, std::span<const Event> events) {
    constexpr std::size_t kMostFalls = 60;
    const Pool<Structure>& structures = frame.game.world.structures;
    std::erase_if(falls_, [&](const Fall& fall) { return frame.now() > fall.began + kFallTime; });
    std::vector<TilePos> collapses;
    for (const Event& event : events) {
        if (const auto* fall = std::get_if<event::Collapse>(&event); fall != nullptr && collapses.size() < kMostFalls)
            collapses.push_back(fall->at.tile());
    }
    if (std::exchange(count_, structures.size()) == structures.size() && collapses.empty()) return;
    for (const Structure& piece : standing_) {
        if (!piece.id || structures.holds(piece.id) || !frame.game.rules.structures.holds(piece.kind) ||
            falls_.size() >= kMostFalls)
            continue;
        const bool has_collapsed = std::find(collapses.begin(), collapses.end(), piece.place.tile()) != collapses.end();
        if (has_collapsed || frame.game.rules[piece.kind].plant) falls_.push_back({piece, frame.now()});
    }
    standing_ = structures.slots;
}

void Wreckage::add_to(const Stage& stage) const {
    for (const auto& [piece, began] : falls_) {
        const Model* model = stage.looks.of(piece.kind);
        const Vec3 foot(middle_of(piece.place), metres(piece.base));
        if (model == nullptr || !stage.camera.sees(foot, 6)) continue;
        const float time = std::max(0.F, (stage.frame.now() - began).count());
        const Finish finish{.detail = stage.detail(), .variant = variant_of(stage.game, *model, piece)};
        const std::vector<Placed> parts = lay_out_structure(stage.relief, *model, piece);
        std::int32_t seed = piece.place.x * 131 + piece.place.y * 7919;
        if (!stage.game.rules[piece.kind].plant) {
            for (const Placed& part : parts) add_tumbling(stage, *model, part, finish, time, seed);
            continue;
        }
        const Transform over = yawing(scatter(seed, 0) * kTurn) * pitching(std::min(time * time, 1.45F)) *
                               yawing(-scatter(seed, 0) * kTurn);
        const Transform gone = scaling(Vec3(1 - 0.95F * ease(1.4F, kFallTime.count(), time)));
        add_model(stage.lists.things, *model, about(foot, over * gone) * parts.front().transform, finish);
    }
}

}  // namespace gabion::render
