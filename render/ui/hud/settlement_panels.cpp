// What a settlement adds to the clock and to a person's panel.
#include <fmt/ranges.h>

#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/core/lists.hpp"
#include "sim/describe/chronicle.hpp"
#include "sim/game/research.hpp"
#include "sim/game/seasons.hpp"
#include "sim/people/character.hpp"
#include "sim/people/lives.hpp"

namespace gabion::render {
namespace {

void show_project_in_hand(HudContext& hud) {
    const Game& game = hud.game;
    const Ref<ResearchDef> project = project_in_hand(game);
    const bool has_desk = count_where(game.world.structures, [&](const Structure& piece) {
                              return game.rules[piece.kind].use == Use::study;
                          }) > 0;
    const std::string label =
        has_desk ? (project ? game.rules[project].name : "Choose research") : "Research needs a desk";
    if (button(label, -1)) hud.panels.book_page = BookPage::research;
    if (project) underline_item(real(share(work_done_on(game.world, project), game.rules[project].work)), kAccent);
    tooltip("Research", has_desk ? "Click to choose what is studied." : "Build one, from the Colony page of Build.");
}

void show_ties(const Game& game, const Life& life, people::Tie tie, std::string_view title) {
    std::vector<std::string> names;
    for (const Bond& bond : life.bonds) {
        const Unit* other = game.world.units.find(bond.other);
        if (other != nullptr && people::tie_of(game, bond) == tie) names.push_back(people::name_of(game, *other));
    }
    if (!names.empty()) show_text(fmt::format("{}: {}", title, fmt::join(names, ", ")), kText, Font::small);
}

}  // namespace

void show_settlement_news(HudContext& hud) {
    const Settlement& settlement = hud.game.world.settlement;
    if (const SeasonDef* season = season_now(hud.game)) {
        show_text(describe::date_at(hud.game, hud.game.world.tick), kAccent);
        tooltip(fmt::format("{}, {} days", season->name, season->days), season->description);
    }
    if (hud.frame.side != kFirstSide) return;
    if (settlement.has_research) show_project_in_hand(hud);
    if (hud.panels.book_page && !hud.game.world.script.questions.empty() && button("A choice is waiting", -1, true))
        hud.panels.book_page.reset();
    if (settlement.caravan.has_arrived && button("Trade with the caravan", -1, true))
        hud.panels.book_page = BookPage::neighbours;
}

void show_life(const HudContext& hud, const Unit& unit) {
    const Game& game = hud.game;
    const Life* life = people::life_of(game, unit);
    if (life == nullptr) return;
    if (life->chill > Fixed{}) {
        progress_bar(real(life->chill), life->chill >= game.tuning().chilled_at ? kDanger : kBlueprint, "Cold");
        tooltip("Cold",
                "A coat slows it. A stove in a room, a dugout or a fire warms him. When it is full he begins to die.");
    }
    if (life->strain > Fixed{}) {
        progress_bar(real(life->strain), kDanger, "Close to breaking");
        tooltip("Strain", "It builds while his mood is very low. When it is full he breaks down.");
    }
    if (life->past) {
        const PastDef& past = game.rules[life->past];
        show_text(fmt::format("{}. Likes: {}. Hates: {}.", past.name, name_of(past.likes), name_of(past.dislikes)),
                  kAccent, Font::small);
        if (ImGui::IsItemHovered())
            tooltip(past.name, fmt::format("{}\n{}", past.description, fmt::join(describe::deeds(game, *life), "\n")));
    }
    show_ties(game, *life, people::Tie::friendship, "Friends");
    show_ties(game, *life, people::Tie::rivalry, "Rivals");
}

}  // namespace gabion::render
