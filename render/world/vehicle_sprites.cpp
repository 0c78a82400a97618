#include "render/world/vehicle_sprites.hpp"

#include "render/world/badges.hpp"
#include "sim/vehicles/carting.hpp"

namespace gabion::render {
namespace {

void draw_panels(Batch& batch, const Rules& rules, const Vehicle& vehicle, Pose pose) {
    const VehicleDef& def = rules[vehicle.kind];
    for (std::size_t flank = 0; flank < kFlankCount; ++flank) {
        const Part& panel = vehicle.parts[flank];
        if (!panel.works()) continue;
        const float out = metres(flank % 2 == 0 ? def.length : def.width) * (flank % 2 == 0 ? 0.44F : 0.5F);
        const Pose face = Pose{pose.at, pose.heading + real(flank) * kTurn / 4}.shifted(out);
        const float span = metres(flank % 2 == 0 ? def.width : def.length) * 0.3F;
        batch.sprite(rules[panel.kind].sprite, {face.at, face.heading, std::min(span, 1.1F)},
                     kPlain.lit(0.6F + 0.4F * real(share(panel.health, rules[panel.kind].health))));
    }
}

void draw_vehicle(Batch& batch, const Frame& frame, const Vehicle& vehicle, Pose pose) {
    const Rules& rules = frame.game.rules;
    const VehicleDef& def = rules[vehicle.kind];
    const float height = metres(def.height);
    const float soundness = real(share(vehicle.health, def.health));
    batch.sprite(def.sprite, {pose.at + Point(height, height) * 0.11F, pose.heading, pose.scale}, kShadow);
    // Its top leans away from the high side, and catches the light or loses it.
    const Point lean =
        turned({-std::sin(radians(vehicle.pitch)), -std::sin(radians(vehicle.roll))}, toward(pose.heading));
    batch.sprite(def.sprite, pose, kPlain.lit(0.55F));
    pose.at += lean * (height * 0.5F);
    batch.sprite(def.sprite, pose, kPlain.lit(std::min(1.F, 0.7F + 0.25F * soundness - 0.5F * (lean.x + lean.y))));
    if (batch.atlas().holds(def.sprite + "_coat")) batch.sprite(def.sprite + "_coat", pose, tint_of(vehicle.side));
    draw_panels(batch, rules, vehicle, pose);
    for (std::int32_t heap = 0; const Goods& goods : vehicles::cargo_of(vehicle)) {
        const Pose bed = pose.shifted(-0.6F + 0.13F * real(heap % 3), heap % 2 == 0 ? -0.08F : 0.12F);
        batch.sprite(rules[goods.kind].sprite, {bed.at, pose.heading + real(heap++), 1});
    }
    if (soundness < 0.6F) batch.sprite("cracks", {pose.at, real(vehicle.id.index), metres(def.width) * 0.7F});
    batch.sprite(def.turret_sprite, {pose.at + lean * (height * 0.2F), radians(vehicle.turret), pose.scale});
    if (vehicle.speed == Speed{} && soundness > 0.4F) return;
    for (std::int32_t puff = 0; puff < 3; ++puff) {
        const float age = std::fmod(frame.now().count() * 0.9F + real(puff) / 3, 1.F);
        const Point at = pose.shifted(-0.5F - age * real(vehicle.speed.value) / 4000).at + Point(0.3F, -0.6F) * age;
        batch.sprite("puff", {at, age * 3, pose.scale * (0.2F + 0.4F * age)},
                     (soundness > 0.4F ? kFog : kInk).faded(0.45F * (1 - age)));
    }
}

}  // namespace

void VehicleSprites::follow(const Frame& frame) {
    const World& world = frame.game.world;
    tracks_.resize(world.vehicles.slots.size());
    const bool stepped = std::exchange(followed_, world.tick) != world.tick;
    for (const Vehicle& vehicle : world.vehicles) {
        Track& track = tracks_[vehicle.id.index];
        const Pose now{point_of(vehicle.at), radians(vehicle.heading)};
        if (track.id != vehicle.id) track = {vehicle.id, now, now};
        if (stepped) track.before = std::exchange(track.after, now);
    }
}

Pose VehicleSprites::pose_of(const Frame& frame, const Vehicle& vehicle) const {
    const auto& [id, before, after] = tracks_[vehicle.id.index];
    return {blend(before.at, after.at, frame.turn_fraction),
            before.heading + std::remainder(after.heading - before.heading, kTurn) * frame.turn_fraction,
            metres(frame.game.rules[vehicle.kind].length) * 0.56F};
}

void VehicleSprites::draw(Batch& batch, const Frame& frame, TileRect area) const {
    for (const Vehicle& vehicle : frame.game.world.vehicles) {
        if (area.contains(vehicle.tile()) && frame.shows(vehicle))
            draw_vehicle(batch, frame, vehicle, pose_of(frame, vehicle));
    }
}

void VehicleSprites::draw_badges(Batch& batch, const Frame& frame, TileRect area) const {
    for (const Vehicle& vehicle : frame.game.world.vehicles) {
        if (!area.contains(vehicle.tile()) || !frame.shows(vehicle)) continue;
        const Point at = pose_of(frame, vehicle).at;
        const float soundness = real(share(vehicle.health, frame.game.rules[vehicle.kind].health));
        if (vehicle.crew.empty())
            batch.sprite(fmt::format("mark_{}", vehicle.side.value), {at + Point(-0.45F, -0.55F), 0, 0.7F},
                         tint_of(vehicle.side));
        if (soundness < 1) draw_bar(batch, at + Point(0.12F, 0.75F), soundness, blend(kDanger, kAccent, soundness));
        if (!vehicle.can_roll()) batch.sprite("icon_build", {at + Point(0.8F, 0.75F), 0, 0.5F}, kDanger);
    }
}

}  // namespace gabion::render
