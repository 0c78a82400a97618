#include "render/world/people.hpp"

#include "sim/combat/firing.hpp"
#include "sim/core/overloaded.hpp"
#include "sim/game/hulls.hpp"

namespace gabion::render {
namespace {

constexpr float kFigureScale = 1.25F;

void draw_body(Batch& batch, const UnitDef& def, std::string_view posture, Pose pose, Tint coat, Tint rest) {
    const std::string body = fmt::format("{}_{}", def.sprite, posture);
    // A kind with one plain picture uses it for every stance.
    batch.sprite(batch.atlas().holds(body) ? body : def.sprite, pose, rest);
    if (batch.atlas().holds(body + "_coat")) batch.sprite(body + "_coat", pose, coat);
}

/// His load, his tool or his weapon.
void draw_hands(Batch& batch, const Frame& frame, const Unit& unit, Pose pose, float kick) {
    const Game& game = frame.game;
    if (unit.carrying.kind && unit.moving()) {
        const Pose held = pose.shifted(0.36F);
        batch.sprite(game.rules[unit.carrying.kind].sprite, {held.at, held.heading + kTurn / 4, 0.7F});
    } else if (unit.job.plan && !unit.moving()) {
        const float swing = std::sin(frame.now().count() * 6 + real(unit.id.index));
        batch.sprite("spade",
                     Pose{pose.at, pose.heading + swing * 0.35F, pose.scale}.shifted(0.38F + 0.1F * swing, 0.08F));
    } else if (const Ref<WeaponDef> weapon = unit.aim ? unit.aim.weapon : combat::weapon_in_hand(game, unit)) {
        Pose held = pose.shifted(0.36F - 0.1F * kick, 0.07F);
        // Carried across the chest until it is wanted.
        if (!unit.aim && unit.stance != Stance::prone && game.rules[weapon].delivery == Delivery::bullet)
            held.heading -= 0.8F;
        batch.sprite(game.rules[weapon].sprite, held);
    }
}

}  // namespace

void People::follow(const Frame& frame, std::span<const Event> events) {
    const World& world = frame.game.world;
    figures_.resize(world.units.slots.size());
    const auto stamp = [&](Id<Unit> id, auto SpriteState::* moment) {
        if (figures_[id.index].id == id) figures_[id.index].*moment = frame.now();
    };
    const Overloaded note{[&](const event::ShotFired& shot) { stamp(shot.shooter, &SpriteState::fired); },
                          [&](const event::BlowStruck& blow) { stamp(blow.attacker, &SpriteState::fired); },
                          [&](const event::Wound& wound) { stamp(wound.victim.id, &SpriteState::hurt); },
                          [](const auto& /*other*/) {}};
    for (const Event& event : events) std::visit(note, event);

    const bool stepped = std::exchange(followed_, world.tick) != world.tick;
    for (const Unit& unit : world.units) {
        SpriteState& figure = figures_[unit.id.index];
        const Point at = point_of(unit.at);
        if (figure.id != unit.id) figure = {unit.id, at, at, {at, radians(unit.facing), kFigureScale}};
        if (stepped) figure.before = std::exchange(figure.after, at);
        const Point shown = blend(figure.before, figure.after, frame.turn_fraction);
        figure.walked += length_of(shown - std::exchange(figure.pose.at, shown));
        figure.pose.heading += std::remainder(radians(unit.facing) - figure.pose.heading, kTurn) *
                               std::min(1.F, frame.elapsed.count() * 12);
    }
}

Point People::place(const Unit& unit) const {
    const bool followed = unit.id.index < figures_.size() && figures_[unit.id.index].id == unit.id;
    return followed ? figures_[unit.id.index].pose.at : point_of(unit.at);
}

void draw_fallen(Batch& batch, const Frame& frame, TileRect area) {
    for (const Corpse& corpse : frame.game.world.corpses) {
        if (!area.contains(corpse.place)) continue;
        const Pose pose{middle_of(corpse.place), radians(corpse.facing) + 2.4F + real(corpse.id.index % 3) * 0.7F};
        batch.sprite("stain", {pose.at, pose.heading, 1.5F}, kBlood.faded(0.55F));
        draw_body(batch, frame.game.rules[corpse.kind], "downed", pose.shifted(0.3F),
                  blend(tint_of(corpse.side), kInk, 0.55F), kPlain.lit(0.6F));
    }
}

void People::draw_one(Batch& batch, const Frame& frame, const Unit& unit, const SpriteState& figure) {
    const UnitDef& def = frame.game.rules[unit.kind];
    const auto fading = [&](Seconds since) {
        return frame.now() < since ? 0 : 1 - ease(0, 0.25F, (frame.now() - since).count());
    };
    const float kick = fading(figure.fired);
    const float gait = unit.moving() ? std::sin(figure.walked * 5) : 0;
    const bool prone = unit.stance == Stance::prone;
    Pose pose = figure.pose.shifted((prone ? 0.2F : 0) - 0.07F * kick);
    pose.heading += gait * 0.09F;

    if (unit.downed || unit.job.asleep()) {
        const Structure* bed = frame.game.piece(unit.place(), Slot::fitting);
        if (bed != nullptr && !unit.moving()) pose = Pose{figure.pose.at, real(bed->facing) * kTurn / 8}.shifted(0.25F);
        if (unit.bleeding > 0) batch.sprite("stain", {figure.pose.at, pose.heading, 0.9F}, kBlood.faded(0.5F));
        return draw_body(batch, def, unit.downed ? "downed" : "prone", pose, tint_of(unit.side), kPlain);
    }
    if (def.hover > 0_mm) {
        batch.sprite("soft", {pose.at + Point(0.7F, 0.7F), 0, 2.4F}, kShadow);
        pose.scale *= 1.3F + 0.06F * std::sin(frame.now().count() * 2);
        return draw_body(batch, def, "standing", pose, kPlain, blend(kPlain, kDanger, fading(figure.hurt)));
    }
    const float reach = metres(frame.game.rules[unit.stance].height) * 0.09F;
    batch.sprite("soft", {pose.shifted(prone ? -0.25F : 0).at + Point(reach, reach), 0, 1.15F}, kShadow.faded(1.4F));
    for (const float foot : {-1.F, 1.F}) {
        if (unit.stance == Stance::standing && unit.moving())
            batch.sprite("boot", pose.shifted(0.2F * gait * foot, 0.12F * foot));
    }
    draw_body(batch, def, name_of(unit.stance), pose, blend(tint_of(unit.side), kPlain, fading(figure.hurt)), kPlain);
    for (const Ref<ItemDef> armour : unit.worn)
        batch.sprite(frame.game.rules[armour].sprite,
                     {pose.shifted(prone ? -0.25F : -0.14F).at, pose.heading + kTurn / 4, 0.75F});
    draw_hands(batch, frame, unit, pose, kick);
    batch.sprite(def.hat, {pose.shifted(prone ? 0.1F : 0.03F).at, pose.heading, pose.scale * 0.84F});
}

void People::draw(Batch& batch, const Frame& frame, TileRect area) const {
    for (const Unit& unit : frame.game.world.units) {
        if (!area.contains(unit.tile()) || !frame.shows(unit) || is_shut_in(frame.game, unit)) continue;
        SpriteState figure = figures_[unit.id.index];
        if (const Vehicle* vehicle = ride_of(frame.game, unit)) {
            const auto seat = std::find(vehicle->crew.begin(), vehicle->crew.end(), unit.id) - vehicle->crew.begin();
            const float beam =
                metres(frame.game.rules[vehicle->kind].width) > 1.2F ? (seat % 2 == 0 ? -0.3F : 0.3F) : 0;
            const Pose bench = Pose{figure.pose.at, radians(vehicle->heading)}.shifted(
                0.1F - 0.5F * real(beam != 0 ? seat / 2 : seat), beam);
            figure.pose = {bench.at, unit.aim ? figure.pose.heading : bench.heading, 1};
        }
        if (unit.spill == Spill::tumbling) figure.pose.heading += figure.walked * 4;
        draw_one(batch, frame, unit, figure);
    }
}

}  // namespace gabion::render
