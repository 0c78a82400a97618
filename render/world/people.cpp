#include "render/world/people.hpp"

#include "render/ground/grass.hpp"
#include "render/world/acting.hpp"
#include "render/world/particles.hpp"
#include "sim/core/overloaded.hpp"
#include "sim/game/hulls.hpp"
#include "sim/sight/line_of_fire.hpp"

namespace gabion::render {
namespace {

/// How finely so many are drawn at once. Nothing means pawns.
std::optional<Detail> detail_for_crowd(const Stage& stage, std::size_t count) {
    const std::size_t crowd = count / (stage.quality == Quality::high ? 4 : 1);
    if (crowd > 700 || stage.camera.zoom() < 9) return std::nullopt;
    return std::max(stage.detail(), crowd > 160 ? Detail::distant : (crowd > 40 ? Detail::middling : Detail::close));
}

/// From far off a pawn is drawn larger than life, so that it is never lost.
void add_pawn(const Stage& stage, const Unit& unit, Vec3 foot, Radians heading) {
    const Model& pawn = stage.looks.named("pawn");
    const bool is_flat = unit.downed || unit.stance == Stance::prone;
    const Metres height = metres(stage.game.rules[is_flat ? Stance::prone : unit.stance].height);
    const Vec3 size = Vec3(is_flat ? 2 : 1, 1, height / pawn.size.z) * std::max(1.F, 5 / stage.camera.zoom());
    add_model(stage.lists.things, pawn, placement(foot, heading) * scaling(size),
              {.detail = Detail::distant,
               .side = coat_of(stage.game.rules, unit.side, unit.faction).lit(unit.downed ? 0.6F : 1.1F),
               .prominence = 1});
}

float openness_of(const Game& game, TilePos tile) { return game.sunken(tile) ? 0.8F : 1; }

}  // namespace

void People::follow(const Frame& frame, std::span<const Event> events) {
    const World& world = frame.game.world;
    actors_.resize(world.units.slots.size());
    if (std::exchange(followed_, world.tick) != world.tick || frame.match.paused) {
        for (const Unit& unit : world.units) {
            Actor& actor = actors_[unit.id.index];
            const Point at = point_of(unit.at);
            if (actor.id != unit.id) actor = {.id = unit.id, .before = at, .after = at, .foot = vec3_of(unit.at)};
            actor.before = std::exchange(actor.after, at);
        }
    }
    const auto actor_of = [&](Id<Unit> id) {
        return id && id.index < actors_.size() && actors_[id.index].id == id ? &actors_[id.index] : nullptr;
    };
    const auto note_attack = [&](Id<Unit> id, bool is_throw) {
        if (Actor* actor = actor_of(id))
            std::tie(actor->attacked, actor->has_thrown) = std::pair(frame.now(), is_throw);
    };
    const Overloaded note{[&](const event::ShotFired& shot) { note_attack(shot.shooter, false); },
                          [&](const event::BlowStruck& blow) { note_attack(blow.attacker, false); },
                          [&](const event::Launch& launch) {
                              note_attack(launch.unit, frame.game.rules[launch.weapon].delivery == Delivery::thrown);
                          },
                          [&](const event::Wound& wound) {
                              if (Actor* actor = actor_of(wound.victim.id)) actor->hurt = frame.now();
                          },
                          [](const auto& /*other*/) {}};
    for (const Event& event : events) std::visit(note, event);
}

Vec3 People::foot_of(const Unit& unit) const {
    const bool is_drawn = unit.id.index < actors_.size() && actors_[unit.id.index].id == unit.id &&
                          actors_[unit.id.index].seen == frame_count_;
    return is_drawn ? actors_[unit.id.index].foot : vec3_of(unit.at);
}

void People::move(const Stage& stage, const Unit& unit, Actor& actor) const {
    if (actor.id != unit.id)
        actor = {.id = unit.id, .before = point_of(unit.at), .after = point_of(unit.at), .foot = vec3_of(unit.at)};
    const bool was_seen = actor.seen == frame_count_ - 1;
    const float share = was_seen ? std::min(1.F, stage.frame.elapsed.count() * 10 * real(stage.frame.match.speed)) : 1;
    Vec3 wanted = stage.relief.on_floor(unit.place(), blend(actor.before, actor.after, stage.frame.turn_fraction));
    // Hovering is added to the figure, and swimming to its feet.
    if (stage.game.rules[unit.kind].hover == 0_mm) wanted.z += metres(sight::lift_of(stage.game, unit));
    actor.walked += was_seen ? length_of(wanted - actor.foot) : 0;
    actor.foot = {Point(wanted), blend(actor.foot.z, wanted.z, share)};
    actor.heading += std::remainder(shown_facing(stage.game, unit) - actor.heading, kTurn) * share;
}

void People::add_one(const Stage& stage, const Unit& unit, Actor& actor, Detail detail,
                     const Vehicles& vehicles) const {
    const Game& game = stage.game;
    const Seconds now = stage.frame.now();
    Motion motion{.stance = unit.stance,
                  .act = act_of(game, unit),
                  .clock = now + Seconds(scatter(static_cast<std::int32_t>(unit.id.index), 0) * 40),
                  .since_attack = std::max(now - actor.attacked, Seconds())};
    if (unit.walk.pace == Pace::walking && !unit.vehicle) motion.walked = actor.walked;
    if (actor.has_thrown && motion.since_attack < Seconds(0.5F) && !is_lying(motion.act)) motion.act = Act::hurl;
    const float share = actor.seen == frame_count_ - 1
                            ? std::min(1.F, stage.frame.elapsed.count() * (is_lying(motion.act) ? 7 : 16))
                            : 1;
    actor.pose = blend(actor.pose, pose_for(game.rules, motion), share);

    Outfit outfit = outfit_of(stage.looks, unit);
    outfit.finish.side = coat_of(stage.game.rules, unit.side, unit.faction);
    fill_hands(game, stage.looks, unit, motion.act, outfit);
    outfit.finish.detail = detail;
    outfit.finish.openness = openness_of(game, unit.tile());
    outfit.finish.wash = kPlain.faded(now < actor.hurt ? 0 : 0.7F * (1 - ease(0, 0.2F, (now - actor.hurt).count())));

    const Metres hover = metres(game.rules[unit.kind].hover);
    const Structure* bed = is_lying(motion.act) ? game.piece(unit.place(), Slot::fitting) : nullptr;
    Metres lift = hover > 0 && !unit.downed ? hover + 0.15F * std::sin(now.count() * 2) : 0;
    if (bed != nullptr && game.rules[bed->kind].rest > Fixed{}) lift = metres(game.rules[bed->kind].height) * 0.6F;
    Transform place =
        placement(actor.foot + kUp * lift, actor.heading + (unit.spill == Spill::tumbling ? actor.walked * 4 : 0));
    if (lift > 0 && hover == 0) place *= scaling({0.7F, 0.95F, 1});
    if (const Vehicle* vehicle = ride_of(game, unit)) {
        place = vehicles.seat_of(stage, *vehicle, unit);
        actor.foot = place[3];
    } else {
        add_blob_shadow(stage, actor.foot, hover > 0 ? 1.2F : (actor.pose.height < 0.6F ? 0.7F : 0.48F),
                        actor.pose.height);
    }
    add_figure(stage.lists.things, outfit, actor.pose, place, now);

    if (unit.bleeding > 0 && unit.downed)
        stage.decals().icon("stain", actor.foot, 1, kBlood.faded(0.5F), actor.heading);
    if (detail == Detail::distant) return;
    if (actor.pose.height < 0.6F && !unit.place().is_under())
        mesh_grass_about(stage.relief, actor.foot, stage.lists.grass);
    const Vec3 crown = actor.foot + kUp * (lift + actor.pose.height - 0.05F);
    if (stage.has_hud && is_hidden_from(stage.relief, crown, stage.camera.eye())) {
        outfit.finish.wash = outfit.finish.side.faded(0.2F);
        outfit.finish.detail = Detail::middling;
        add_figure(stage.lists.hidden, outfit, actor.pose, place, now);
    }
}

void People::add_to(const Stage& stage, const Vehicles& vehicles) {
    const Game& game = stage.game;
    ++frame_count_;
    in_view_.clear();
    actors_.resize(game.world.units.slots.size());
    game.caches.units.for_each_in(stage.camera.tiles(6), [&](const ChunkIndex::Entry& entry) {
        const Unit& unit = game.world.units.slots[entry.slot];
        const Metres reach = 1.5F + metres(game.rules[unit.kind].hover);
        if (stage.camera.sees(vec3_of(unit.at) + kUp, reach) && stage.frame.shows(unit) &&
            !stage.relief.is_cut_away(unit.at))
            in_view_.push_back(unit.id);
    });
    const std::optional<Detail> detail = detail_for_crowd(stage, in_view_.size());
    for (const Id<Unit> id : in_view_) {
        const Unit& unit = game.world.units[id];
        Actor& actor = actors_[id.index];
        move(stage, unit, actor);
        if (detail && !is_shut_in(game, unit))
            add_one(stage, unit, actor, *detail, vehicles);
        else if (!is_shut_in(game, unit))
            add_pawn(stage, unit, actor.foot, actor.heading);
        actor.seen = frame_count_;
    }
}

void add_fallen(const Stage& stage) {
    constexpr std::size_t kMostBodies = 250;
    constexpr Seconds kFalling{0.55F};
    const Game& game = stage.game;
    std::vector<const Corpse*> bodies;
    for (const Corpse& corpse : game.world.corpses) {
        const Position at = game.on_surface(corpse.place);
        if (stage.camera.sees(vec3_of(at), 1.5F) && stage.relief.is_open_to_view(corpse.place))
            bodies.push_back(&corpse);
    }
    const std::optional<Detail> detail =
        bodies.size() > kMostBodies ? std::nullopt : detail_for_crowd(stage, bodies.size() * 2);
    for (const Corpse* corpse : bodies) {
        const auto luck = [&](std::int32_t salt) {
            return scatter(static_cast<std::int32_t>(corpse->id.index), salt) - 0.5F;
        };
        const Vec3 foot =
            stage.relief.on_floor(corpse->place, middle_of(corpse->place) + Point(luck(0), luck(1)) * 0.3F);
        const Radians heading = radians(corpse->facing) + luck(2) * 1.6F;
        const Tint stain = detail ? kBlood.faded(0.5F) : blend(tint_of(corpse->side), kInk, 0.6F).faded(0.8F);
        stage.decals().icon("stain", foot, 1.2F, stain.under(stage.daylight.overall()), heading);
        if (!detail) continue;
        Outfit outfit =
            outfit_of(stage.looks, corpse->kind, corpse->side, static_cast<std::int32_t>(corpse->id.index), "downed");
        outfit.finish.side = coat_of(game.rules, corpse->side, corpse->faction);
        outfit.finish.detail = *detail;
        outfit.finish.prominence = 0.15F;
        outfit.finish.wash = kRubble.lit(0.6F).faded(0.45F);
        const float fallen = corpse->fell == game.world.tick && stage.frame.match.paused
                                 ? 1
                                 : ease(0, 1, (stage.frame.now() - seconds(corpse->fell)) / kFalling);
        if (const Model* hat = std::exchange(outfit.hat, nullptr))
            add_model(
                stage.lists.things, *hat,
                placement(foot, heading) * translation({-fallen, 0.35F * fallen, 0.03F + 1.1F * (1 - fallen * fallen)}),
                outfit.finish);
        const Pose pose = blend(pose_for(game.rules, {.stance = Stance::kneeling, .act = Act::flee}),
                                pose_for(game.rules, {.act = Act::lie_dead}), fallen);
        add_figure(stage.lists.things, outfit, pose, placement(foot, heading));
    }
}

}  // namespace gabion::render
