// The numbers that belong to no one thing. tuning.csv has a row for each, with a note on what it does.
#pragma once

#include "sim/rules/defs.hpp"

namespace gabion {

struct Tuning {
    static constexpr std::string_view kTable = "tuning";

    // The line of fire.
    std::int32_t shelter_reach = 0;
    std::int32_t prone_cover_reach = 0;
    Fixed lip_pass;
    Fixed body_pass;
    // What uses up sight: the extra range that a metre through each costs.
    Fixed fog_dimming;
    Millimetres fog_thin;
    Fixed deep_fog_dimming;
    Fixed grass_dimming;
    Fixed vine_dimming;
    Millimetres grass_height;
    Millimetres vine_height;
    // Thinking and walking.
    Tick think_period;
    std::int32_t route_nodes = 0;
    /// sim/ai/crowd.hpp explains.
    std::int32_t crowd_size = 0;
    Fixed debris_speed;
    Fixed grass_speed;
    Fixed vine_speed;
    Millimetres safe_fall;
    Health fall_damage;
    // Earthworks.
    Millimetres trench_depth;
    Millimetres deepest_dig;
    Millimetres parapet;
    Millimetres work_reach;
    Tick shovel_time;
    Tick cut_time;
    Ref<MaterialDef> spoil;
    Ref<MaterialDef> scene_soil;
    Ref<MaterialDef> scene_rock;
    Fixed slump;
    // Building upward.
    Millimetres headroom;
    Millimetres bearing_gap;
    Millimetres dust;
    Fixed collapse_salvage;
    // The fields.
    Tick debris_period;
    Millimetres repose;
    Tick fog_period;
    Fixed fog_decay;
    Tick grass_period;
    std::int32_t grass_growth = 0;
    std::int32_t grass_seeds_at = 0;
    Millimetres grass_buried;
    Millimetres grass_steepest;
    Fixed grass_shade;
    std::int32_t trample = 0;
    Tick vine_period;
    std::int32_t vine_growth = 0;
    Fixed vine_creep;
    Tick fire_period;
    Tick fire_life;
    Fixed grass_catches;
    std::int32_t grass_burns_at = 0;
    Fixed wind_fanning;
    Millimetres fire_step;
    Health fire_damage;
    Millimetres fire_smoke;
    // Things in flight, and the sky.
    Speed gravity;
    Fixed bounce;
    Tick day_length;
    /// As shares of the day from midnight.
    Fixed dawn;
    Fixed dusk;
    Tick weather_spell;

    // Aim and penetration.
    Fixed walk_sway;
    Fixed climb_sway;
    Tick sway_time;
    Fixed steadied;
    Tick steady_time;
    Fixed skill_spread;
    Fixed fright_spread;
    Ref<MaterialDef> flesh;
    Millimetres body_thickness;
    Fixed soft_place;
    std::int32_t ricochets = 0;
    Fixed ricochet_scatter;

    // Seeing.
    Fixed night_sight;
    Tick flash_time;
    Tick memory;

    // Nerve.
    Fixed flank_fright;
    Fixed calming;
    Fixed ducks_at;
    Fixed pinned_at;
    Fixed blunders;
    Fixed shock;
    Fixed routs_at;
    Fixed rallies_at;
    Millimetres rally_reach;
    Fixed morale_recovery;
    Tick lull;

    // Wounds.
    Fixed bleeding;
    Tick clotting;
    Tick healing;

    // The enemy.
    Tick bound_time;
    Millimetres flank_fog;
    Millimetres flank_reach;
    std::int32_t sap_damage = 0;
    std::int32_t dread = 0;

    // Work.
    Fixed skill_work;
    Fixed mood_work;
    Fixed repair_step;
    Tick douse_time;
    Tick tend_time;
    Tick bury_time;
    Tick dress_time;
    Ref<StructureDef> grave;
    std::int32_t crops_kept = 0;
    std::int32_t grenades_carried = 0;
    Millimetres crate_reach;
    Millimetres danger;

    // Needs and mood.
    Tick hunger_time;
    Tick waking_time;
    Tick sleep_time;
    Fixed shelter_rest;
    Fixed wants_at;
    Tick starving_time;
    Fixed small_feeling;
    Fixed great_feeling;
    Tick grief_time;

    // Nights and versus.
    Fixed endless_growth;
    Millimetres point_reach;
    Tick drain_time;
    Tick salvage_time;
    Ref<ItemDef> salvage;

    // Roads and vehicles.
    Ref<MaterialDef> road;
    Millimetres road_width;
    Millimetres road_verge;
    Millimetres road_cut;
    Tick paving_time;
    Tick service_time;
    Kilograms load_mass;
    Millimetres loading_reach;
    Millimetres carting_reach;
    Speed crash_speed;
    Health crash_damage;
    Kilograms runs_down;

    // Choosing a target and a stance.
    std::int32_t caution = 0;
    Fixed same_stance;
    Fixed retarget;
    Fixed routed_target;
    Fixed token_shot;
    Fixed fair_shot;
    Fixed good_shot;
    Millimetres no_ducking;
    Millimetres alarming;

    // How raiders move.
    Millimetres bound;
    Millimetres skirmish_reach;
    Millimetres cover_worth;
    Millimetres sap_reach;
    Tick breach_time;
    Health breach_damage;
    Fixed dread_kept;

