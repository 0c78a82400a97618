#include "sim/game/research.hpp"

#include "sim/game/chronicle.hpp"
#include "sim/rules/research_tree.hpp"

namespace gabion {
namespace {

/// The quickest project that can be begun and closes no fork, so that desks do not stand idle and no choice is made for
/// the player.
Ref<ResearchDef> next_plain_project(const Game& game) {
    const Table<ResearchDef>& projects = game.rules.research;
    std::vector<bool> is_in_fork(projects.rows.size());
    for (const ResearchDef& def : projects.rows) {
        for (const Amount<ResearchDef>& rival : def.excludes)
            is_in_fork[rival.kind.value] = is_in_fork[projects.ref(def).value] = true;
    }
    const auto is_known_need = [&](const Amount<ResearchDef>& need) { return is_researched(game.world, need.kind); };
    Ref<ResearchDef> best;
    for (const ResearchDef& def : projects.rows) {
        const Ref<ResearchDef> project = projects.ref(def);
        if (is_in_fork[project.value] || is_researched(game.world, project)) continue;
        const bool is_ready = std::all_of(def.needs.begin(), def.needs.end(), is_known_need);
        if (is_ready && (!best || def.work < projects[best].work)) best = project;
    }
    return best;
}

}  // namespace

bool is_researched(const World& world, Ref<ResearchDef> project) {
    const std::vector<Ref<ResearchDef>>& known = world.settlement.research.known;
    return std::find(known.begin(), known.end(), project) != known.end();
}

Verdict check_available(const Game& game, const Availability& availability) {
    if (!is_in_scenario(game, availability)) return refuse(RefusalCause::feature_off);
    return is_available(game, availability) ? Verdict() : refuse(RefusalCause::not_researched, availability.research);
}

Ref<ResearchDef> ruled_out_by(const Game& game, Ref<ResearchDef> project) {
    for (const Ref<ResearchDef> step : path_to(game.rules.research, project)) {
        for (const Ref<ResearchDef> known : game.world.settlement.research.known) {
            if (are_rivals(game.rules.research, step, known)) return known;
        }
    }
    return {};
}

Ref<ResearchDef> project_in_hand(const Game& game) {
    if (!game.world.settlement.has_research) return {};
    const Ref<ResearchDef> goal = game.world.settlement.research.goal;
    if (!goal) return next_plain_project(game);
    for (const Ref<ResearchDef> step : path_to(game.rules.research, goal)) {
        if (!is_researched(game.world, step)) return step;
    }
    return {};
}

Tick work_done_on(const World& world, Ref<ResearchDef> project) {
    for (const Progress& progress : world.settlement.research.begun) {
        if (progress.project == project) return progress.done;
    }
    return {};
}

void advance_research(Game& game, Tick work) {
    Research& research = game.world.settlement.research;
    while (const Ref<ResearchDef> project = project_in_hand(game)) {
        const Tick done = work_done_on(game.world, project) + work;
        std::erase_if(research.begun, [&](const Progress& each) { return each.project == project; });
        if (done < game.rules[project].work) return research.begun.push_back({project, done});
        research.known.push_back(project);
        if (research.goal == project) research.goal = {};
        chronicle(game, {.what = Happening::research, .project = project});
        work = done - game.rules[project].work;
        if (work == 0_ticks) return;
    }
}

Fixed by_research(const Game& game, Side side, Boon boon) {
    Fixed total = kOne;
    if (side != kFirstSide) return total;
    for (const Ref<ResearchDef> project : game.world.settlement.research.known) {
        if (game.rules[project].boon == boon) total = total + game.rules[project].boon_share;
    }
    return total;
}

}  // namespace gabion
