#include "render/ui/dialogs.hpp"

#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"

namespace gabion::render {
namespace {

void show_banner(std::string_view text) {
    const Panel panel("banner", {0.5F, 0}, {text_width(text, Face::text) / scaled(100) * 100 + 20, 0}, {0, 112},
                      ImGuiWindowFlags_NoInputs);
    say(text, kAccent);
}

void show_game_menu(Desk& desk) {
    const Panel panel("menu", {0.5F, 0.42F}, {380, 0});
    Requests& requests = desk.controls.requests;
    say(desk.game.world.scenario.name, kAccent, Face::heading);
    say(desk.game.world.scenario.briefing);
    ImGui::Separator();
    say("Drag to select. Right click to move or attack; with Shift to queue the order, with Ctrl to fire at a spot. "
        "WASD pans and the wheel zooms.",
        kFaintText, Face::small);
    for (const Player& player : desk.frame.match.roster) {
        if (desk.frame.match.roster.size() > 1 && player.connected)
            say(player.name, blend(tint_of(player.side), kText, 0.5F));
    }
    if (button("Back to the game", -1)) desk.controls.menu_open = false;
    if (button("Save", -1)) requests.save = true;
    if (button("Leave", -1)) requests.leave = true;
    tip("Leave", "The game is kept, and Continue takes it up again.");
}

/// True once the player has asked to look at the field.
bool show_end(Desk& desk, Outcome outcome) {
    constexpr std::array kTitles{"The game has stopped", "Victory", "Defeat", "A draw"};
    constexpr std::array kRemarks{"", "The line held. Somebody put the kettle on.",
                                  "The position is lost. It was a good trench, for all that.",
                                  "Nobody is left to claim it."};
    const World& world = desk.game.world;
    const Panel panel("end", {0.5F, 0.42F}, {380, 0});
    say(kTitles[static_cast<std::size_t>(outcome)], kAccent, Face::heading);
    say(outcome == Outcome::running ? capitalised(desk.frame.stoppage) + '.'
                                    : kRemarks[static_cast<std::size_t>(outcome)]);
    say(cat("After ", duration_text(world.tick), ", ", world.colony(desk.frame.side).fallen, " of ours and ",
            world.colony(kRaiders).fallen, " raiders have fallen."),
        kFaintText);
    const bool dismissed = button("Look at the field", -1);
    if (button("Main menu", -1)) desk.controls.requests.leave = true;
    return dismissed;
}

}  // namespace

void Dialogs::show(Desk& desk) {
    const Outcome outcome = desk.game.world.colony(desk.frame.side).outcome;
    if (desk.controls.menu_open)
        show_game_menu(desk);
    else if ((outcome != Outcome::running || !desk.frame.stoppage.empty()) && !end_dismissed_)
        end_dismissed_ = show_end(desk, outcome);
    else if (desk.frame.match.paused)
        show_banner("Paused");
}

}  // namespace gabion::render
