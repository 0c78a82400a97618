#include "render/world/vehicles.hpp"

#include "render/world/particles.hpp"
#include "sim/vehicles/carting.hpp"

namespace gabion::render {
namespace {

Vec3 size_of(const VehicleDef& def) { return {metres(def.length), metres(def.width), metres(def.height)}; }

void add_running_gear(const Stage& stage, const Model& model, const Transform& fitted, Metres rolled,
                      const Finish& finish) {
    // The links of a track are this far apart, so each takes the place of the next.
    constexpr Metres kLinkPitch = 0.4F;
    for (const Solid& solid : model.on(Joint::wheel))
        add_solid(stage.lists.things, solid,
                  fitted * about(solid.middle, pitching(rolled / std::max(solid.middle.z, 0.1F))), finish);
    const Metres crept = rolled - kLinkPitch * std::floor(rolled / kLinkPitch);
    add_joint(stage.lists.things, model, Joint::track, fitted * translation({crept, 0, 0}), finish);
}

void add_panels(const Stage& stage, const Vehicle& vehicle, const Transform& hull, Finish finish) {
    const Vec3 size = size_of(stage.game.rules[vehicle.kind]);
    for (std::size_t flank = 0; flank < kFlankCount; ++flank) {
        const Part& panel = vehicle.parts[flank];
        const Model* model = panel.works() ? stage.looks.of(panel.kind) : nullptr;
        if (model == nullptr) continue;
        const Point out_and_span = flank % 2 == 0 ? Point(size.x, size.y) : Point(size.y, size.x);
        finish.wash = kInk.faded(0.5F - 0.5F * real(share(panel.health, stage.game.rules[panel.kind].health)));
        const Vec3 fit(1, out_and_span.y * 0.55F / model->size.y, size.z * 0.32F / model->size.z);
        add_model(stage.lists.things, *model,
                  hull * yawing(real(flank) * kTurn / 4) * translation({out_and_span.x * 0.49F, 0, size.z * 0.26F}) *
                      scaling(fit),
                  finish);
    }
}

void add_cargo(const Stage& stage, const Vehicle& vehicle, const Transform& hull, Vec3 bed, const Finish& finish) {
    constexpr std::int32_t kMostHeaps = 8;
    for (std::int32_t heap = 0; const Goods& goods : vehicles::cargo_of(vehicle)) {
        const Model* model = stage.looks.of(goods.kind);
        const Vec3 place(heap % 4 < 2 ? -0.25F : 0.25F, heap % 2 == 0 ? -0.3F : 0.3F, heap < 4 ? 0 : 0.25F);
        if (model != nullptr && heap++ < kMostHeaps)
            add_model(stage.lists.things, *model, hull * translation(bed + place), finish);
    }
}

void add_exhaust(const Stage& stage, const Vehicle& vehicle, Vec3 funnel, bool is_failing) {
    constexpr std::int32_t kPuffs = 5;
    if (vehicle.speed == Speed{} && !is_failing) return;
    const Point wake = -toward(radians(vehicle.heading)) * (real(vehicle.speed.value) / 1000);
    for (std::int32_t puff = 0; puff < kPuffs; ++puff) {
        const float age = std::fmod(stage.frame.now().count() * 0.9F + real(puff) / kPuffs + 1, 1.F);
        add_cloud(stage, funnel + Vec3(wake * age, age * 1.4F), 0.18F + 0.55F * age, real(puff) + age,
                  (is_failing ? kInk : kFog).faded(0.55F * (1 - age)));
    }
}

}  // namespace

Vehicles::Track Vehicles::track_of(const Vehicle& vehicle) const {
    if (vehicle.id.index < tracks_.size() && tracks_[vehicle.id.index].id == vehicle.id)
        return tracks_[vehicle.id.index];
    const Attitude now{point_of(vehicle.at), radians(vehicle.heading), radians(vehicle.pitch), radians(vehicle.roll)};
    return {vehicle.id, now, now};
}

void Vehicles::follow(const Frame& frame) {
    const World& world = frame.game.world;
    if (std::exchange(followed_, world.tick) == world.tick) return;
    tracks_.resize(world.vehicles.slots.size());
    for (const Vehicle& vehicle : world.vehicles) {
        const Track last = track_of(vehicle);
        const auto settled = [](Radians shown, Angle wanted) {
            return shown + std::remainder(radians(wanted) - shown, kTurn) * 0.35F;
        };
        const Attitude now{point_of(vehicle.at), radians(vehicle.heading), settled(last.after.pitch, vehicle.pitch),
                           settled(last.after.roll, vehicle.roll)};
        tracks_[vehicle.id.index] = {vehicle.id, last.after, now, last.rolled + last.last_roll()};
    }
}

Transform Vehicles::hull_of(const Stage& stage, const Vehicle& vehicle) const {
    const Track track = track_of(vehicle);
    const float share = stage.frame.turn_fraction;
    const auto between = [&](Radians Attitude::* angle) {
        return track.before.*angle + std::remainder(track.after.*angle - track.before.*angle, kTurn) * share;
    };
    const Point at = blend(track.before.at, track.after.at, share);
    // It rests on its ends, and so spans a trench.
    const Point half = toward(between(&Attitude::heading)) * metres(stage.game.rules[vehicle.kind].length) * 0.35F;
    const Metres on_ends = (stage.relief.on_surface(at + half).z + stage.relief.on_surface(at - half).z) / 2;
    const Metres height = std::max({on_ends, stage.relief.on_surface(at).z, metres(vehicle.at.z) - 0.15F});
    return placement({at, height}, between(&Attitude::heading)) * pitching(-between(&Attitude::pitch)) *
           rolling(between(&Attitude::roll));
}

Transform Vehicles::seat_of(const Stage& stage, const Vehicle& vehicle, const Unit& rider) const {
    const Vec3 size = size_of(stage.game.rules[vehicle.kind]);
    const Model* model = stage.looks.of(vehicle.kind);
    const Vec3 first =
        model != nullptr ? model->pivot(Joint::seat, kUp * model->size.z * 0.6F) * size / model->size : Vec3();
    const auto seat = std::find(vehicle.crew.begin(), vehicle.crew.end(), rider.id) - vehicle.crew.begin();
    const bool is_wide = size.y > 1.2F;
    const auto row = is_wide ? seat / 2 : seat;
    const Vec3 offset(-0.55F * real(row), is_wide ? (seat % 2 == 0 ? -0.34F : 0.34F) : 0, 0);
    return hull_of(stage, vehicle) *
           placement(first + offset, rider.aim ? radians(rider.facing) - radians(vehicle.heading) : 0);
}

void Vehicles::add_to(const Stage& stage) const {
    for (const Vehicle& vehicle : stage.game.world.vehicles) {
        const VehicleDef& def = stage.game.rules[vehicle.kind];
        const Model* model = stage.looks.of(vehicle.kind);
        const Vec3 size = size_of(def);
        if (model == nullptr || !stage.camera.sees(vec3_of(vehicle.at), size.x + 2) || !stage.frame.shows(vehicle) ||
            stage.relief.is_cut_away(vehicle.at))
            continue;
        const float soundness = real(share(vehicle.health, def.health));
        const Unit* driver = vehicle.crew.empty() ? nullptr : stage.game.world.units.find(vehicle.crew.front());
        const Finish finish{
            .detail = stage.detail(),
            .side = coat_of(stage.game.rules, vehicle.side, driver != nullptr ? driver->faction : Ref<FactionDef>{}),
            .wash = kInk.faded(0.5F * (1 - soundness)),
            .prominence = 0.7F};
        const Transform hull = hull_of(stage, vehicle);
        const Vec3 fit = size / model->size;
        const Track track = track_of(vehicle);
        add_joint(stage.lists.things, *model, Joint::body, hull * scaling(fit), finish);
        add_running_gear(stage, *model, hull * scaling(fit),
                         track.rolled + track.last_roll() * stage.frame.turn_fraction, finish);
        add_panels(stage, vehicle, hull, finish);
        add_cargo(stage, vehicle, hull, model->pivot(Joint::load, kUp * model->size.z) * fit, finish);
        const Vec3 mount = model->pivot(Joint::turret, kUp * model->size.z);
        const Transform traverse = hull * placement(mount * fit, radians(vehicle.turret) - radians(vehicle.heading)) *
                                   scaling(Vec3(model->is_sprite() ? size.x * 0.56F : fit.z));
        add_joint(stage.lists.things, *model, Joint::turret, traverse * translation(-mount), finish);
        if (const Model* turret = stage.looks.turret_of(vehicle.kind))
            add_model(stage.lists.things, *turret, traverse, finish);
        for (const float end : {-0.22F, 0.22F})
            add_blob_shadow(stage, transformed(hull, {size.x * end, 0, 0}), size.y * 0.85F, size.z);
        add_exhaust(stage, vehicle, transformed(hull, model->pivot(Joint::flame, kUp * model->size.z) * fit),
                    soundness <= 0.4F);
    }
}

}  // namespace gabion::render
