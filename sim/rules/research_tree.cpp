#include "sim/rules/research_tree.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace gabion {
namespace {

bool names_project(const std::vector<Amount<ResearchDef>>& list, Ref<ResearchDef> project) {
    return std::any_of(list.begin(), list.end(), [&](const Amount<ResearchDef>& each) { return each.kind == project; });
}

void add_with_needs(const Table<ResearchDef>& projects, Ref<ResearchDef> project, std::vector<bool>& is_met,
                    std::vector<Ref<ResearchDef>>& path) {
    if (is_met[project.value]) return;
    is_met[project.value] = true;
    for (const Amount<ResearchDef>& need : projects[project].needs) add_with_needs(projects, need.kind, is_met, path);
    path.push_back(project);
}

}  // namespace

bool are_rivals(const Table<ResearchDef>& projects, Ref<ResearchDef> one, Ref<ResearchDef> other) {
    return names_project(projects[one].excludes, other) || names_project(projects[other].excludes, one);
}

std::vector<Ref<ResearchDef>> path_to(const Table<ResearchDef>& projects, Ref<ResearchDef> goal) {
    std::vector<bool> is_met(projects.rows.size());
    std::vector<Ref<ResearchDef>> path;
    add_with_needs(projects, goal, is_met, path);
    return path;
}

std::string why_out_of_reach(const Table<ResearchDef>& projects, Ref<ResearchDef> goal) {
    const std::vector<Ref<ResearchDef>> path = path_to(projects, goal);
    const auto quoted = [&](Ref<ResearchDef> project) { return in_quotes(projects[project].id); };
    for (const Ref<ResearchDef> step : path) {
        if (names_project(projects[step].needs, goal))
            return fmt::format("the research tree has a loop: {} leads to {}, which it needs", quoted(goal),
                               quoted(step));
        for (const Amount<ResearchDef>& rival : projects[step].excludes) {
            if (std::find(path.begin(), path.end(), rival.kind) != path.end())
                return fmt::format("{} can never be had: it takes both {} and {}, which exclude each other",
                                   quoted(goal), quoted(step), quoted(rival.kind));
        }
    }
    return {};
}

}  // namespace gabion
