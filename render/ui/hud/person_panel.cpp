// One person, in the selection panel.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/ai/think.hpp"
#include "sim/describe/activity.hpp"
#include "sim/describe/shots.hpp"
#include "sim/describe/wounds.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::render {
namespace {

std::string kit_text(const Rules& rules, const Unit& unit) {
    std::string kit;
    for (const Arm& arm : unit.arms) {
        const WeaponDef& weapon = rules[arm.weapon];
        kit += fmt::format("{}{}{}", kit.empty() ? "" : ", ", lowered(weapon.name),
                           weapon.rounds > 0 ? fmt::format(" ({})", arm.loaded + arm.spare) : "");
    }
    for (const Ref<ItemDef> armour : unit.worn)
        kit += fmt::format("{}{}", kit.empty() ? "" : ", ", lowered(rules[armour].name));
    return capitalised(kit);
}

std::string kit_descriptions(const Rules& rules, const Unit& unit) {
    std::string lines;
    const auto add = [&](const auto& def) {
        if (!def.description.empty())
            lines += fmt::format("{}{}: {}", lines.empty() ? "" : "\n", def.name, def.description);
    };
    for (const Arm& arm : unit.arms) add(rules[arm.weapon]);
    for (const Ref<ItemDef> armour : unit.worn) add(rules[armour]);
    return lines;
}

void show_needs(const HudContext& hud, const Unit& unit) {
    constexpr float kThird = (kLeftPanelWidth - 26) / 3;
    const Fixed wants_at = hud.game.tuning().wants_at;
    progress_bar(1 - real(unit.needs.hunger), unit.needs.hunger > wants_at ? kDanger : kAccent, "Fed", kThird);
    tooltip("Fed", "He eats between jobs, and breaks one off if he must. Starving costs health.");
    ImGui::SameLine();
    progress_bar(1 - real(unit.needs.tiredness), unit.needs.tiredness > wants_at ? kDanger : kAccent, "Rested", kThird);
    tooltip("Rested", "He sleeps between jobs: faster in a bed, and faster again in a room or under a roof.");
    ImGui::SameLine();
    progress_bar(real(people::mood_of(hud.game, unit)), kAccent, "Mood", kThird);
    tooltip("Mood", "A good mood speeds his work. The commander's makes everybody bolder.");
    std::string causes;
    for (const people::Feeling& feeling : people::feelings_of(hud.game, unit))
        causes += fmt::format("{}{}{}{}", causes.empty() ? "" : ", ", describe::feeling_cause(hud.game.rules, feeling),
                              feeling.change > Fixed{} ? " +" : " ", std::lround(real(feeling.change) * 100));
    show_text(causes, kFaintText, Font::small);
}

void show_effects(const Game& game, const Unit& unit) {
    for (const Affliction& affliction : unit.effects) {
        const EffectDef& def = game.rules[affliction.effect];
        const std::string left = affliction.until > 0_ticks
                                     ? fmt::format(", for {}", duration_text(affliction.until - game.world.tick))
                                     : "";
        show_text(def.name + left, def.damage > Health{} ? kDanger : kAccent, Font::small);
        std::string details = def.description;
        for (const auto& [what, factor] :
             {std::pair{"Speed", def.speed}, {"Spread", def.spread}, {"Work speed", def.work}}) {
            if (factor != kOne) details += fmt::format("\n{} {}", what, describe::percent(factor));
        }
        if (def.damage > Health{}) details += fmt::format("\nLoses {} health a minute", def.damage.value);
        if (def.cured_by) details += fmt::format("\nCured by {}", lowered(game.rules[def.cured_by].name));
        tooltip(def.name, details);
    }
}

void show_character(const HudContext& hud, const Unit& unit) {
    for (const Ref<TraitDef> trait : unit.character.traits) {
        const TraitDef& def = hud.game.rules[trait];
        show_text(def.name, kAccent, Font::small);
        std::string effects = def.description;
        for (const auto& [what, factor] : {std::pair{"Spread", def.spread},
                                           {"Fear", def.fear},
                                           {"Work speed", def.work},
                                           {"Appetite", def.appetite}}) {
            if (factor != kOne) effects += fmt::format("\n{} {}%", what, std::lround(real(factor) * 100));
        }
        tooltip(def.name, effects);
    }
    std::string skills;
    for (std::size_t skill = 0; skill < kSkillCount; ++skill)
        skills += fmt::format("{}{} {}", skill == 0 ? "" : ", ", kNamesOf<Skill>[skill],
                              people::level_of(unit, static_cast<Skill>(skill)));
    show_text(capitalised(skills), kFaintText, Font::small);
}

}  // namespace

void show_person(const HudContext& hud, const Unit& unit) {
    const Game& game = hud.game;
    const UnitDef& def = game.rules[unit.kind];
    const bool commands = unit.side == hud.frame.side && game.world.colony(unit.side).commander == unit.id;
    show_text(people::name_of(game, unit) + (commands ? ", commander" : ""), kText, Font::heading);
    tooltip(def.name, def.description);
    // Beasts and visitors are drafted only so that they do no work.
    const bool is_neutral = game.world.lasting_relation(unit.side, hud.frame.side) == Relation::neutral;
    show_text(capitalised(describe::activity(game, unit)) + (unit.drafted && !is_neutral ? " (drafted)" : ""));
    if (!is_neutral)
        show_text(fmt::format("{}. {}", game.rules[unit.stance].name, describe::stance_reason(unit)), kFaintText,
                  Font::small);
    progress_bar(real(share(unit.health, def.health)), kHealthy,
                 fmt::format("Health {} of {}{}", unit.health.value, def.health.value,
                             unit.bleeding > 0 ? fmt::format(", losing {} a minute", unit.bleeding) : ""));
    if (unit.health < def.health && unit.last_wound.harm != Harm::unknown)
        show_text(fmt::format("Last hurt by {}.", describe::cause(game.rules, unit.last_wound)), kFaintText,
                  Font::small);
    if (unit.injury != Injury::light && unit.side == hud.frame.side)
        show_text(unit.injury == Injury::grave ? "A grave wound, which needs medicine."
                                               : "A grave wound, treated. It mends faster in bed.",
                  unit.injury == Injury::grave ? kDanger : kFaintText, Font::small);
    if (unit.suppression > Fixed{})
        progress_bar(real(unit.suppression), kDanger, unit.pinned ? "Pinned" : "Under fire");
    show_effects(game, unit);
    show_text(kit_text(game.rules, unit), kText, Font::small);
    tooltip("Kit", kit_descriptions(game.rules, unit));
    if (unit.side != hud.frame.side) return;
    if (hud.game.has_needs(unit)) show_needs(hud, unit);
    show_life(hud, unit);
    show_character(hud, unit);
}

}  // namespace gabion::render
