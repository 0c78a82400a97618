// One sitting at a desk.
#include "sim/colony/rooms.hpp"
#include "sim/colony/work_type.hpp"
#include "sim/game/research.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

class StudyWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::study;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return !game.world.structures.holds(plan.piece);
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& /*plan*/) const override {
        return game.tuning().study_time;
    }

    void finish_step(Game& game, const Unit& worker, Plan& plan) const override {
        const Structure& desk = game.world.structures[std::exchange(plan.piece, {})];
        take_in_room(game, worker, desk);
        advance_research(game, game.tuning().study_time);
    }
};

}  // namespace

const WorkType& study_work() {
    static const StudyWork kType;
    return kType;
}

}  // namespace gabion::colony
