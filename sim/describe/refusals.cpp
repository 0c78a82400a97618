#include "sim/describe/refusals.hpp"

#include "sim/core/decimal.hpp"
#include "sim/core/overloaded.hpp"
#include "sim/describe/work.hpp"

namespace gabion::describe {

namespace {

std::string_view refusal_format(RefusalCause cause) {
    switch (cause) {
        case RefusalCause::off_map: return "The tile {x}, {y} is off the map.";
        case RefusalCause::squad_too_large: return "One order takes at most {limit} soldiers.";
        case RefusalCause::not_your_soldier: return "That soldier is not yours to command.";
        case RefusalCause::nobody_selected: return "Nobody is selected.";
        case RefusalCause::soldier_dead: return "That soldier is dead.";
        case RefusalCause::soldier_unable: return "That soldier is down or running, and takes no orders.";
        case RefusalCause::vehicle_gone: return "That vehicle is gone.";
        case RefusalCause::no_such_side: return "There is no such side.";
        case RefusalCause::side_absent: return "That side is not in this game.";
        case RefusalCause::no_such_row: return "There is no such {detail}.";
        case RefusalCause::area_too_large: return "One order covers at most {limit} tiles.";
        case RefusalCause::sandbox_only: return "That can only be done in a sandbox.";
        case RefusalCause::no_way: return "There is no way to get there.";
        case RefusalCause::truce: return "The truce is not over.";
        case RefusalCause::unarmed: return "Nobody selected has a weapon to fire.";
        case RefusalCause::no_arc: return "Nobody selected has a gun with an arc to set.";
        case RefusalCause::enemy_dead: return "That enemy is dead.";
        case RefusalCause::enemy_down: return "That enemy is down already.";
        case RefusalCause::not_an_enemy: return "That is one of ours.";
        case RefusalCause::not_for_throwing: return "A {subject} is not for throwing.";
        case RefusalCause::none_to_throw: return "Nobody selected has a {subject} left.";
        case RefusalCause::no_safe_throw: return "The {subject} would come back on him, from anywhere near.";
        case RefusalCause::nothing_to_fire: return "He has nothing left to fire.";
        case RefusalCause::no_line_of_fire: return "He can get no shot at it.";
        case RefusalCause::enemy_lost: return "That enemy has been lost to sight.";
        case RefusalCause::queue_full: return "A soldier remembers at most {limit} orders.";
        case RefusalCause::too_many_plans: return "A game holds at most {limit} plans. Cancel some, or wait.";
        case RefusalCause::way_barred: return "The {subject} cannot get past a parked vehicle.";
        case RefusalCause::bad_bill_priority: return "An order's priority is from 1 to {limit}.";
        case RefusalCause::cannot_afford: return "That costs {amount} × {subject}, and there is not so much to hand.";
        case RefusalCause::game_over: return "The game is already decided.";
        case RefusalCause::muster_over: return "The squad can only be picked as the game opens.";
        case RefusalCause::not_in_muster: return "There is nobody of that kind to be had.";
        case RefusalCause::enough_of_kind: return "The squad may have at most {limit} of that kind.";
        case RefusalCause::kit_changed: return "He has parted with the kit that he came with.";
        case RefusalCause::bad_name: return "A name is from 1 to {limit} bytes of plain text.";
        case RefusalCause::has_no_name: return "He is not the sort who has a name.";
        case RefusalCause::is_neutral: return "That side is neutral.";
        case RefusalCause::bad_priority: return "A priority is from 1 to {limit}, or 0 for never.";
        case RefusalCause::not_kit: return "{Subject} is neither a weapon nor armour.";
        case RefusalCause::does_no_work: return "He does no work.";
        case RefusalCause::is_riding: return "He must get off first.";
        case RefusalCause::no_free_bed: return "There is no free bed to take him to.";
        case RefusalCause::work_waits: return "That work waits: {stall}.";
        case RefusalCause::nothing_to_do: return "There is nothing to do there.";
        case RefusalCause::no_better_stockpile: return "That has no better stockpile to go to.";
        case RefusalCause::no_stockpile: return "There is no stockpile of yours there.";
        case RefusalCause::stockpile_too_large: return "A stockpile covers at most {limit} tiles.";
        case RefusalCause::too_many_stockpiles: return "There are too many stockpiles.";
        case RefusalCause::bad_stockpile_priority: return "A stockpile's priority is from 1 to {limit}.";
        case RefusalCause::stockpiles_overlap: return "That overlaps another stockpile.";
        case RefusalCause::is_crate: return "A crate has to be taken down.";
        case RefusalCause::bad_depth: return "A cut is from {voxel_m} to {limit_m} m deep, not {amount_m}.";
        case RefusalCause::not_buildable: return "A {subject} cannot be built.";
        case RefusalCause::bad_facing: return "A facing is from 0 to 7.";
        case RefusalCause::bad_node_count: return "A road has from 2 to {limit} nodes.";
        case RefusalCause::bad_node_spacing: return "The nodes of a road are from 2 to {limit} m apart.";
        case RefusalCause::too_many_roads: return "There are too many roads.";
        case RefusalCause::road_too_long: return "One order lays at most {limit} m of road.";
        case RefusalCause::road_blocked: return "A {subject} is in the road's way at {x}, {y}.";
        case RefusalCause::road_cut_too_deep:
            return "Too steep to grade at {x}, {y}: it needs {amount_m} m of cutting or banking, and a gang manages "
                   "{limit_m} m.";
        case RefusalCause::road_too_steep: return "Too steep to grade at {x}, {y}: a road climbs at most one in four.";
        case RefusalCause::no_driver: return "The {subject} has no driver.";
        case RefusalCause::enemy_aboard: return "The enemy is in that {subject}.";
        case RefusalCause::no_seat: return "The {subject} has no seat left.";
        case RefusalCause::not_aboard: return "Nobody selected is in a vehicle.";
        case RefusalCause::exits_blocked:
            return "Every way off the {subject} is blocked. Drive it somewhere with more room.";
        case RefusalCause::not_your_vehicle: return "That {subject} is not yours.";
        case RefusalCause::not_a_panel: return "A {subject} is not a panel.";
        case RefusalCause::panels_too_heavy:
            return "Those panels would weigh {amount} kg, and a {subject} carries {limit} kg.";
        case RefusalCause::not_driving: return "Nobody selected is driving.";
        case RefusalCause::no_cargo_box: return "The {subject} has no cargo box.";
        case RefusalCause::nothing_to_cart:
            return "Nothing there has a better stockpile to go to that can be driven up to.";
        case RefusalCause::gear_broken: return "The {subject} cannot move until its {object} is mended.";
        case RefusalCause::stuck: return "The {subject} is stuck fast.";
        case RefusalCause::no_room_to_pass:
            return "The {subject} cannot get there: there is no room to pass at {x}, {y}.";
        case RefusalCause::step_in_the_way:
            return "The {subject} cannot get there: a ditch or a bank is in the way at {x}, {y}.";
        case RefusalCause::step_stops_wheels:
            return "The {subject} cannot get there: a ditch or a bank is in the way at {x}, {y}. Wheels need a bridge "
                   "or a road.";
        case RefusalCause::slope_too_steep:
            return "The {subject} cannot get there: the slope is too steep at {x}, {y}.";
        case RefusalCause::ground_too_soft:
            return "The {subject} cannot get there: the ground is too soft at {x}, {y}.";
        case RefusalCause::cut_off: return "The {subject} cannot get there: a ditch or a bank is in the way.";
        case RefusalCause::not_on_offer: return "That is not on offer.";
        case RefusalCause::night_not_over: return "This night is not over yet.";
        case RefusalCause::no_attack_expected: return "No attack is expected.";
        case RefusalCause::attack_is_near: return "They are nearly here already.";
        case RefusalCause::not_won: return "Only a game of nights that has been won can be played on.";
        case RefusalCause::nothing_to_drop: return "A {subject} has no grenade or shell to drop.";
        case RefusalCause::too_many_units: return "A game holds at most {limit} units.";
        case RefusalCause::too_many_vehicles: return "There are too many vehicles.";
        case RefusalCause::bad_count: return "The count is at least 1.";
        case RefusalCause::is_vehicle: return "That is a vehicle.";
        case RefusalCause::unsupported: return "It has nothing to rest on.";
        case RefusalCause::bad_fog: return "Fog is up to 8 m deep, and up to 32 m in radius.";
        case RefusalCause::question_closed: return "That has been decided already.";
        case RefusalCause::no_such_option: return "The options are from 1 to {limit}.";
        case RefusalCause::lesson_passed: return "That lesson is not the one in hand.";
        case RefusalCause::feature_off: return "This scenario does not have that.";
        case RefusalCause::not_researched: return "That needs research: {subject}.";
        case RefusalCause::already_known: return "{Subject} is known already.";
        case RefusalCause::fork_taken: return "That way was given up for {subject}.";
        case RefusalCause::bad_hour: return "An hour is from 0 to {limit}.";
        case RefusalCause::nothing_to_copy: return "There is nothing of yours there to copy.";
        case RefusalCause::already_settled: return "The camp can only be moved as the game opens.";
        case RefusalCause::bad_site:
            return "A camp needs {limit} tiles square of dry, fairly level ground, well in from the edge.";
        case RefusalCause::no_caravan: return "There is no caravan here.";
        case RefusalCause::bad_deal: return "A deal is for 1 to {limit} of a thing.";
        case RefusalCause::not_for_sale: return "They will not deal in so little {subject}.";
        case RefusalCause::sold_out: return "They have only {limit} × {subject}.";
        case RefusalCause::not_a_prisoner: return "He is not our prisoner.";
        case RefusalCause::prisoner_down: return "He cannot go until he can walk.";
        case RefusalCause::bad_water: return "Water is poured up to 8 m deep, and up to 32 m in radius.";
        case RefusalCause::bad_tunnel_depth: return "A tunnel's floor is at most {limit_m} m down, not {amount_m}.";
        case RefusalCause::tunnel_too_shallow:
            return "The tunnel is too shallow at {x}, {y}: its floor is {amount_m} m down, and it needs {limit_m} m.";
        case RefusalCause::tunnel_would_flood:
            return "The tunnel would flood at {x}, {y}. Pump the water out, or keep a tile of earth between.";
        case RefusalCause::tunnel_has_no_way_in:
            return "The tunnel has no way in. Start it with stairs or a shaft, or from a gallery at its own depth.";
        case RefusalCause::tunnel_below_bedrock: return "The ground does not go down that far here.";
        case RefusalCause::tunnel_blocked: return "No tunnel can pass under the deck at {x}, {y}.";
        case RefusalCause::no_charge: return "There is no charge of yours there.";
        case RefusalCause::no_sluice: return "There is no sluice of yours there.";
        case RefusalCause::bogged: return "The {subject} is bogged until the ground dries, or duckboards are laid.";
        case RefusalCause::water_too_deep: return "The {subject} cannot get there: the water is too deep at {x}, {y}.";
        case RefusalCause::tables_unusable: return "The new tables are unusable: {detail}";
        case RefusalCause::tables_mismatch: return "The new tables do not match their fingerprint.";
        case RefusalCause::tables_unchanged: return "No table has changed. Is the file saved, and its mod on?";
        case RefusalCause::row_removed: return "The new tables have no {detail} in {table}, and this game uses it.";
        case RefusalCause::slot_changed: return "The new tables move {detail} to another slot, and some are standing.";
    }
    return {};
}

std::string_view refusal_format(TileRefusal cause) { return tile_refusal(cause); }

std::string row_name(const Rules& rules, const Refusal::Row& row) {
    return std::visit(
        Overloaded{[](std::monostate /*none*/) { return std::string(); }, [&](auto ref) { return rules[ref].name; }},
        row);
}

std::string in_metres(std::int64_t millimetres) { return metres_text({static_cast<std::int32_t>(millimetres)}); }

}  // namespace

std::string refusal(const Rules& rules, const Refusal& refused) {
    const std::string_view format = std::visit([](auto cause) { return refusal_format(cause); }, refused.cause);
    const std::string subject = row_name(rules, refused.subject);
    return fmt::format(fmt::runtime(format), fmt::arg("Subject", subject), fmt::arg("subject", lowered(subject)),
                       fmt::arg("object", lowered(row_name(rules, refused.object))), fmt::arg("x", refused.tile.x),
                       fmt::arg("y", refused.tile.y), fmt::arg("amount", refused.amount),
                       fmt::arg("limit", refused.limit), fmt::arg("amount_m", in_metres(refused.amount)),
                       fmt::arg("limit_m", in_metres(refused.limit)), fmt::arg("voxel_m", metres_text(kVoxelHeight)),
                       fmt::arg("stall", stall(rules, refused.stall, refused.missing)),
                       fmt::arg("table", refused.table), fmt::arg("detail", refused.detail));
}

Status in_words(const Rules& rules, const Verdict& verdict) {
    return verdict ? Status() : fail(refusal(rules, verdict.error()));
}

}  // namespace gabion::describe
