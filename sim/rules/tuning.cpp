#include "sim/rules/tuning.hpp"

#include "sim/rules/row_reader.hpp"

namespace gabion {
namespace {

constexpr Tick kMinute = kSecond * 60;

void read_sight(Tuning& tuning, RowReader& row) {
    tuning.shelter_reach = row.count({"shelter_reach"}, 0, 16);
    tuning.prone_cover_reach = row.count({"prone_cover_reach"}, 0, 16);
    tuning.lip_pass = row.percent({"lip_pass_pct"}, 1, 100);
    tuning.body_pass = row.percent({"body_pass_pct"}, 1, 100);
    tuning.fog_dimming = row.percent({"fog_dimming_pct"}, 0, 2000);
    tuning.fog_thin = row.metres({"fog_thin_m"}, 0_mm, 8000_mm);
    tuning.deep_fog_dimming = row.percent({"deep_fog_dimming_pct"}, 0, 2000);
    tuning.grass_dimming = row.percent({"grass_dimming_pct"}, 0, 2000);
    tuning.vine_dimming = row.percent({"vine_dimming_pct"}, 0, 5000);
    tuning.grass_height = row.metres({"grass_height_m"}, 0_mm, 3000_mm);
    tuning.vine_height = row.metres({"vine_height_m"}, 0_mm, 3000_mm);
}

void read_walking(Tuning& tuning, RowReader& row) {
    tuning.think_period = row.seconds({"think_s"}, 1_ticks, kMinute);
    tuning.route_nodes = row.count({"route_nodes_per_tick"}, 100, 1'000'000);
    tuning.crowd_size = row.count({"crowd_size"}, 1, 1'000'000);
    tuning.debris_speed = row.percent({"debris_speed_pct"}, 10, 100);
    tuning.grass_speed = row.percent({"grass_speed_pct"}, 10, 100);
    tuning.vine_speed = row.percent({"vine_speed_pct"}, 10, 100);
    tuning.safe_fall = row.metres({"safe_fall_m"}, 0_mm, 32'000_mm);
    tuning.fall_damage = {row.count({"fall_damage_per_m"}, 0, 1000)};
}

void read_works(Tuning& tuning, RowReader& row) {
    tuning.trench_depth = row.metres({"trench_depth_m"}, 250_mm, 4000_mm);
    tuning.deepest_dig = row.metres({"deepest_dig_m"}, 250_mm, 16'000_mm);
    tuning.parapet = row.metres({"parapet_m"}, 0_mm, 4000_mm);
    tuning.work_reach = row.metres({"work_reach_m"}, 500_mm, 16'000_mm);
    tuning.shovel_time = row.seconds({"shovel_s"}, 1_ticks, kMinute);
    tuning.cut_time = row.seconds({"cut_s"}, 1_ticks, kMinute);
    tuning.spoil = row.ref<MaterialDef>({"spoil_material"});
    tuning.scene_soil = row.ref<MaterialDef>({"scene_soil"});
    tuning.scene_rock = row.ref<MaterialDef>({"scene_rock"});
    tuning.slump = row.percent({"slump_pct"}, 0, 100);
    tuning.headroom = row.metres({"headroom_m"}, 500_mm, 4000_mm);
    tuning.bearing_gap = row.metres({"bearing_gap_m"}, 0_mm, 2000_mm);
    tuning.dust = row.metres({"dust_m"}, 0_mm, 8000_mm);
    tuning.collapse_salvage = row.percent({"collapse_salvage_pct"}, 0, 100);
}

void read_fields(Tuning& tuning, RowReader& row) {
    tuning.debris_period = row.seconds({"debris_s"}, 1_ticks, kMinute);
    tuning.repose = row.metres({"repose_m"}, 10_mm, 4000_mm);
    tuning.fog_period = row.seconds({"fog_s"}, 1_ticks, kMinute);
    tuning.fog_decay = row.percent({"fog_decay_pct"}, 0, 25);
    tuning.grass_period = row.seconds({"grass_s"}, 1_ticks, kMinute * 10);
    tuning.grass_growth = row.count({"grass_growth"}, 0, 100);
    tuning.grass_seeds_at = row.count({"grass_seeds_at"}, 1, 100);
    tuning.grass_buried = row.metres({"grass_buried_m"}, 1_mm, 8000_mm);
    tuning.grass_steepest = row.metres({"grass_steepest_m"}, 250_mm, 16'000_mm);
    tuning.grass_shade = row.percent({"grass_shade_pct"}, 0, 400);
    tuning.trample = row.count({"trample"}, 0, 100);
    tuning.vine_period = row.seconds({"vine_s"}, 1_ticks, kMinute * 10);
    tuning.vine_growth = row.count({"vine_growth"}, 0, 100);
    tuning.vine_creep = row.percent({"vine_creep_pct"}, 0, 100);
    tuning.fire_period = row.seconds({"fire_s"}, 1_ticks, kMinute);
    tuning.fire_life = row.seconds({"fire_life_s"}, 1_ticks, kMinute);
    tuning.grass_catches = row.percent({"grass_catch_pct"}, 0, 100);
    tuning.grass_burns_at = row.count({"grass_burns_at"}, 1, 100);
    tuning.wind_fanning = row.percent({"wind_fanning_pct"}, 0, 100);
    tuning.fire_step = row.metres({"fire_step_m"}, 0_mm, 16'000_mm);
    tuning.fire_damage = row.health({"fire_damage"}, 1);
    tuning.fire_smoke = row.metres({"fire_smoke_m"}, 0_mm, 8000_mm);
}

void read_battle(Tuning& tuning, RowReader& row) {
    tuning.walk_sway = row.percent({"walk_sway_pct"}, 0, 100);
    tuning.climb_sway = row.percent({"climb_sway_pct"}, 0, 100);
    tuning.sway_time = row.seconds({"sway_s"}, 1_ticks, kMinute * 60);
    tuning.steadied = row.percent({"steadied_pct"}, 0, 90);
    tuning.steady_time = row.seconds({"steady_s"}, 1_ticks, kMinute * 60);
    tuning.skill_spread = row.percent({"skill_spread_pct"}, 0, 12);
    tuning.fright_spread = row.percent({"fright_spread_pct"}, 0, 400);
    tuning.flesh = row.ref<MaterialDef>({"flesh"});
    tuning.body_thickness = row.metres({"body_thickness_m"}, 10_mm, 1000_mm);
    tuning.soft_place = row.percent({"soft_place_pct"}, 1, 100);
    tuning.ricochets = row.count({"ricochets"}, 0, 8);
    tuning.ricochet_scatter = row.percent({"ricochet_scatter_pct"}, 0, 100);
    tuning.night_sight = row.percent({"night_sight_pct"}, 1, 100);
    tuning.flash_time = row.seconds({"flash_s"}, 0_ticks, kMinute * 60);
    tuning.memory = row.seconds({"memory_s"}, 1_ticks, kMinute * 60);
    tuning.flank_fright = row.percent({"flank_fright_pct"}, 100, 1000);
    tuning.calming = row.percent({"calming_pct"}, 1, 100);
    tuning.ducks_at = row.percent({"ducks_at_pct"}, 1, 100);
    tuning.pinned_at = row.percent({"pinned_at_pct"}, 1, 100);
    tuning.blunders = row.percent({"blunders_pct"}, 0, 100);
    tuning.shock = row.percent({"shock_pct"}, 0, 1000);
    tuning.routs_at = row.percent({"routs_at_pct"}, 0, 100);
    tuning.rallies_at = row.percent({"rallies_at_pct"}, 0, 100);
    tuning.rally_reach = row.metres({"rally_reach_m"}, 0_mm, 200000_mm);
    tuning.morale_recovery = row.percent({"morale_recovery_pct"}, 0, 100);
    tuning.lull = row.seconds({"lull_s"}, 1_ticks, kMinute * 60);
    tuning.bleeding = row.percent({"bleeding_pct"}, 0, 1000);
    tuning.clotting = row.seconds({"clotting_s"}, 1_ticks, kMinute * 60);
    tuning.healing = row.seconds({"healing_s"}, 1_ticks, kMinute * 60);
    tuning.bound_time = row.seconds({"bound_s"}, 1_ticks, kMinute * 60);
    tuning.flank_fog = row.metres({"flank_fog_m"}, 0_mm, 8000_mm);
    tuning.flank_reach = row.metres({"flank_reach_m"}, 1000_mm, 200000_mm);
    tuning.sap_damage = row.count({"sap_damage"}, 1, 10000);
    tuning.dread = row.count({"dread"}, 0, 255);
}

void read_colony(Tuning& tuning, RowReader& row) {
    tuning.skill_work = row.percent({"skill_work_pct"}, 0, 25);
    tuning.mood_work = row.percent({"mood_work_pct"}, 0, 150);
    tuning.repair_step = row.percent({"repair_step_pct"}, 1, 100);
    tuning.douse_time = row.seconds({"douse_s"}, 1_ticks, kMinute * 60);
    tuning.tend_time = row.seconds({"tend_s"}, 1_ticks, kMinute * 60);
    tuning.bury_time = row.seconds({"bury_s"}, 1_ticks, kMinute * 60);
    tuning.dress_time = row.seconds({"dress_s"}, 1_ticks, kMinute * 60);
    tuning.grave = row.ref<StructureDef>({"grave"});
    tuning.crops_kept = row.count({"crops_kept"}, 0, 100000);
    tuning.grenades_carried = row.count({"grenades_carried"}, 1, 100);
    tuning.crate_reach = row.metres({"crate_reach_m"}, 0_mm, 32000_mm);
    tuning.danger = row.metres({"danger_m"}, 0_mm, 200000_mm);
    tuning.hunger_time = row.seconds({"hunger_s"}, 20_ticks, kMinute * 60);
    tuning.waking_time = row.seconds({"waking_s"}, 20_ticks, kMinute * 60);
    tuning.sleep_time = row.seconds({"sleep_s"}, 20_ticks, kMinute * 60);
    tuning.shelter_rest = row.percent({"shelter_rest_pct"}, 100, 1000);
    tuning.wants_at = row.percent({"wants_at_pct"}, 1, 100);
    tuning.starving_time = row.seconds({"starving_s"}, 20_ticks, kMinute * 60);
    tuning.small_feeling = row.percent({"small_feeling_pct"}, 0, 100);
    tuning.great_feeling = row.percent({"great_feeling_pct"}, 0, 100);
    tuning.grief_time = row.seconds({"grief_s"}, 0_ticks, kMinute * 60);
    tuning.endless_growth = row.percent({"endless_growth_pct"}, 0, 1000);
    tuning.point_reach = row.metres({"point_reach_m"}, 1000_mm, 32000_mm);
    tuning.drain_time = row.seconds({"drain_s"}, 20_ticks, kMinute * 60);
    tuning.salvage_time = row.seconds({"salvage_s"}, 20_ticks, kMinute * 60);
    tuning.salvage = row.ref<ItemDef>({"salvage"});
}

void read_judgement(Tuning& tuning, RowReader& row) {
    tuning.caution = row.count({"caution"}, 0, 100);
    tuning.same_stance = row.percent({"same_stance_pct"}, 100, 400);
    tuning.retarget = row.percent({"retarget_pct"}, 100, 1000);
    tuning.routed_target = row.percent({"routed_target_pct"}, 0, 100);
    tuning.token_shot = row.percent({"token_shot_pct"}, 0, 10);
    tuning.fair_shot = row.percent({"fair_shot_pct"}, 0, 100);
    tuning.good_shot = row.percent({"good_shot_pct"}, 0, 100);
    tuning.no_ducking = row.metres({"no_ducking_m"}, 0_mm, 32000_mm);
    tuning.alarming = row.metres({"alarming_m"}, 0_mm, 32000_mm);
    tuning.bound = row.metres({"bound_m"}, 2000_mm, 16000_mm);
    tuning.skirmish_reach = row.metres({"skirmish_reach_m"}, 1000_mm, 200000_mm);
    tuning.cover_worth = row.metres({"cover_worth_m"}, 0_mm, 32000_mm);
    tuning.sap_reach = row.metres({"sap_reach_m"}, 1000_mm, 200000_mm);
    tuning.breach_time = row.seconds({"breach_s"}, 20_ticks, kMinute * 10);
    tuning.breach_damage = row.health({"breach_damage"}, 1);
    tuning.dread_kept = row.percent({"dread_kept_pct"}, 0, 100);
    tuning.fire_detour = row.metres({"fire_detour_m"}, 0_mm, 200000_mm);
    tuning.wire_detour = row.metres({"wire_detour_m"}, 0_mm, 200000_mm);
    tuning.hull_detour = row.metres({"hull_detour_m"}, 0_mm, 200000_mm);
    tuning.under_fire = row.metres({"under_fire_m"}, 0_mm, 200000_mm);
    tuning.grenade_warning = row.seconds({"grenade_warning_s"}, 0_ticks, kMinute * 1);
}

void read_care(Tuning& tuning, RowReader& row) {
    tuning.least_damage = row.percent({"least_damage_pct"}, 0, 100);
    tuning.least_bleeding = row.count({"least_bleeding"}, 0, 1000);
    tuning.recovery_margin = row.percent({"recovery_margin_pct"}, 0, 20);
    tuning.grave_wound = row.percent({"grave_wound_pct"}, 0, 90);
    tuning.untreated = row.percent({"untreated_pct"}, 0, 100);
    tuning.grave_healing = row.seconds({"grave_healing_s"}, 20_ticks, kMinute * 60);
    tuning.pain = row.percent({"pain_pct"}, 0, 100);
    tuning.first_aid_reach = row.metres({"first_aid_reach_m"}, 0_mm, 200000_mm);
    tuning.drag_reach = row.metres({"drag_reach_m"}, 0_mm, 16000_mm);
    tuning.medicine_reach = row.metres({"medicine_reach_m"}, 0_mm, 200000_mm);
    tuning.rot_time = row.seconds({"rot_s"}, 20_ticks, kMinute * 1440);
    tuning.breaks_off_at = row.percent({"breaks_off_at_pct"}, 1, 100);
    tuning.meal_time = row.seconds({"meal_s"}, 0_ticks, kMinute * 10);
    tuning.retry_time = row.seconds({"retry_s"}, 0_ticks, kMinute * 10);
    tuning.patience = row.seconds({"patience_s"}, 20_ticks, kMinute * 60);
    tuning.fruitless_trips = row.count({"fruitless_trips"}, 2, 100);
    tuning.skill_gap = row.count({"skill_gap"}, 1, 11);
    tuning.skill_bent = row.count({"skill_bent"}, 0, 10);
    tuning.barber_level = row.count({"barber_level"}, 0, 11);
    tuning.repair_at = row.percent({"repair_at_pct"}, 0, 100);
    tuning.resupply_reach = row.metres({"resupply_reach_m"}, 0_mm, 200000_mm);
    tuning.share_reach = row.metres({"share_reach_m"}, 0_mm, 16000_mm);
}

void read_entrenchment(Tuning& tuning, RowReader& row) {
    tuning.rest_spread = row.percent({"rest_spread_pct"}, 10, 100);
    tuning.shoulders = row.metres({"shoulders_m"}, 150_mm, 2000_mm);
    tuning.lip_fright = row.percent({"lip_fright_pct"}, 0, 100);
    tuning.height_spread = row.percent({"height_spread_pct"}, 0, 15);
    tuning.sentry_sight = row.percent({"sentry_sight_pct"}, 100, 400);
    tuning.pin_time = row.seconds({"pin_s"}, 0_ticks, kMinute * 60);
    tuning.assault_time = row.seconds({"assault_s"}, 20_ticks, kMinute * 60);
    tuning.stopped_time = row.seconds({"stopped_s"}, 20_ticks, kMinute * 60);
    tuning.assault_odds = row.percent({"assault_odds_pct"}, 0, 1000);
    tuning.bombing_odds = row.percent({"bombing_odds_pct"}, 0, 1000);
    tuning.beaten_at = row.percent({"beaten_at_pct"}, 0, 100);
    tuning.dig_in_time = row.seconds({"dig_in_s"}, 20_ticks, kMinute * 10);
    tuning.rush = row.metres({"rush_m"}, 1000_mm, 200000_mm);
    tuning.point_blank = row.metres({"point_blank_m"}, 1500_mm, 32000_mm);
    tuning.bombing_range = row.percent({"bombing_range_pct"}, 10, 100);
    tuning.wire_cutting = row.percent({"wire_cutting_pct"}, 1, 100);
    tuning.outpost_distance = row.metres({"outpost_distance_m"}, 1000_mm, 1000000_mm);
    tuning.muster_time = row.seconds({"muster_s"}, 0_ticks, kMinute * 60);
    tuning.shattered_at = row.count({"shattered_at"}, 0, 1000);
    tuning.night_score = row.count({"night_score"}, 0, 100000);
    tuning.kill_score = row.count({"kill_score"}, 0, 100000);
    tuning.life_score = row.count({"life_score"}, 0, 100000);
}

void read_transport(Tuning& tuning, RowReader& row) {
    tuning.road = row.ref<MaterialDef>({"road_material"});
    tuning.road_width = row.metres({"road_width_m"}, 1500_mm, 8000_mm);
    tuning.road_verge = row.metres({"road_verge_m"}, 500_mm, 4000_mm);
    tuning.road_cut = row.metres({"road_cut_m"}, 0_mm, 4000_mm);
    tuning.paving_time = row.seconds({"paving_s"}, 1_ticks, kMinute);
    tuning.service_time = row.seconds({"service_s"}, 1_ticks, kMinute * 10);
    tuning.load_mass = {row.count({"load_kg"}, 0, 1000)};
    tuning.loading_reach = row.metres({"loading_reach_m"}, 2000_mm, 16'000_mm);
    tuning.carting_reach = row.metres({"carting_reach_m"}, 1000_mm, 64'000_mm);
    tuning.crash_speed = row.speed({"crash_mps"}, {1500}, {30'000});
    tuning.crash_damage = {row.count({"crash_damage_per_mps"}, 0, 1000)};
    tuning.runs_down = {row.count({"runs_down_kg"}, 0, 200'000)};
}

void read_water(Tuning& tuning, RowReader& row) {
    tuning.shallow = row.metres({"shallow_m"}, 10_mm, 2000_mm);
    tuning.waist_deep = row.metres({"waist_deep_m"}, 10_mm, 4000_mm);
    tuning.deep = row.metres({"deep_m"}, 10_mm, 8000_mm);
    tuning.shallow_speed = row.percent({"shallow_speed_pct"}, 10, 100);
    tuning.waist_speed = row.percent({"waist_speed_pct"}, 10, 100);
    tuning.drowning = row.health({"drowning_damage"}, 0);
    tuning.dug_soak = row.percent({"dug_soak_pct"}, 0, 100);
    tuning.quenches = row.metres({"quench_m"}, 1_mm, 2000_mm);
    tuning.rain_catches = row.percent({"rain_catch_pct"}, 0, 100);
    tuning.wet_mud = row.percent({"wet_mud_pct"}, 0, 100);
    tuning.mud_rise = row.count({"mud_rise"}, 0, 6000);
    tuning.mud_dries = row.count({"mud_dries"}, 0, 6000);
    tuning.foot_churn = row.count({"foot_churn"}, 0, 100);
    tuning.wheel_churn = row.count({"wheel_churn"}, 0, 100);
    tuning.muddy_at = row.count({"muddy_at"}, 1, 100);
    tuning.bog_at = row.count({"bog_at"}, 1, 100);
    tuning.muddy_speed = row.percent({"muddy_speed_pct"}, 10, 100);
    tuning.bog_speed = row.percent({"bog_speed_pct"}, 10, 100);
    tuning.muddy_wheels = row.percent({"muddy_wheels_pct"}, 10, 100);
    tuning.bog_wheels = row.percent({"bog_wheels_pct"}, 10, 100);
    tuning.mud_slump = row.percent({"mud_slump_pct"}, 0, 100);
    tuning.gas_decay = row.percent({"gas_decay_pct"}, 0, 25);
    tuning.gas_drift = row.percent({"gas_drift_pct"}, 0, 25);
}

void read_frontier(Tuning& tuning, RowReader& row) {
    tuning.ice = row.ref<MaterialDef>({"ice_material", ""});
    tuning.flood_rise = row.metres({"flood_rise_m", "0.02"}, 0_mm, 1000_mm);
    tuning.irrigation_reach = row.metres({"irrigation_m", "3"}, 0_mm, 16000_mm);
    tuning.wrong_soil = row.percent({"wrong_soil_pct", "60"}, 0, 100);
    tuning.cellar_spoil = row.percent({"cellar_spoil_pct", "10"}, 0, 100);
    tuning.sheltered_spoil = row.percent({"sheltered_spoil_pct", "60"}, 0, 100);
    tuning.freezing_time = row.seconds({"freezing_s", "220"}, kSecond, kMinute * 60);
    tuning.thawing_time = row.seconds({"thawing_s", "20"}, kSecond, kMinute * 60);
    tuning.night_cold = row.percent({"night_cold_pct", "150"}, 100, 400);
    tuning.indoor_cold = row.percent({"indoor_cold_pct", "40"}, 0, 100);
    tuning.slow_thaw = row.percent({"slow_thaw_pct", "30"}, 1, 100);
    tuning.chilled_at = row.percent({"chilled_at_pct", "55"}, 1, 100);
    tuning.hunt_time = row.seconds({"hunt_s", "12"}, kSecond, kMinute * 60);
    tuning.hunt_range = row.metres({"hunt_m", "6"}, 1000_mm, 32000_mm);
    tuning.hunt_hit = row.percent({"hunt_hit_pct", "15"}, 1, 100);
    tuning.settler = row.ref<UnitDef>({"settler", ""});
    tuning.boredom_time = row.seconds({"boredom_s", "720"}, kSecond, kMinute * 60);
    tuning.leisure_time = row.seconds({"leisure_s", "60"}, kSecond, kMinute * 60);
    tuning.stroll = row.percent({"stroll_pct", "40"}, 1, 100);
    tuning.breaks_at = row.percent({"breaks_at_pct", "25"}, 0, 100);
    tuning.strain_time = row.seconds({"strain_s", "180"}, kSecond, kMinute * 60);
    tuning.breakdown_time = row.seconds({"breakdown_s", "90"}, kSecond, kMinute * 60);
    tuning.talk_period = row.seconds({"talk_s", "15"}, kSecond, kMinute * 60);
    tuning.talk_reach = row.metres({"talk_m", "3"}, 1000_mm, 16000_mm);
    tuning.friend_at = row.count({"friend_at", "40"}, 1, 100);
    tuning.fine_room = row.percent({"fine_room_pct", "65"}, 0, 100);
    tuning.poor_room = row.percent({"poor_room_pct", "30"}, 0, 100);
    tuning.room_space = row.count({"room_space", "3"}, 1, 100);
    tuning.study_time = row.seconds({"study_s", "15"}, kSecond, kMinute * 60);
    tuning.drill_practice = row.count({"drill_practice", "4"}, 0, 1000);
    tuning.money = row.ref<ItemDef>({"money", ""});
    tuning.trader = row.ref<UnitDef>({"trader", ""});
    tuning.caravan_stay = row.seconds({"caravan_stay_s", "180"}, kSecond, kMinute * 60);
    tuning.selling = row.percent({"selling_pct", "50"}, 1, 100);
    tuning.road_wares = row.percent({"road_wares_pct", "150"}, 0, 1000);
    tuning.trade_per_goodwill = row.count({"trade_per_goodwill", "15"}, 1, 100000);
    tuning.mercy_goodwill = row.count({"mercy_goodwill", "20"}, 0, 200);
    tuning.truce_goodwill = row.count({"truce_goodwill", "40"}, -100, 100);
    tuning.visit_period = row.seconds({"visit_s", "60"}, kSecond, kMinute * 60);
    tuning.persuasion = row.percent({"persuasion_pct", "8"}, 1, 100);
    tuning.escape_time = row.seconds({"escape_s", "480"}, kSecond, kMinute * 60);
    tuning.ransom_per_point = row.count({"ransom_per_point", "4"}, 0, 1000);
    tuning.outpost_from = row.metres({"outpost_m", "25"}, 1000_mm, 1000000_mm);
    tuning.claim_reach = row.metres({"claim_m", "8"}, 1000_mm, 32000_mm);
    tuning.event_rest_days = row.count({"event_rest_days", "4"}, 0, 1000);
    tuning.decision_time = row.seconds({"decision_s", "200"}, kSecond, kMinute * 60);
    tuning.deck = row.percent({"deck_pct", "33"}, 1, 100);
    tuning.attack_lull = row.seconds({"lull_after_s", "240"}, kSecond, kMinute * 60);
    tuning.points_per_settler = row.count({"points_per_settler", "4"}, 0, 1000);
    tuning.arms_per_point = row.count({"arms_per_point", "20"}, 1, 100000);
    tuning.grief_relief = row.percent({"grief_relief_pct", "8"}, 0, 100);
}

void read_underground(Tuning& tuning, RowReader& row) {
    tuning.tunnel_depth = row.metres({"tunnel_depth_m"}, 2250_mm, 16'000_mm);
    tuning.deepest_tunnel = row.metres({"deepest_tunnel_m"}, 2250_mm, 16'000_mm);
    tuning.tunnel_time = row.percent({"tunnel_time_pct"}, 1, 400);
    tuning.least_headroom = row.metres({"least_headroom_m"}, 500_mm, 2000_mm);
    tuning.least_opening = row.metres({"least_opening_m"}, 250_mm, 2000_mm);
    tuning.least_cover = row.metres({"least_cover_m"}, 250_mm, 4000_mm);
    tuning.full_cover = row.metres({"full_cover_m"}, 250_mm, 8000_mm);
    tuning.shellproof = row.metres({"shellproof_m"}, 250_mm, 16'000_mm);
    tuning.creak_time = row.seconds({"creak_s"}, kSecond, kMinute * 10);
    tuning.fall_in_damage = row.health({"fall_in_damage"}, 0);
    tuning.smothering = row.health({"smothering_damage"}, 0);
    tuning.dig_out_time = row.seconds({"dig_out_s"}, kSecond, kMinute * 10);
    tuning.dark_work = row.percent({"dark_work_pct"}, 10, 100);
    tuning.hearing_below = row.metres({"hearing_below_m"}, 0_mm, 64'000_mm);
    tuning.hearing_above = row.metres({"hearing_above_m"}, 0_mm, 64'000_mm);
    tuning.dugout_reach = row.metres({"dugout_reach_m"}, 0_mm, 200'000_mm);
    tuning.siege_distance = row.metres({"siege_m"}, 8000_mm, 200'000_mm);
    tuning.sap_to = row.metres({"sap_to_m"}, 4000_mm, 200'000_mm);
    tuning.mine_from = row.metres({"mine_from_m"}, 10'000_mm, 64'000_mm);
    tuning.siege_patience = row.seconds({"siege_patience_s"}, kSecond, kMinute * 60);
    tuning.siege_charge = row.ref<StructureDef>({"siege_charge", ""});
}

}  // namespace

void Tuning::read(RowReader& row) {
    read_sight(*this, row);
    read_walking(*this, row);
    read_works(*this, row);
    read_fields(*this, row);
    read_battle(*this, row);
    read_colony(*this, row);
    read_judgement(*this, row);
    read_care(*this, row);
    read_entrenchment(*this, row);
    read_transport(*this, row);
    read_water(*this, row);
    read_underground(*this, row);
    read_frontier(*this, row);
    ricochet_sound = row.ref<SoundDef>({"ricochet_sound", ""});
    dig_sound = row.ref<SoundDef>({"dig_sound", ""});
    collapse_sound = row.ref<SoundDef>({"collapse_sound", ""});
    alert_sound = row.ref<SoundDef>({"alert_sound", ""});
    wind_sound = row.ref<SoundDef>({"wind_sound", ""});
    night_sound = row.ref<SoundDef>({"night_sound", ""});
    rain_sound = row.ref<SoundDef>({"rain_sound", ""});
    creak_sound = row.ref<SoundDef>({"creak_sound", ""});
    gravity = row.speed({"gravity_mps2"}, {2000}, {30'000});
    bounce = row.percent({"bounce_pct"}, 0, 90);
    day_length = row.seconds({"day_s"}, kSecond * 24, kMinute * 1440);
    dawn = Fixed::ratio(row.count({"dawn_hour"}, 1, 11), 24);
    dusk = Fixed::ratio(row.count({"dusk_hour"}, 13, 23), 24);
    weather_spell = row.seconds({"weather_spell_s"}, kSecond, kMinute * 1440);
}

}  // namespace gabion
