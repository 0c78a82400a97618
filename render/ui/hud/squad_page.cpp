// The page of the colony's book on which the squad is picked and named.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/theme.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/commands/squad.hpp"
#include "sim/people/character.hpp"

namespace gabion::render {
namespace {

constexpr float kNameFieldWidth = 130;

void show_name(HudContext& hud, const Unit& unit) {
    PanelState& panels = hud.panels;
    if (panels.renamed != unit.id) {
        const bool is_clicked = button(people::name_of(hud.game, unit), kNameFieldWidth);
        tooltip("Rename", "Click, type, and press Enter.");
        if (!is_clicked || !unit.name) return;
        panels.renamed = unit.id;
        panels.new_name.clear();
        return;
    }
    ImGui::SetNextItemWidth(scaled(kNameFieldWidth));
    if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
    const bool is_entered = text_field("##name", panels.new_name, kLongestGivenName, "A name");
    if (!is_entered && !ImGui::IsItemDeactivated()) return;
    if (!panels.new_name.empty()) hud.requests.issue(hud.frame, order::Rename{unit.id, panels.new_name});
    panels.renamed = {};
}

std::string summary_of(const Rules& rules, const UnitDef& def) {
    std::string skills;
    for (std::size_t skill = 0; skill < kSkillCount; ++skill) {
        if (def.levels[skill] != people::kUsualLevel)
            skills += fmt::format("{} {}. ", capitalised(kNamesOf<Skill>[skill]), def.levels[skill]);
    }
    return fmt::format("{}Carries {}.", skills, amounts_text(rules, def.arms));
}

void show_person_line(const Rules& rules, const Unit& unit) {
    std::string line;
    for (const Ref<TraitDef> trait : unit.character.traits) line += rules[trait].name + ". ";
    std::string skills;
    for (std::size_t skill = 0; skill < kSkillCount; ++skill)
        skills += fmt::format("{}{} {}", skill == 0 ? "" : ", ", kNamesOf<Skill>[skill],
                              people::level_of(unit, static_cast<Skill>(skill)));
    ImGui::SetCursorPosX(scaled(kNameFieldWidth + 16));
    show_text(line + capitalised(skills), kFaintText, Font::small);
}

}  // namespace

void show_squad(HudContext& hud) {
    const Rules& rules = hud.game.rules;
    const bool may_pick = commands::is_mustering(hud.game);
    show_text(may_pick ? "Click a name to change it, and choose each man's trade. Specialists are few."
                       : "Click a name to change it.",
              kFaintText, Font::small);
    for (const Unit& unit : hud.game.world.units) {
        if (unit.side != hud.frame.side) continue;
        show_name(hud, unit);
        for (const auto& [kind, most] :
             may_pick ? hud.game.world.scenario.muster : std::vector<Amount<UnitDef>>{{unit.kind, 1}}) {
            ImGui::SameLine();
            if (button(rules[kind].name, 0, kind == unit.kind) && kind != unit.kind)
                hud.requests.issue(hud.frame, order::Enlist{unit.id, kind});
            tooltip(rules[kind].name,
                    summary_of(rules, rules[kind]) + (may_pick ? fmt::format(" At most {}.", most) : ""));
        }
        show_person_line(rules, unit);
    }
}

}  // namespace gabion::render
