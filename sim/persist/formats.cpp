#include "sim/persist/formats.hpp"

namespace gabion::persist {

namespace {

// Release 0.1.0. Only a name may ever change here, and only together with the field that it stands for.
// clang-format off
constexpr std::string_view kFormat1Layout = R"(
TableFile = table:1[] file:1[] text:1[]
Place = x:4 y:4
Amount<UnitDef> = kind:2 count:4
Amount<VehicleDef> = kind:2 count:4
Wave = at:4 from:1 title:1[] raiders:Amount<UnitDef>[] weather:2 night:4 vehicles:Amount<VehicleDef>[]
Id<Unit> = index:4 generation:4
Id<Vehicle> = index:4 generation:4
Move = units:Id<Unit>[] to:Place attack:1 queue:1 vehicles:Id<Vehicle>[]
TakeStance = units:Id<Unit>[] stance:1
Draft = units:Id<Unit>[] drafted:1
Target = units:Id<Unit>[] enemy:Id<Unit> queue:1
FireAt = units:Id<Unit>[] at:Place queue:1
Throw = units:Id<Unit>[] at:Place weapon:2 queue:1
HoldFire = units:Id<Unit>[] hold:1
Retreat = units:Id<Unit>[]
FormLine = units:Id<Unit>[] first:Place last:Place queue:1
TilePos = x:4 y:4
Face = units:Id<Unit>[] at:TilePos
Board = units:Id<Unit>[] vehicle:Id<Vehicle> queue:1
Alight = units:Id<Unit>[] queue:1
Cart = units:Id<Unit>[] at:Place queue:1
Fit = vehicle:Id<Vehicle> face:1 panel:2 wanted:1
Road = nodes:TilePos[]
Dig = from:TilePos to:TilePos depth:4 ramp:1 keep_spoil:1
Fill = from:TilePos to:TilePos
Build = structure:2 from:TilePos to:TilePos facing:1 hollow:1
Cut = from:TilePos to:TilePos
TakeDown = from:TilePos to:TilePos
Cancel = from:TilePos to:TilePos
Prioritise = units:Id<Unit>[] trade:1 priority:1
DoNow = units:Id<Unit>[] at:Place
Post = units:Id<Unit>[]
Alarm = on:1
Equip = units:Id<Unit>[] item:2 wanted:1
Keep = recipe:2 count:2
Stockpile = from:TilePos to:TilePos priority:1
RankStore = at:Place priority:1
FilterStore = at:Place items:2[] allowed:1
Choose = offer:2
CallNight =
PlayOn =
Bombard = weapon:2 at:TilePos
Ignite = at:TilePos
ReloadRules = fingerprint:8 tables:TableFile[]
PlaceUnit = kind:2 at:Place owner:1
PlaceVehicle = kind:2 at:Place owner:1 facing:1
PlaceItem = kind:2 at:Place count:2
PlaceStructure = kind:2 at:Place owner:1 facing:1
PlaceFog = at:TilePos depth:4 radius:4
OneOfMove | 1:Move 2:TakeStance 3:Draft 4:Target 5:FireAt 6:Throw 7:HoldFire 8:Retreat 9:FormLine 10:Face 11:Board 12:Alight 13:Cart 14:Fit 26:Road 20:Dig 21:Fill 22:Build 23:Cut 24:TakeDown 25:Cancel 30:Prioritise 31:DoNow 32:Post 33:Alarm 34:Equip 35:Keep 36:Stockpile 37:RankStore 38:FilterStore 40:Choose 41:CallNight 42:PlayOn 60:Bombard 61:Ignite 50:ReloadRules 62:PlaceUnit 63:PlaceVehicle 64:PlaceItem 65:PlaceStructure 66:PlaceFog
ScriptedOrder = tick:4 side:1 command:OneOfMove
SalvagePoint = place:Place holder:1
Lesson = text:1[] goal:1 count:4 mark:TilePos[]
Army = side:1 from:1 strength:4 mix:Amount<UnitDef>[]
Scenario = name:1[] briefing:1[] victory:1 sandbox:1 opening_hour:8 clock_runs:1 weather:2[] entries:Place[4] waves:Wave[] orders:ScriptedOrder[] truce:4 skipped:4 dawns:4 endless:1 latest_waves:Wave[] points:SalvagePoint[] time_limit:4 issue:8 lessons:Lesson[] armies:Army[]
Sky = weather:2 wind:2
Bill = recipe:2 keep:4
Epitaph = name:2 kind:2 fell:4 night:4
Id<Structure> = index:4 generation:4
Colony = present:1 home:Place outcome:1 fallen:4 commander:Id<Unit> morale:8 last_loss:4 contact_until:4 alarm:1 bills:Bill[] short_of:2[] has_unburied:1 roll:Epitaph[] beacon:Id<Structure> offers:2[] tickets:4
VoxelChunk = runs:2[] rows:2[16] digest:8
Grid<VoxelChunk> = width:4 height:4 cells:VoxelChunk[]
Voxels = chunks:Grid<VoxelChunk>
Grid<char> = width:4 height:4 cells:1[]
Grid<short> = width:4 height:4 cells:2[]
Land = voxels:Voxels grade:Grid<char> marks:Grid<char> debris:Grid<short> fog:Grid<short> grass:Grid<char> vines:Grid<char> fire:Grid<char> dread:Grid<char>
Position = x:4 y:4 z:4
UnitOrder = kind:1 place:Place enemy:Id<Unit> weapon:2 at_structure:1 vehicle:Id<Vehicle>
Walk = pace:1 goal:Place route:Place[] coasts:2 drift:2[2]
Id<Plan> = index:4 generation:4
Id<Pile> = index:4 generation:4
Job = plan:Id<Plan> personal:1 pile:Id<Pile> count:4 patient:Id<Unit> bed:Id<Structure> lifted:1 progress:4 origin:Place forced:1
Amount<ItemDef> = kind:2 count:4
Arm = weapon:2 loaded:4 spare:4
Aim = weapon:2 enemy:Id<Unit> place:Place since:4
Recoil = across:4 up:4
Hold = sway:8 burst:4 lasting:Recoil springing:Recoil moved_at:4 flash_until:4 fired_at:4 arc:2 arc_ordered:1
Character = practice:4[6] traits:2[]
Sighting = until:4 place:Place
Needs = hunger:8 tiredness:8 slept:1 ate_raw:1
Unit = id:Id<Unit> kind:2 name:2 side:1 at:Position facing:2 health:4 stance:1 stance_order:1 drafted:1 raiding:1 orders:UnitOrder[] walk:Walk job:Job carrying:Amount<ItemDef> arms:Arm[] aim:Aim ready_at:4 reloaded_at:4 hold:Hold holds_fire:1 motive:1 worn:2[] character:Character suppression:8 pinned:1 routed:1 bleeding:4 downed:1 has_flanked:1 sightings:Sighting[5] needs:Needs priorities:1[11] kit:2[] has_post:1 post:Place carer:Id<Unit> idle_until:4 vehicle:Id<Vehicle> spill:1
Pool<Unit> = slots:Unit[] vacant:4[]
Structure = id:Id<Structure> kind:2 owner:1 place:Place base:4 facing:1 health:4 due:4 user:Id<Unit>
Pool<Structure> = slots:Structure[] vacant:4[]
Pile = id:Id<Pile> place:Place goods:Amount<ItemDef> claims:Id<Unit>[]
Pool<Pile> = slots:Pile[] vacant:4[]
Id<Corpse> = index:4 generation:4
Plan = id:Id<Plan> side:1 work:1 place:Place level:4 keep_spoil:1 paves:1 structure:2 facing:1 delivered:Amount<ItemDef>[] progress:4 worker:Id<Unit> stall:1 retry_at:4 category:1 piece:Id<Structure> corpse:Id<Corpse> vehicle:Id<Vehicle> recipe:2 author:1
Pool<Plan> = slots:Plan[] vacant:4[]
Id<Store> = index:4 generation:4
Store = id:Id<Store> side:1 low:TilePos high:TilePos priority:1 refuses:2[] crate:Id<Structure>
Pool<Store> = slots:Store[] vacant:4[]
Corpse = id:Id<Corpse> kind:2 side:1 place:Place facing:2 kit:Amount<ItemDef>[]
Pool<Corpse> = slots:Corpse[] vacant:4[]
Id<Projectile> = index:4 generation:4
Projectile = id:Id<Projectile> weapon:2 at:Position velocity:Position launched:4
Pool<Projectile> = slots:Projectile[] vacant:4[]
SmokeSource = tile:TilePos weapon:2 until:4
Part = kind:2 health:4 cargo:Amount<ItemDef>[]
Vehicle = id:Id<Vehicle> kind:2 side:1 at:Position heading:2 pitch:2 roll:2 turret:2 speed:4 reversing:1 health:4 parts:Part[7] wanted:2[4] crew:Id<Unit>[] arms:Arm[] walk:Walk carter:Id<Unit>
Pool<Vehicle> = slots:Vehicle[] vacant:4[]
Stretch = before:TilePos from:TilePos to:TilePos after:TilePos
World = seed:8 tick:4 scenario:Scenario sky:Sky colonies:Colony[5] land:Land units:Pool<Unit> structures:Pool<Structure> piles:Pool<Pile> plans:Pool<Plan> stores:Pool<Store> corpses:Pool<Corpse> projectiles:Pool<Projectile> smoke:SmokeSource[] vehicles:Pool<Vehicle> roads:Stretch[]
Player = seat:1 role:1 side:1 name:1[] presence:1 ready:1 speed:1 pauses:1 sequence:4 claims:Id<Unit>[] key:1[32] addresses:1[][]
Lock = salt:1[16] verifier:1[32]
Match = roster:Player[] speed:1 paused:1 paused_by:1 paused_at:4 started:1 quorum:1 end:4 lingers:1 over:1 id:8 host:1 epoch:4 turn:4 log_hash:8 lock:Lock banned:1[32][]
Snapshot = tables:TableFile[] world:World match:Match
Keyframe = tick:4 rules:4 jump:1 world:1[]
Order = seat:1 side:1 sequence:4 command:OneOfMove
Turn = orders:Order[] ticks:1
Checksum = tick:4 value:8
ChatMessage = seat:1 side:1 name:1[] text:1[] tile:TilePos
StoredValues = snapshot:Snapshot tables:TableFile[] world:World match:Match keyframe:Keyframe turn:Turn checksum:Checksum chat:ChatMessage tick:4
)";
// clang-format on

/// The tuning rows that format 1 lacks.
constexpr std::string_view kTuningAfterFormat1 = R"csv(id,value
caution,8
same_stance_pct,112.5
retarget_pct,200
routed_target_pct,25
token_shot_pct,0.5
fair_shot_pct,12.5
good_shot_pct,50
no_ducking_m,3
alarming_m,4
bound_m,7
skirmish_reach_m,28
cover_worth_m,4.5
sap_reach_m,30
breach_s,4
breach_damage,6
dread_kept_pct,50
fire_detour_m,40
wire_detour_m,30
hull_detour_m,25
under_fire_m,40
grenade_warning_s,0.8
least_damage_pct,20
least_bleeding,10
recovery_margin_pct,12.5
grave_wound_pct,50
untreated_pct,60
grave_healing_s,18
pain_pct,66.7
first_aid_reach_m,6
drag_reach_m,6
medicine_reach_m,12
rot_s,480
breaks_off_at_pct,85
meal_s,4
retry_s,2
patience_s,30
fruitless_trips,8
skill_gap,2
skill_bent,2
barber_level,6
repair_at_pct,90
resupply_reach_m,30
share_reach_m,3
rest_spread_pct,60
shoulders_m,0.45
lip_fright_pct,60
height_spread_pct,4
sentry_sight_pct,150
pin_s,15
assault_s,45
stopped_s,35
assault_odds_pct,200
bombing_odds_pct,75
beaten_at_pct,45
dig_in_s,5
rush_m,16
point_blank_m,4
bombing_range_pct,80
wire_cutting_pct,50
outpost_distance_m,50
muster_s,60
shattered_at,3
night_score,500
kill_score,10
life_score,100
shallow_m,0.1
waist_deep_m,0.6
deep_m,1.4
shallow_speed_pct,70
waist_speed_pct,35
drowning_damage,4
dug_soak_pct,20
quench_m,0.01
rain_catch_pct,15
wet_mud_pct,50
mud_rise,45
mud_dries,25
foot_churn,5
wheel_churn,25
muddy_at,30
bog_at,75
muddy_speed_pct,80
bog_speed_pct,55
muddy_wheels_pct,45
bog_wheels_pct,20
mud_slump_pct,0.2
gas_decay_pct,0.4
gas_drift_pct,6
tunnel_depth_m,3.5
deepest_tunnel_m,12
tunnel_time_pct,30
least_headroom_m,1.5
least_opening_m,1
least_cover_m,0.5
full_cover_m,1
shellproof_m,1.5
creak_s,12
fall_in_damage,15
smothering_damage,1
dig_out_s,8
dark_work_pct,80
hearing_below_m,14
hearing_above_m,7
dugout_reach_m,40
siege_m,40
sap_to_m,13
mine_from_m,20
siege_patience_s,60
crowd_size,1000
)csv";

}  // namespace

const StoredFormat& stored_format(std::uint32_t number) {
    if (number >= kFormatVersion) return current_format();
    static const StoredFormat kFormat1{parse_layout(kFormat1Layout),
                                       {{"tuning", "tuning.csv", std::string(kTuningAfterFormat1)}}};
    return kFormat1;
}

}  // namespace gabion::persist
