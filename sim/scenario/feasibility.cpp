#include "sim/scenario/feasibility.hpp"

#include "sim/core/text.hpp"
#include "sim/game/seasons.hpp"
#include "sim/rules/research_tree.hpp"

namespace gabion::scenario {
namespace {

/// Those that must be met by themselves, with an `all` opened out.
void add_needed(std::span<const Condition>& conditions, bool is_needed, std::vector<Condition>& needed) {
    const Condition& condition = conditions.front();
    conditions = conditions.subspan(1);
    if (is_needed && condition.measure != Measure::parts_met) needed.push_back(condition);
    for (std::int32_t part = 0; part < condition.parts && !conditions.empty(); ++part)
        add_needed(conditions, is_needed && condition.least == condition.parts, needed);
}

std::vector<Condition> needed_by(const Incident& incident) {
    std::vector<Condition> needed;
    for (std::span<const Condition> left = incident.trigger.when; !left.empty();) add_needed(left, true, needed);
    return needed;
}

auto subject_of(const Condition& it) {
    return std::tie(it.measure, it.side, it.tag, it.area, it.watcher, it.counter, it.objective, it.item, it.structure,
                    it.material, it.depth, it.season, it.project, it.faction);
}

bool falls_in_season(const Rules& rules, const Condition& days, Ref<SeasonDef> season) {
    constexpr std::int32_t kLongestLook = 10'000;
    for (std::int32_t day = std::max(1, days.least); day <= days.most; ++day) {
        if (date_of(rules, day).season == season || day - days.least > kLongestLook) return true;
    }
    return false;
}

std::string why_exclusive(const Rules& rules, const Condition& one, const Condition& other) {
    if (subject_of(one) == subject_of(other) && (one.least > other.most || other.least > one.most))
        return fmt::format("two of its conditions on {} leave no figure that meets both", name_of(one.measure));
    if (one.measure == Measure::season && other.measure == Measure::season && one.season != other.season)
        return "it asks for two seasons at once";
    if (one.measure == Measure::day && other.measure == Measure::season && !falls_in_season(rules, one, other.season))
        return fmt::format("none of its days is in {}", in_quotes(rules[other.season].id));
    if (one.measure != Measure::researched || other.measure != Measure::researched) return {};
    for (const Ref<ResearchDef> first : path_to(rules.research, one.project)) {
        for (const Ref<ResearchDef> second : path_to(rules.research, other.project)) {
            if (are_rivals(rules.research, first, second))
                return fmt::format("it needs both {} and {}, which exclude each other", in_quotes(rules[first].id),
                                   in_quotes(rules[second].id));
        }
    }
    return {};
}

std::string why_unmet(const Setup& setup, const Condition& it) {
    const bool is_percentage =
        it.measure == Measure::mood || it.measure == Measure::road || it.measure == Measure::goodwill;
    const std::int32_t lowest =
        it.measure == Measure::goodwill ? -kHighestGoodwill : (it.measure == Measure::day ? 1 : 0);
    if ((is_percentage && it.least > 100) || (it.measure != Measure::counter && it.most < lowest))
        return fmt::format("{} is never within the bounds that it gives", name_of(it.measure));
    for (const Incident& earlier : setup.settlement.director.incidents) {
        const auto answers = std::max<std::ptrdiff_t>(1, std::ssize(earlier.options));
        if (it.measure == Measure::counter && it.counter == earlier.counter && it.least > answers)
            return fmt::format("the event {} has no option {}", in_quotes(earlier.id), it.least);
    }
    return {};
}

std::string why_impossible(const Rules& rules, const Setup& setup, std::span<const Condition> needed) {
    for (const Condition& one : needed) {
        if (std::string why = why_unmet(setup, one); !why.empty()) return why;
        for (const Condition& other : needed) {
            if (std::string why = why_exclusive(rules, one, other); !why.empty()) return why;
        }
    }
    return {};
}

}  // namespace

std::vector<std::string> why_never_drawn(const Rules& rules, const Setup& setup) {
    const std::vector<Incident>& incidents = setup.settlement.director.incidents;
    std::vector<std::string> reasons;
    std::vector<std::vector<Condition>> needs;
    // By counter: the event that has yet to be shown able to fire.
    std::vector<const Incident*> doubtful(setup.script.counters.size());
    for (const Incident& incident : incidents) {
        reasons.push_back(why_impossible(rules, setup, needs.emplace_back(needed_by(incident))));
        doubtful[incident.counter.value] = &incident;
    }
    const auto awaited_by = [&](std::size_t event) -> const Incident* {
        for (const Condition& it : needs[event]) {
            if (it.measure == Measure::counter && it.least > 0 && doubtful[it.counter.value] != nullptr)
                return doubtful[it.counter.value];
        }
        return nullptr;
    };
    for (bool has_cleared_any = true; std::exchange(has_cleared_any, false);) {
        for (std::size_t event = 0; event < incidents.size(); ++event) {
            if (!reasons[event].empty() || awaited_by(event) != nullptr) continue;
            has_cleared_any =
                std::exchange(doubtful[incidents[event].counter.value], nullptr) != nullptr || has_cleared_any;
        }
    }
    for (std::size_t event = 0; event < incidents.size(); ++event) {
        if (const Incident* earlier = reasons[event].empty() ? awaited_by(event) : nullptr)
            reasons[event] = fmt::format("it follows from {}, which never comes first", in_quotes(earlier->id));
    }
    return reasons;
}

}  // namespace gabion::scenario
