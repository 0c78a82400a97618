// The page of the colony's book that shows the research tree.
#include <fmt/ranges.h>

#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/game/research.hpp"
#include "sim/rules/research_tree.hpp"

namespace gabion::render {
namespace {

constexpr float kProjectWidth = 118;
constexpr float kProjectGap = 24;
constexpr float kProjectRow = 29;

/// For each project, its column and row. Each stands to the right of all that it needs.
std::vector<TilePos> lay_out_tree(const Table<ResearchDef>& tree) {
    std::vector<TilePos> cells(tree.rows.size());
    for (bool has_moved = true; std::exchange(has_moved, false);) {
        for (std::size_t each = 0; each < cells.size(); ++each) {
            for (const Amount<ResearchDef>& need : tree.rows[each].needs) {
                if (cells[each].x > cells[need.kind.value].x) continue;
                cells[each].x = cells[need.kind.value].x + 1;
                has_moved = true;
            }
        }
    }
    std::vector<std::int32_t> filled(cells.size());
    for (TilePos& cell : cells) cell.y = filled[static_cast<std::size_t>(cell.x)]++;
    return cells;
}

template <class Def>
void list_unlocked(const Table<Def>& table, Ref<ResearchDef> project, std::vector<std::string>& names) {
    for (const Def& def : table.rows) {
        if (def.availability.research == project && std::ranges::count(names, lowered(def.name)) == 0)
            names.push_back(lowered(def.name));
    }
}

std::vector<std::string> rivals_of(const Rules& rules, Ref<ResearchDef> project) {
    std::vector<std::string> names;
    for (const ResearchDef& other : rules.research.rows) {
        if (are_rivals(rules.research, project, rules.research.ref(other))) names.push_back(other.name);
    }
    return names;
}

std::string project_details(const Game& game, Ref<ResearchDef> project) {
    const ResearchDef& def = game.rules[project];
    std::string text = fmt::format("{}\n{} at a desk.", def.description, duration_text(def.work));
    std::vector<std::string> unlocked;
    list_unlocked(game.rules.structures, project, unlocked);
    list_unlocked(game.rules.recipes, project, unlocked);
    if (!unlocked.empty()) text += fmt::format("\nUnlocks {}.", fmt::join(unlocked, ", "));
    if (const Ref<ResearchDef> rival = ruled_out_by(game, project))
        return text + fmt::format("\nRuled out by {}.", game.rules[rival].name);
    const std::vector<std::string> rivals = rivals_of(game.rules, project);
    return rivals.empty() ? text
                          : text + fmt::format("\nA fork: it rules out {} for good.", fmt::join(rivals, " and "));
}

void show_project(HudContext& hud, Ref<ResearchDef> project, bool is_planned) {
    const Game& game = hud.game;
    const ResearchDef& def = game.rules[project];
    const bool is_known = is_researched(game.world, project);
    const bool is_barred = static_cast<bool>(ruled_out_by(game, project));
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, is_barred ? 0.35F : 1);
    const std::string label = def.name + (rivals_of(game.rules, project).empty() ? "" : " *");
    if (button(ellipsized(label, scaled(kProjectWidth - 2), Font::text), kProjectWidth, is_planned && !is_known))
        hud.requests.issue(hud.frame, order::Study{project});
    ImGui::PopStyleVar();
    const float done = is_known ? 1 : real(share(work_done_on(game.world, project), def.work));
    if (done > 0) underline_item(done, is_known ? kHealthy : kText);
    if (ImGui::IsItemHovered()) tooltip(def.name, project_details(game, project));
}

}  // namespace

void show_research(HudContext& hud) {
    const Game& game = hud.game;
    const Table<ResearchDef>& tree = game.rules.research;
    const Ref<ResearchDef> in_hand = project_in_hand(game);
    const Ref<ResearchDef> goal = game.world.settlement.research.goal ? game.world.settlement.research.goal : in_hand;
    show_text(
        "Click a goal, and the desks work through what it needs. Green is known. A star marks a fork, which rules out "
        "another.",
        kFaintText, Font::small);
    const std::vector<TilePos> cells = lay_out_tree(tree);
    const std::vector<Ref<ResearchDef>> planned = goal ? path_to(tree, goal) : std::vector<Ref<ResearchDef>>();
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const auto point = [&](Ref<ResearchDef> project, float x, float y) {
        const TilePos cell = cells[project.value];
        return ImVec2(origin.x + scaled(real(cell.x) * (kProjectWidth + kProjectGap) + x),
                      origin.y + scaled(real(cell.y) * kProjectRow + y));
    };
    for (const ResearchDef& def : tree.rows) {
        const Ref<ResearchDef> project = tree.ref(def);
        const bool is_pointed =
            ImGui::IsMouseHoveringRect(point(project, 0, 0), point(project, kProjectWidth, kProjectRow));
        for (const Amount<ResearchDef>& need : def.needs)
            ImGui::GetWindowDrawList()->AddLine(point(need.kind, kProjectWidth, 12), point(project, 0, 12),
                                                packed(is_pointed ? kAccent : kFaintText.faded(0.45F)),
                                                scaled(is_pointed ? 2.5F : 1));
    }
    for (const ResearchDef& def : tree.rows) {
        ImGui::SetCursorScreenPos(point(tree.ref(def), 0, 0));
        show_project(hud, tree.ref(def), std::ranges::count(planned, tree.ref(def)) > 0);
    }
}

}  // namespace gabion::render
