#include "sim/colony/medical.hpp"

#include "sim/colony/needs.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/character.hpp"
#include "sim/people/effects.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/shelter.hpp"
#include "sim/terrain/ceilings.hpp"

namespace gabion::colony {
namespace {

const Unit* threat_to(const Game& game, const Unit& unit) {
    return sight::nearest_contact(game, unit.side, unit.place(), game.tuning().danger / kTileSide);
}

bool is_fit_to_lie_in(const Game& game, Place place) {
    return !sight::is_unsafe_ground(game, place) && game.wading(place) == Wading::dry &&
           !sight::is_gassed(game, place, game.rules[Stance::prone].eye);
}

/// A tick of it. False once the patient is out.
bool dig_out(Game& game, Unit& rescuer, Unit& patient) {
    rescuer.job.progress += 1_ticks;
    if (is_due(rescuer.job.progress, kSecond))
        game.events.emplace_back(event::Spadeful{patient.at, game.tuning().spoil});
    if (rescuer.job.progress < game.tuning().dig_out_time * (kOne / people::work_speed(game, rescuer, Skill::labour)))
        return true;
    rescuer.job.progress = {};
    patient.is_buried = false;
    return false;
}

const Pile* medicine_for(const Game& game, const Unit& fetcher, std::int32_t radius) {
    return GoodsFinder(game, fetcher).nearest_where([](const ItemDef& item) { return item.heals > Health{}; }, radius);
}

std::uint8_t doctoring_priority(const Unit& unit) {
    return unit.priorities[static_cast<std::size_t>(WorkCategory::doctor)];
}

/// Where to stand to get hold of the patient: nobody stands in flames.
Place bedside(const Game& game, const Unit& doctor, const Unit& patient) {
    const auto is_cool = [&](Place place) {
        return !game.is_burning(place) && game.basin(place).storey == game.basin(patient.place()).storey &&
               game.routes(doctor).connects(doctor.place(), place);
    };
    return nearest_place(game, patient.place(), 1, is_cool).value_or(patient.place());
}

/// Whether the unit could leave what it is doing. For anything less than an emergency, nobody misses a meal or a shot.
bool is_free_to_help(const Game& game, const Unit& unit, bool is_emergency) {
    if (!unit.able() || unit.pinned || unit.vehicle || !unit.orders.empty() || unit.job.tends() || unit.job.forced ||
        doctoring_priority(unit) == 0 || !game.rules[unit.kind].works)
        return false;
    if (is_emergency)
        return sight::nearest_contact(game, unit.side, unit.place(), game.tuning().first_aid_reach / kTileSide) ==
               nullptr;
    return !unit.aim && unit.needs.hunger < game.tuning().breaks_off_at && unit.job.personal != PersonalJob::eat &&
           unit.job.personal != PersonalJob::sleep;
}

/// The nearest who is free, or the barber if he is not much farther.
const Unit* find_helper(const Game& game, const Unit& patient, bool is_emergency, bool is_under_fire) {
    const std::int32_t dash = game.tuning().first_aid_reach / kTileSide;
    // Nobody leaves a dugout for a barrage.
    const auto must_stay_down = [&](const Unit& unit) {
        return sight::is_being_shelled(game, patient.side) && terrain::is_shellproof(game, unit.place()) &&
               !game.is_underground(patient.place());
    };
    const auto nearest = [&](std::int32_t radius, bool only_barbers) -> const Unit* {
        const auto entry = game.caches.units.nearest(patient.place(), radius, [&](const ChunkIndex::Entry& each) {
            const Unit& unit = game.world.units.slots[each.slot];
            return each.side == patient.side && is_free_to_help(game, unit, is_emergency) && !must_stay_down(unit) &&
                   (!only_barbers || doctoring_priority(unit) == 1) &&
                   game.routes(unit).connects(unit.place(), patient.place());
        });
        return entry ? &game.world.units.slots[entry->slot] : nullptr;
    };
    constexpr std::int32_t kFarthestCall = 128;
    const Unit* anybody = nearest(is_under_fire ? dash : kFarthestCall, false);
    if (anybody == nullptr && !is_under_fire) return nullptr;
    const std::int32_t far = anybody != nullptr ? distance(anybody->place(), patient.place()) / kTileSide : dash;
    const Unit* barber = nearest(far + dash, true);
    return barber != nullptr ? barber : anybody;
}

/// A tick of it. Whatever medicine is in hand speeds it, and is used up. False once it is done.
bool dress(Game& game, Unit& doctor, Unit& patient) {
    const Health heals = doctor.carrying.kind ? game.rules[doctor.carrying.kind].heals : Health{};
    const Fixed speed = people::work_speed(game, doctor, Skill::doctoring) * (heals > Health{} ? 2 : 1);
    doctor.job.progress += 1_ticks;
    if (doctor.job.progress < game.tuning().dress_time * (kOne / speed)) return true;
    if (people::cure(game, patient, doctor.carrying.kind) || heals > Health{}) {
        add_to_ledger(game, std::exchange(doctor.carrying, {}), -1);
        if (patient.injury == Injury::grave) patient.injury = Injury::treated;
    }
    patient.bleeding = 0;
    patient.health = std::min(patient.health + heals, game.rules[patient.kind].health);
    people::practise(doctor, Skill::doctoring, 20);
    if (Life* life = people::life_of(game, doctor); life != nullptr && &doctor != &patient) {
        constexpr std::int32_t kThanks = 15;
        ++life->deeds.wounds_dressed;
        people::change_regard(game, patient, doctor, kThanks);
    }
    return false;
}

bool carry_to(Unit& doctor, Place place) {
    doctor.job.lifted = true;
    doctor.head_for(place);
    return true;
}

}  // namespace

bool is_in_peril(const Game& game, const Unit& casualty) { return !is_fit_to_lie_in(game, casualty.place()); }

bool needs_care(const Game& game, const Unit& patient) {
    return patient.downed && (patient.is_buried || patient.bleeding > 0 || bed_at(game, patient.place()) == nullptr);
}

bool is_tended(const Game& game, const Unit& patient) {
    const Unit* carer = game.world.units.find(patient.carer);
    return carer != nullptr && carer->job.patient == patient.id;
}

Place haven_for(const Game& game, const Unit& casualty) {
    const std::int32_t reach = game.tuning().drag_reach / kTileSide;
    const Unit* threat = threat_to(game, casualty);
    const auto is_fit = [&](Place place) { return is_fit_to_lie_in(game, place); };
    const auto is_sheltered = [&](Place place) {
        return is_fit(place) && (threat == nullptr ||
                                 sight::shelter_from(game, place, sight::known_place(game, casualty.side, *threat)) !=
                                     sight::Shelter::none);
    };
    if (is_sheltered(casualty.place())) return casualty.place();
    if (const auto haven = nearest_walkable(game, casualty, reach, is_sheltered)) return *haven;
    return is_fit(casualty.place()) ? casualty.place()
                                    : nearest_walkable(game, casualty, reach, is_fit).value_or(casualty.place());
}

std::optional<JobChoice> choose_care(const Game& game, const Unit& helper, const Unit& patient) {
    Job job{.personal = PersonalJob::dress,
            .patient = patient.id,
            .origin = helper.job && helper.drafted ? helper.job.origin : helper.place()};
    const bool is_under_fire = threat_to(game, patient) != nullptr;
    const Place place = bedside(game, helper, patient);
    if (is_in_peril(game, patient) || patient.is_buried) return JobChoice{job, place};
    if (patient.bleeding > 0) {
        const Millimetres reach = is_under_fire ? game.tuning().crate_reach : game.tuning().medicine_reach;
        const Pile* medicine = medicine_for(game, helper, reach / kTileSide);
        return medicine != nullptr ? fetching(game, helper, job, *medicine, 1) : JobChoice{job, place};
    }
    if (const Structure* bed = bed_at(game, patient.place()) == nullptr ? find_bed(game, helper) : nullptr) {
        job.personal = PersonalJob::rescue;
        job.bed = bed->id;
        return JobChoice{job, place};
    }
    // A soldier goes no farther from his place for medicine than he would for ammunition.
    const std::int32_t farthest =
        helper.drafted && !helper.job.forced ? game.tuning().resupply_reach / kTileSide : kAnywhere;
    const Pile* medicine = patient.injury == Injury::grave ? medicine_for(game, helper, farthest) : nullptr;
    return medicine != nullptr ? std::optional(fetching(game, helper, job, *medicine, 1)) : std::nullopt;
}

std::optional<CallForHelp> call_for_help(const Game& game, const Unit& patient) {
    // Raiders leave their wounded, and so does an army, all of whose men are under orders.
    const bool is_in_army = !patient.name && game.world.scenario.has_army(patient.side);
    if (patient.side == kRaiders || is_in_army || is_tended(game, patient)) return std::nullopt;
    const bool is_emergency = patient.bleeding > 0 || patient.is_buried || is_in_peril(game, patient);
    const bool is_under_fire = threat_to(game, patient) != nullptr;
    if (!is_emergency && (is_under_fire || (!needs_care(game, patient) && patient.injury != Injury::grave)))
        return std::nullopt;
    const Unit* helper = find_helper(game, patient, is_emergency, is_under_fire);
    const auto choice = helper != nullptr ? choose_care(game, *helper, patient) : std::nullopt;
    return choice ? std::optional(CallForHelp{helper->id, *choice}) : std::nullopt;
}

bool keep_doctoring(Game& game, Unit& doctor) {
    Job& job = doctor.job;
    Unit* patient = game.world.units.find(job.patient);
    if (patient == nullptr || !patient->downed || patient->carer != doctor.id ||
        !game.routes(doctor).connects(doctor.place(), patient->place()))
        return false;
    if (job.pile) pick_up(game, doctor, 1);
    const bool was_carried = std::exchange(job.lifted, false);
    if (was_carried && job.personal == PersonalJob::rescue) return false;
    if (steps_between(doctor.place(), patient->place()) > 1 ||
        game.is_underground(doctor.place()) != game.is_underground(patient->place())) {
        doctor.head_for(bedside(game, doctor, *patient));
        return true;
    }
    patient->walk = {};
    if (patient->is_buried && dig_out(game, doctor, *patient)) return true;
    if (job.personal == PersonalJob::rescue)
        return game.world.structures.holds(job.bed) && carry_to(doctor, game.world.structures[job.bed].place);
    if (is_in_peril(game, *patient) || (job.progress == 0_ticks && !was_carried)) {
        if (const Place haven = haven_for(game, *patient); haven != patient->place()) return carry_to(doctor, haven);
    }
    if ((patient->bleeding > 0 || doctor.carrying.kind) && dress(game, doctor, *patient)) return true;
    // Once it is quiet, whoever has dressed a man also sees him to bed.
    const auto more = threat_to(game, *patient) == nullptr ? choose_care(game, doctor, *patient) : std::nullopt;
    return more && more->job.personal == PersonalJob::rescue && begin_job(game, doctor, *more);
}

void bear_patient(Game& game, const Unit& doctor) {
    if (Unit* patient = game.world.units.find(doctor.job.patient); patient != nullptr && patient->downed)
        move_unit(game, *patient, doctor.at, doctor.storey);
}

std::optional<JobChoice> choose_dose(const Game& game, const Unit& unit) {
    const Pile* medicine = unit.injury == Injury::grave ? medicine_for(game, unit, kAnywhere) : nullptr;
    for (const Affliction& affliction : unit.effects) {
        const Ref<ItemDef> cure = game.rules[affliction.effect].cured_by;
        if (medicine == nullptr && cure) medicine = GoodsFinder(game, unit).nearest(cure);
    }
    if (medicine == nullptr) return std::nullopt;
    return fetching(game, unit, {.personal = PersonalJob::dose}, *medicine, 1);
}

bool keep_dosing(Game& game, Unit& unit) {
    if (unit.job.pile) pick_up(game, unit, 1);
    return unit.carrying.kind && dress(game, unit, unit);
}

}  // namespace gabion::colony
