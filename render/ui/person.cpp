// One person, in the selection panel.
#include "render/ui/hud.hpp"
#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"
#include "sim/ai/think.hpp"
#include "sim/space/character.hpp"

namespace gabion::render {
namespace {

std::string kit_text(const Rules& rules, const Unit& unit) {
    std::string kit;
    for (const Arm& arm : unit.arms) {
        const WeaponDef& weapon = rules[arm.weapon];
        kit += cat(kit.empty() ? "" : ", ", lowered(weapon.name),
                   weapon.rounds > 0 ? cat(" (", arm.loaded + arm.spare, ')') : "");
    }
    for (const Ref<ItemDef> armour : unit.worn) kit += cat(kit.empty() ? "" : ", ", lowered(rules[armour].name));
    return capitalised(kit);
}

void show_needs(const Desk& desk, const Unit& unit) {
    constexpr float kThird = (kLeftPanelWidth - 26) / 3;
    const Fixed wants_at = desk.game.tuning().wants_at;
    gauge(1 - real(unit.needs.hunger), unit.needs.hunger > wants_at ? kDanger : kAccent, "Fed", kThird);
    tip("Fed", "He eats between jobs, if there is food that he can get to. Starving costs health.");
    ImGui::SameLine();
    gauge(1 - real(unit.needs.tiredness), unit.needs.tiredness > wants_at ? kDanger : kAccent, "Rested", kThird);
    tip("Rested", "He sleeps between jobs: faster in a bed, and faster again in a room or under a roof.");
    ImGui::SameLine();
    gauge(real(space::mood_of(desk.game, unit)), kAccent, "Mood", kThird);
    tip("Mood", "A good mood speeds his work. The commander's makes everybody bolder.");
    std::string causes;
    for (const space::Feeling& feeling : space::feelings_of(desk.game, unit))
        causes += cat(causes.empty() ? "" : ", ", feeling.cause, feeling.change > Fixed{} ? " +" : " ",
                      std::lround(real(feeling.change) * 100));
    say(causes, kFaintText, Face::small);
}

void show_character(const Desk& desk, const Unit& unit) {
    for (const Ref<TraitDef> trait : unit.character.traits) {
        const TraitDef& def = desk.game.rules[trait];
        say(def.name, kAccent, Face::small);
        std::string effects = def.description;
        for (const auto& [what, factor] : {std::pair{"Spread", def.spread},
                                           {"Fear", def.fear},
                                           {"Work speed", def.work},
                                           {"Appetite", def.appetite}}) {
            if (factor != kOne) effects += cat('\n', what, ' ', std::lround(real(factor) * 100), '%');
        }
        tip(def.name, effects);
    }
    std::string skills;
    for (std::size_t skill = 0; skill < kSkillCount; ++skill)
        skills +=
            cat(skill == 0 ? "" : ", ", kNamesOf<Skill>[skill], ' ', space::level_of(unit, static_cast<Skill>(skill)));
    say(capitalised(skills), kFaintText, Face::small);
}

}  // namespace

void show_person(const Desk& desk, const Unit& unit) {
    const Context& game = desk.game;
    const UnitDef& def = game.rules[unit.kind];
    const bool commands = unit.side == desk.frame.side && game.world.colony(unit.side).commander == unit.id;
    say(space::name_of(game, unit) + (commands ? ", commander" : ""), kText, Face::heading);
    say(cat(capitalised(ai::doing(game, unit)), unit.drafted ? " (drafted)" : ""));
    say(cat(game.rules[unit.stance].name, ". ", ai::why_stance(unit)), kFaintText, Face::small);
    gauge(real(share(unit.health, def.health)), kHealthy,
          cat("Health ", unit.health.value, " of ", def.health.value,
              unit.bleeding > 0 ? cat(", losing ", unit.bleeding, " a minute") : ""));
    if (unit.suppression > Fixed{}) gauge(real(unit.suppression), kDanger, unit.pinned ? "Pinned" : "Under fire");
    say(kit_text(game.rules, unit), kText, Face::small);
    if (unit.side != desk.frame.side) return;
    if (def.has_needs) show_needs(desk, unit);
    show_character(desk, unit);
}

}  // namespace gabion::render
