#include "sim/colony/medical.hpp"

#include "sim/colony/needs.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/edit.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

/// Medicine farther off than this, in tiles, is not worth the blood that fetching it costs.
constexpr std::int32_t kFarthestMedicine = 12;

bool dress(Game& game, Unit& doctor, Unit& patient) {
    const Health heals = doctor.carrying.kind ? game.rules[doctor.carrying.kind].heals : Health{};
    const Fixed speed = people::work_speed(game, doctor, Skill::doctoring) * (heals > Health{} ? 2 : 1);
    doctor.job.progress += 1_ticks;
    if (doctor.job.progress < game.tuning().dress_time * (kOne / speed)) return true;
    if (heals > Health{}) add_to_ledger(game, std::exchange(doctor.carrying, {}), -1);
    patient.bleeding = 0;
    patient.health = std::min(patient.health + heals, game.rules[patient.kind].health);
    people::practise(doctor, Skill::doctoring, 20);
    return false;
}

}  // namespace

bool needs_care(const Game& game, const Unit& patient) {
    return patient.downed && (patient.bleeding > 0 || bed_at(game, patient.place()) == nullptr);
}

bool start_doctoring(Game& game, Unit& doctor, Unit& patient) {
    if (patient.bleeding > 0) {
        doctor.job.personal = PersonalJob::dress;
        const Pile* medicine = GoodsFinder(game, doctor)
                                   .nearest_where([](const ItemDef& item) { return item.heals > Health{}; },
                                                  doctor.drafted ? 2 : kFarthestMedicine);
        if (medicine != nullptr) fetch(game, doctor, *medicine, 1);
    } else {
        const Structure* bed = doctor.drafted ? nullptr : find_bed(game, doctor);
        if (bed == nullptr) return false;
        doctor.job.personal = PersonalJob::rescue;
        doctor.job.bed = bed->id;
        game.world.structures[bed->id].user = doctor.id;
    }
    doctor.job.patient = patient.id;
    patient.carer = doctor.id;
    if (!doctor.job.pile) doctor.head_for(patient.place());
    return true;
}

bool start_doctoring(Game& game, Unit& doctor, std::int32_t radius) {
    if (game.world.colony(doctor.side).last_loss == 0_ticks) return false;
    for (const bool bleeding : {true, false}) {
        const auto entry = game.caches.units.nearest(doctor.place(), radius, [&](const ChunkIndex::Entry& each) {
            const Unit& patient = game.world.units.slots[each.slot];
            if (each.side != doctor.side || !needs_care(game, patient) || (patient.bleeding > 0) != bleeding)
                return false;
            const Unit* carer = game.world.units.find(patient.carer);
            return (carer == nullptr || carer->job.patient != patient.id) &&
                   game.routes(doctor).connects(doctor.place(), on_top(each.tile));
        });
        if (entry && start_doctoring(game, doctor, game.world.units.slots[entry->slot])) return true;
    }
    return false;
}

bool keep_doctoring(Game& game, Unit& doctor) {
    Job& job = doctor.job;
    Unit* patient = game.world.units.find(job.patient);
    if (patient == nullptr || !patient->downed || patient->carer != doctor.id ||
        !game.routes(doctor).connects(doctor.place(), patient->place()))
        return false;
    if (job.pile) pick_up(game, doctor, 1);
    if (job.lifted) return false;
    if (patient->place() != doctor.place()) {
        doctor.head_for(patient->place());
        return true;
    }
    patient->walk = {};
    if (job.personal == PersonalJob::dress) return dress(game, doctor, *patient);
    const Structure* bed = game.world.structures.find(job.bed);
    if (bed == nullptr) return false;
    job.lifted = true;
    doctor.head_for(bed->place);
    return true;
}

void bear_patient(Game& game, const Unit& doctor) {
    if (Unit* patient = game.world.units.find(doctor.job.patient); patient != nullptr && patient->downed)
        move_unit(game, *patient, doctor.at);
}

}  // namespace gabion::colony
