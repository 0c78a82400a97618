// Why a command is refused, as ids and numbers. sim/describe/refusals.cpp has the sentences.
#pragma once

#include <string>
#include <variant>

#include <tl/expected.hpp>

#include "sim/core/result.hpp"
#include "sim/rules/vehicle_defs.hpp"
#include "sim/world/plan.hpp"

namespace gabion {

enum class RefusalCause : std::uint8_t {
    off_map,
    squad_too_large,
    not_your_soldier,
    nobody_selected,
    soldier_dead,
    soldier_unable,
    vehicle_gone,
    no_such_side,
    side_absent,
    no_such_row,
    area_too_large,
    sandbox_only,
    no_way,
    truce,
    unarmed,
    no_arc,
    enemy_dead,
    enemy_down,
    not_an_enemy,
    not_for_throwing,
    none_to_throw,
    no_safe_throw,
    nothing_to_fire,
    no_line_of_fire,
    enemy_lost,
    queue_full,
    too_many_plans,
    way_barred,
    bad_bill_priority,
    cannot_afford,
    game_over,
    muster_over,
    not_in_muster,
    enough_of_kind,
    kit_changed,
    bad_name,
    has_no_name,
    is_neutral,
    bad_priority,
    not_kit,
    does_no_work,
    is_riding,
    no_free_bed,
    work_waits,
    nothing_to_do,
    no_better_stockpile,
    no_stockpile,
    stockpile_too_large,
    too_many_stockpiles,
    bad_stockpile_priority,
    stockpiles_overlap,
    is_crate,
    bad_depth,
    not_buildable,
    bad_facing,
    bad_node_count,
    bad_node_spacing,
    too_many_roads,
    road_too_long,
    road_blocked,
    road_cut_too_deep,
    road_too_steep,
    no_driver,
    enemy_aboard,
    no_seat,
    not_aboard,
    exits_blocked,
    not_your_vehicle,
    not_a_panel,
    panels_too_heavy,
    not_driving,
    no_cargo_box,
    nothing_to_cart,
    gear_broken,
    stuck,
    no_room_to_pass,
    step_in_the_way,
    step_stops_wheels,
    slope_too_steep,
    ground_too_soft,
    cut_off,
    not_on_offer,
    night_not_over,
    no_attack_expected,
    attack_is_near,
    not_won,
    nothing_to_drop,
    too_many_units,
    too_many_vehicles,
    bad_count,
    is_vehicle,
    unsupported,
    bad_fog,
    tables_unusable,
    tables_mismatch,
    tables_unchanged,
    row_removed,
    slot_changed,

    bad_tunnel_depth,
    tunnel_too_shallow,
    tunnel_would_flood,
    tunnel_has_no_way_in,
    tunnel_below_bedrock,
    tunnel_blocked,
    no_charge,
    no_sluice,
    bad_water,
    bogged,
    water_too_deep,
    question_closed,
    no_such_option,
    lesson_passed,
    feature_off,
    not_researched,
    already_known,
    fork_taken,
    bad_hour,
    nothing_to_copy,
    already_settled,
    bad_site,
    no_caravan,
    bad_deal,
    not_for_sale,
    sold_out,
    not_a_prisoner,
    prisoner_down
};

/// A cause uses only those fields that its sentence names.
struct Refusal {
    using Row = std::variant<std::monostate, Ref<ItemDef>, Ref<WeaponDef>, Ref<StructureDef>, Ref<VehicleDef>,
                             Ref<PartDef>, Ref<ResearchDef>>;

    std::variant<RefusalCause, TileRefusal> cause;
    Row subject{};
    Row object{};
    TilePos tile{};
    /// What was asked for, and the most that is allowed. A length is in millimetres.
    std::int64_t amount = 0;
    std::int64_t limit = 0;
    /// Why a plan waits, and what it lacks.
    Stall stall = Stall::none;
    std::vector<Goods> missing{};
    /// For what has no id in this game: the name of a field, of a table or of a row, or the table loader's report.
    std::string_view table{};
    std::string detail{};
};

template <class T>
using OrRefusal = tl::expected<T, Refusal>;
/// The outcome of checking a command.
using Verdict = OrRefusal<void>;

[[nodiscard]] inline tl::unexpected<Refusal> refuse(Refusal refusal) { return tl::unexpected(std::move(refusal)); }
[[nodiscard]] inline tl::unexpected<Refusal> refuse(RefusalCause cause, Refusal::Row subject = {}) {
    return refuse({.cause = cause, .subject = subject});
}
[[nodiscard]] inline tl::unexpected<Refusal> refuse(TileRefusal cause) { return refuse(Refusal{.cause = cause}); }
[[nodiscard]] inline tl::unexpected<Refusal> refuse_over(RefusalCause cause, std::int64_t limit) {
    return refuse({.cause = cause, .limit = limit});
}

}  // namespace gabion
