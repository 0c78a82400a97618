#include "render/ui/dialogs.hpp"

#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"
#include "render/world/overlay.hpp"
#include "sim/commands/commands.hpp"
#include "sim/scenario/victory.hpp"

namespace gabion::render {
namespace {

void show_banner(std::string_view text) {
    const Panel panel("banner", {0.5F, 0}, {text_width(text, Face::text) / scaled(100) * 100 + 20, 0}, {0, 112},
                      ImGuiWindowFlags_NoInputs);
    say(text, kAccent);
}

void show_game_menu(Desk& desk, std::string& save_name) {
    const Panel panel("menu", {0.5F, 0.42F}, {380, 0});
    Requests& requests = desk.controls.requests;
    say(desk.game.world.scenario.name, kAccent, Face::heading);
    say(desk.game.world.scenario.briefing);
    ImGui::Separator();
    say("Drag to select. Right click to move, attack or do a job now; with Shift to queue the order, with Ctrl to fire "
        "at a spot. "
        "Right drag forms a line, and the wheel zooms.",
        kFaintText, Face::small);
    if (button("Back to the game", -1)) desk.controls.menu_open = false;
    ImGui::SetNextItemWidth(scaled(279));
    const bool entered = text_field("##save", save_name, 80, "A name for the save");
    ImGui::SameLine();
    if (button("Save", -1) || entered) {
        requests.save_as = save_name;
    }
    tip("Save", "It replaces a save of the same name. With no name it takes the date and time.");
    if (button("Settings and keys", -1)) desk.controls.leaf = Controls::Leaf::settings;
    if (button("Manual", -1)) desk.controls.leaf = Controls::Leaf::manual;
    if (button("Leave", -1)) requests.leave = true;
    tip("Leave", desk.frame.company ? "The others play on, and Rejoin gives you your seat back."
                                    : "The game is kept, and Continue takes it up again.");
}

std::string_view remark_on(const Context& game, const Colony& colony) {
    const Victory victory = game.world.scenario.victory;
    if (colony.outcome == Outcome::drawn) return "Honours are even, and nobody is pleased.";
    if (colony.outcome == Outcome::won)
        return victory == Victory::beacon ? "The beacon still burns. Somebody put the kettle on."
                                          : "The field is ours. Somebody put the kettle on.";
    if (victory == Victory::tickets && colony.tickets == 0) return "The tickets have run out.";
    const Structure* beacon = game.world.structures.find(colony.beacon);
    if (victory == Victory::beacon && beacon == nullptr) return "The beacon has been thrown down.";
    if (victory == Victory::beacon && !scenario::is_lit(game, colony))
        return "The beacon has gone out for want of fuel.";
    return "Nobody is left to hold the position. It was a good trench, for all that.";
}

void show_roll(const Context& game, const Colony& colony) {
    if (colony.roll.empty()) return;
    ImGui::Separator();
    say("The roll of the fallen", kAccent);
    for (const Epitaph& fallen : colony.roll) {
        say(cat(fallen.name ? game.rules[fallen.name].name + ", " : "", lowered(game.rules[fallen.kind].name), ", ",
                fallen.night > 0 ? cat("night ", fallen.night) : "after " + duration_text(fallen.fell)),
            kText, Face::small);
    }
    ImGui::Separator();
}

/// True once the player has asked to look at the field.
bool show_end(Desk& desk, const Colony& colony) {
    constexpr std::array kTitles{"The game has stopped", "Victory", "Defeat", "A draw"};
    const World& world = desk.game.world;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(460)});
    const Panel panel("end", {0.5F, 0.46F}, {380, 0});
    say(kTitles[static_cast<std::size_t>(colony.outcome)], kAccent, Face::heading);
    say(colony.outcome == Outcome::running ? capitalised(desk.frame.stoppage) + '.'
                                           : std::string(remark_on(desk.game, colony)));
    std::int32_t theirs = -colony.fallen;
    for (const Colony& each : world.colonies) theirs += each.fallen;
    say(cat("After ", duration_text(world.tick), ", ", colony.fallen, " of ours and ", theirs, " of theirs are dead."),
        kFaintText);
    show_roll(desk.game, colony);
    const bool may_play_on = !desk.frame.watches && desk.frame.stoppage.empty() &&
                             commands::check(desk.game, desk.frame.side, order::PlayOn{});
    if (may_play_on && button("Play on without end", -1, true)) desk.controls.give(desk.frame, order::PlayOn{});
    // Looking away would lose the offer to play on.
    const bool dismissed = !may_play_on && button("Look at the field", -1);
    if (colony.outcome == Outcome::lost && !desk.frame.company && !desk.frame.replay &&
        button("Load the latest save", -1))
        desk.controls.requests.load_latest = true;
    if (button("Main menu", -1)) desk.controls.requests.leave = true;
    return dismissed;
}