    // What a walker goes round.
    Millimetres fire_detour;
    Millimetres wire_detour;
    Millimetres hull_detour;
    Millimetres under_fire;
    Tick grenade_warning;

    // Casualties.
    Fixed least_damage;
    std::int32_t least_bleeding = 0;
    Fixed recovery_margin;
    Fixed grave_wound;
    Fixed untreated;
    Tick grave_healing;
    Fixed pain;
    Millimetres first_aid_reach;
    Millimetres drag_reach;
    Millimetres medicine_reach;
    Tick rot_time;

    // Sense at work.
    Fixed breaks_off_at;
    Tick meal_time;
    Tick retry_time;
    Tick patience;
    std::int32_t fruitless_trips = 0;
    std::int32_t skill_gap = 0;
    std::int32_t skill_bent = 0;
    std::int32_t barber_level = 0;
    Fixed repair_at;
    Millimetres resupply_reach;
    Millimetres share_reach;

    // What the ground does for a soldier.
    Fixed rest_spread;
    Millimetres shoulders;
    Fixed lip_fright;
    Fixed height_spread;
    Fixed sentry_sight;

    // A band's plan, and an assault.
    Tick pin_time;
    Tick assault_time;
    Tick stopped_time;
    Fixed assault_odds;
    Fixed bombing_odds;
    Fixed beaten_at;
    Tick dig_in_time;
    Millimetres rush;
    Millimetres point_blank;
    Fixed bombing_range;
    Fixed wire_cutting;

    // A game of nights.
    Millimetres outpost_distance;
    Tick muster_time;
    std::int32_t shattered_at = 0;
    std::int32_t night_score = 0;
    std::int32_t kill_score = 0;
    std::int32_t life_score = 0;

    // Water and mud.
    Millimetres shallow;
    Millimetres waist_deep;
    Millimetres deep;
    Fixed shallow_speed;
    Fixed waist_speed;
    Health drowning;
    Fixed dug_soak;
    Millimetres quenches;
    Fixed rain_catches;
    Fixed wet_mud;
    std::int32_t mud_rise = 0;
    std::int32_t mud_dries = 0;
    std::int32_t foot_churn = 0;
    std::int32_t wheel_churn = 0;
    std::int32_t muddy_at = 0;
    std::int32_t bog_at = 0;
    Fixed muddy_speed;
    Fixed bog_speed;
    Fixed muddy_wheels;
    Fixed bog_wheels;
    Fixed mud_slump;
    Fixed gas_decay;
    Fixed gas_drift;

    // Under the ground.
    Millimetres tunnel_depth;
    Millimetres deepest_tunnel;
    Fixed tunnel_time;
    Millimetres least_headroom;
    Millimetres least_opening;
    Millimetres least_cover;
    Millimetres full_cover;
    Millimetres shellproof;
    Tick creak_time;
    Health fall_in_damage;
    Health smothering;
    Tick dig_out_time;
    Fixed dark_work;
    Millimetres hearing_below;
    Millimetres hearing_above;
    Millimetres dugout_reach;
    Millimetres siege_distance;
    Millimetres sap_to;
    Millimetres mine_from;
    Tick siege_patience;
    Ref<StructureDef> siege_charge;

    // Seasons and food.
    Ref<MaterialDef> ice;
    Millimetres flood_rise;
    Millimetres irrigation_reach;
    Fixed wrong_soil;
    Fixed cellar_spoil;
    Fixed sheltered_spoil;
    Tick freezing_time;
    Tick thawing_time;
    Fixed night_cold;
    Fixed indoor_cold;
    Fixed slow_thaw;
    Fixed chilled_at;
    Tick hunt_time;
    Millimetres hunt_range;
    Fixed hunt_hit;

    // Lives.
    Ref<UnitDef> settler;
    Tick boredom_time;
    Tick leisure_time;
    Fixed stroll;
    Fixed breaks_at;
    Tick strain_time;
    Tick breakdown_time;
    Tick talk_period;
    Millimetres talk_reach;
    std::int32_t friend_at = 0;
    Fixed fine_room;
    Fixed poor_room;
    std::int32_t room_space = 0;
    Tick study_time;
    std::int32_t drill_practice = 0;

    // Neighbours.
    Ref<ItemDef> money;
    Ref<UnitDef> trader;
    Tick caravan_stay;
    Fixed selling;
    Fixed road_wares;
    std::int32_t trade_per_goodwill = 0;
    std::int32_t mercy_goodwill = 0;
    std::int32_t truce_goodwill = 0;
    Tick visit_period;
    Fixed persuasion;
    Tick escape_time;
    std::int32_t ransom_per_point = 0;
    Millimetres outpost_from;
    Millimetres claim_reach;

    // The director.
    std::int32_t event_rest_days = 0;
    Tick decision_time;
    Fixed deck;
    Tick attack_lull;
    std::int32_t points_per_settler = 0;
    std::int32_t arms_per_point = 0;
    Fixed grief_relief;

    // What the window plays for things that have no row of their own.
    Ref<SoundDef> ricochet_sound;
    Ref<SoundDef> dig_sound;
    Ref<SoundDef> collapse_sound;
    Ref<SoundDef> alert_sound;
    Ref<SoundDef> wind_sound;
    Ref<SoundDef> night_sound;
    Ref<SoundDef> rain_sound;
    Ref<SoundDef> creak_sound;

    void read(RowReader& row);
};

}  // namespace gabion