void show_offers(Desk& desk, const Colony& colony) {
    const Rules& rules = desk.game.rules;
    const Panel panel("offers", {0.5F, 0}, {480, 0}, {0, 112});
    say(desk.frame.match.paused ? "Paused. The morning cart has room for one of these."
                                : "The morning cart has room for one of these.",
        kAccent);
    for (const Ref<OfferDef> ref : colony.offers) {
        const OfferDef& offer = rules[ref];
        if (button(offer.name, 170)) desk.controls.give(desk.frame, order::Choose{ref});
        ImGui::SameLine();
        const std::string goods = amounts_text(rules, offer.goods);
        say(cat(offer.recruits.empty() ? "" : "Joins the colony. ", capitalised(goods), goods.empty() ? "" : ". ",
                offer.description),
            kFaintText, Face::small);
    }
}

void show_update_offer(Desk& desk) {
    const Panel panel("update", {0.5F, 0}, {480, 0}, {0, 112});
    say("This game was saved with other tables than those of the mods now enabled.");
    desk.controls.requests.reload_tables |= button("Update it to them", 180, true);
    ImGui::SameLine();
    desk.controls.requests.keep_tables = button("Play it as it was saved", 180);
}

/// Asks the host about the first spectator who has not been answered. False if there is none.
bool show_waiting_spectator(Desk& desk, std::set<Key>& left_watching) {
    const Frame& frame = desk.frame;
    const Player* waiting = frame.match.first([&](const Player& each) {
        return each.role == Role::spectator && each.presence == Presence::present && !left_watching.contains(each.key);
    });
    if (waiting == nullptr || frame.seat != frame.match.host) return false;
    const Panel panel("waiting", {0.5F, 0}, {480, 0}, {0, 112});
    say(waiting->name + " has come, and is watching.", kAccent);
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (!desk.game.world.colony(side).present) continue;
        if (button(side == frame.side ? std::string("Seat with me") : cat("Seat on side ", side.value)))
            desk.controls.ask(frame, wish::GiveSeat{waiting->seat, side});
        ImGui::SameLine();
    }
    if (button("Let them watch")) left_watching.insert(waiting->key);
    return true;
}
void show_legend(Desk& desk) {
    const Panel panel("legend", {0.5F, 0}, {576, 0}, {0, 112}, ImGuiWindowFlags_NoInputs);
    say(legend_of(desk.controls.shown_overlay()), kAccent);
    if (desk.controls.shown_overlay() == Overlay::section) show_section(desk);
}

}  // namespace

void Dialogs::follow(const Frame& frame, std::span<const Remark> remarks) {
    company_.follow(remarks);
    if (frame.game.world.colony(frame.side).outcome == Outcome::running && frame.stoppage.empty())
        end_dismissed_ = false;
}

void Dialogs::show_leaf(Desk& desk) {
    const Panel panel("leaf", {0.5F, 0}, {740, 470}, {(kLeftPanelWidth - kRightPanelWidth) / 2, 112});
    const bool is_manual = desk.controls.leaf == Controls::Leaf::manual;
    say(is_manual ? "Manual" : "Settings", kAccent, Face::heading);
    ImGui::SameLine(scaled(670));
    if (button("Close", 60)) desk.controls.leaf = Controls::Leaf::none;
    if (is_manual)
        manual_.show(desk.atlas, desk.game.rules);
    else
        settings_.show(desk.settings);
}

void Dialogs::show_notices(Desk& desk) {
    const Frame& frame = desk.frame;
    const Colony& colony = desk.game.world.colony(frame.side);
    const Player* pauser = frame.company ? frame.match.find(frame.match.paused_by) : nullptr;
    if (frame.offers_update) return show_update_offer(desk);
    if (show_waiting_spectator(desk, left_watching_)) return;
    if (desk.controls.shown_overlay() != Overlay::none) return show_legend(desk);
    if (!colony.offers.empty() && !frame.watches && !end_dismissed_) return show_offers(desk, colony);
    if (!coach_.show(desk) && frame.match.paused)
        show_banner(pauser != nullptr ? "Paused by " + pauser->name : "Paused");
}

void Dialogs::show(Desk& desk) {
    const Frame& frame = desk.frame;
    const Colony& colony = desk.game.world.colony(frame.side);
    if (desk.controls.leaf != Controls::Leaf::none) return show_leaf(desk);
    if (desk.controls.menu_open) return show_game_menu(desk, save_name_);
    if (show_link_trouble(desk)) return;
    if ((colony.outcome != Outcome::running || !frame.stoppage.empty()) && !end_dismissed_)
        end_dismissed_ = show_end(desk, colony);
    else if (frame.company && (desk.controls.company_open || !frame.match.started))
        return company_.show(desk);
    else if (desk.controls.page)
        show_colony_book(desk);
    else
        show_notices(desk);
    company_.show_chat_line(desk);
}

}  // namespace gabion::render
