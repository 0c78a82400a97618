#include "render/ui/hud/dialogs.hpp"

#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "render/world/overlay.hpp"
#include "sim/commands/commands.hpp"
#include "sim/commands/layouts.hpp"
#include "sim/commands/squad.hpp"
#include "sim/describe/roster.hpp"
#include "sim/describe/wounds.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/nights.hpp"

namespace gabion::render {
namespace {

void show_banner(std::string_view text) {
    const Panel panel("banner", {0.5F, 0}, {unscaled(text_width(text, Font::text)) + 20, 0}, {0, kDialogTop},
                      ImGuiWindowFlags_NoInputs);
    show_text(text, kAccent);
}

void show_game_menu(HudContext& hud, std::string& save_name) {
    const Panel panel("menu", {0.5F, 0.42F}, {380, 0});
    Requests& requests = hud.requests.queued();
    show_text(hud.game.world.scenario.name, kAccent, Font::heading);
    if (hud.game.world.script.objectives.empty()) show_text(shortened(hud.game.world.scenario.briefing, 400));
    ImGui::Separator();
    show_text(
        "Drag to select. Right click to move, attack or do a job now; with Shift to queue the order, with Ctrl to fire "
        "at a spot. "
        "Right drag forms a line, or with nobody selected turns the view. The wheel zooms.",
        kFaintText, Font::small);
    if (button(hud.frame.replay ? "Back to the replay" : "Back to the game", -1)) hud.panels.menu_open = false;
    if (hud.panels.hides_result && button("Back to the result", -1, true))
        hud.panels.hides_result = hud.panels.menu_open = false;
    ImGui::SetNextItemWidth(scaled(279));
    const bool entered = text_field("##save", save_name, 80, "A name for the save");
    ImGui::SameLine();
    if (button("Save", -1) || entered) {
        requests.save_as = save_name;
    }
    tooltip("Save", "It replaces a save of the same name. With no name it takes the date and time.");
    if (!hud.frame.net && button("Load", -1)) hud.panels.modal = Modal::saves;
    if (button("Briefing and dialogue", -1)) hud.panels.modal = Modal::briefing;
    if (button("Settings and keys", -1)) hud.panels.modal = Modal::settings;
    if (button("Manual", -1)) hud.panels.modal = Modal::manual;
    if (!hud.frame.watches && commands::check(hud.game, hud.frame.side, order::Concede{})) {
        // It takes a second click, on a button in the same place.
        const bool is_vote = hud.frame.match.votes_for(Proposal::surrender, hud.frame.side).second > 1;
        const std::string_view sure = is_vote ? "Yes, vote to give up" : "Yes, give up the game";
        if (button(hud.panels.is_conceding ? sure : "Surrender", -1) && std::exchange(hud.panels.is_conceding, true)) {
            hud.requests.propose(hud.frame, Proposal::surrender);
            hud.panels.menu_open = false;
        }
    }
    if (hud.frame.net && hud.frame.stoppage.empty() && hud.game.world.over()) show_way_to_lobby(hud);
    if (button(hud.frame.way_out("Leave"), -1)) requests.leave = true;
    const bool has_ended_alone = !hud.frame.net && hud.game.world.over();
    if (hud.frame.replay || hud.frame.returns_to_editor || has_ended_alone) return;
    tooltip("Leave", hud.frame.net ? "The others play on, and Rejoin gives you your seat back."
                                   : "The game is kept, and Continue takes it up again.");
}

void show_offers(HudContext& hud, const Colony& colony) {
    const Rules& rules = hud.game.rules;
    const Panel panel("offers", {0.5F, 0}, {480, 0}, {0, kDialogTop});
    show_text(fmt::format("Dawn after night {}", hud.game.world.scenario.dawns), kAccent);
    for (const std::string& line : describe::dawn_report(hud.game, hud.frame.side)) show_text(line, kText, Font::small);
    ImGui::Separator();
    show_text(hud.frame.match.paused ? "Paused. The morning cart has room for one of these."
                                     : "The morning cart has room for one of these.",
              kAccent);
    for (const Ref<OfferDef> ref : colony.offers) {
        const OfferDef& offer = rules[ref];
        if (button(offer.name, 170)) hud.requests.issue(hud.frame, order::Choose{ref});
        ImGui::SameLine();
        const std::string goods = amounts_text(rules, offer.goods);
        show_text(fmt::format("{}{}{}{}", offer.recruits.empty() ? "" : "Joins the colony. ", capitalised(goods),
                              goods.empty() ? "" : ". ", offer.description),
                  kFaintText, Font::small);
        if (offer.costs.empty() && offer.provokes.empty()) continue;
        ImGui::SetCursorPosX(scaled(184));
        show_text(
            fmt::format("{}{}", offer.costs.empty() ? "" : fmt::format("Costs {}. ", amounts_text(rules, offer.costs)),
                        offer.provokes.empty()
                            ? ""
                            : fmt::format("The next attack gains {}.", amounts_text(rules, offer.provokes))),
            kDanger, Font::small);
    }
    if (scenario::is_shattered(hud.game, hud.frame.side) && button("Surrender", 170))
        hud.panels.menu_open = hud.panels.is_conceding = true;
}

/// While the squad may still be picked.
void show_muster_prompt(HudContext& hud) {
    const Panel panel("muster", {0.5F, 0}, {}, {0, kDialogTop});
    const Tick left = hud.game.tuning().muster_time - hud.game.world.clock();
    if (button("Pick and name the squad", 0, true)) hud.panels.book_page = BookPage::squad;
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted((hud.frame.match.paused ? "Paused" : duration_text(left) + " left").c_str());
}

void show_settling_prompt(HudContext& hud) {
    const Panel panel("settling", {0.5F, 0}, {}, {0, kDialogTop});
    const Tick left = hud.game.tuning().muster_time - hud.game.world.clock();
    if (button("Pitch the camp elsewhere", 0, hud.controls.tool().kind == Tool::Kind::settle))
        hud.controls.set_tool(Tool::Kind::settle);
    tooltip("Choose your ground",
            "Look round the map first. High ground stays dry and sees far; the river's bank waters crops, and floods.");
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted((hud.frame.match.paused ? "Paused. " : duration_text(left) + " left. ").c_str());
    ImGui::SameLine();
    show_temperaments(hud);
}

void show_update_offer(HudContext& hud) {
    const Panel panel("update", {0.5F, 0}, {480, 0}, {0, kDialogTop});
    show_text(fmt::format("This game was saved with {}. The mods now enabled give other tables.",
                          describe_mods(hud.game.rules.mods())));
    hud.requests.queued().reload_tables |= button("Update it to them", 180, true);
    ImGui::SameLine();
    hud.requests.queued().keep_tables = button("Play it as it was saved", 180);
}

/// Asks the host about the first spectator who has not been answered. False if there is none.
bool show_waiting_spectator(HudContext& hud, std::set<Key>& left_watching) {
    const Frame& frame = hud.frame;
    const Player* waiting = frame.match.first([&](const Player& each) {
        return each.role == Role::spectator && each.presence == Presence::present &&
               !left_watching.contains(each.key) && !frame.match.is_run_by(each.seat);
    });
    if (waiting == nullptr || !frame.match.is_run_by(frame.seat)) return false;
    const Panel panel("waiting", {0.5F, 0}, {480, 0}, {0, kDialogTop});
    show_text(waiting->name + " has come, and is watching.", kAccent);
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (!hud.game.world.colony(side).present) continue;
        if (button(side == frame.side ? std::string("Seat with me")
                                      : fmt::format("Seat on {}", describe::colour_of(side))))
            hud.requests.request(frame, match_request::GiveSeat{waiting->seat, side});
        ImGui::SameLine();
    }
    if (button("Let them watch")) left_watching.insert(waiting->key);
    return true;
}

/// False if nobody of this side has voted to surrender.
bool show_surrender_vote(HudContext& hud) {
    const Frame& frame = hud.frame;
    const Player* proposer = frame.match.first([&](const Player& each) {
        return each.is_playing() && each.side == frame.side && each.is_for(Proposal::surrender);
    });
    if (proposer == nullptr || frame.watches) return false;
    const Panel panel("surrender", {0.5F, 0}, {420, 0}, {0, kDialogTop});
    const auto [votes, needed] = frame.match.votes_for(Proposal::surrender, frame.side);
    show_text(fmt::format("{} votes to surrender: {} of the {} needed.", proposer->name, votes, needed), kAccent);
    if (button(frame.match.find(frame.seat)->is_for(Proposal::surrender) ? "Fight on after all" : "Agree, and give up"))
        hud.requests.propose(frame, Proposal::surrender);
    return true;
}

std::string pause_text(const HudContext& hud) {
    const Player* pauser = hud.frame.net ? hud.frame.match.find(hud.frame.match.paused_by) : nullptr;
    if (pauser == nullptr) return "Paused";
    const std::string_view format = pauser->presence == Presence::present
                                        ? "Paused by {name}. {key} plays on."
                                        : "Paused, since {name} has dropped. Wait, or {key} plays on.";
    return fmt::format(fmt::runtime(format), fmt::arg("name", pauser->name),
                       fmt::arg("key", hud.settings.key_name(Action::pause)));
}

void show_legend(HudContext& hud) {
    const Panel panel("legend", {0.5F, 0}, {576, 0}, {0, kDialogTop});
    for (std::size_t each = 0; each < kNamesOf<MapOverlay>.size(); ++each) {
        const auto overlay = static_cast<MapOverlay>(each);
        if (each > 0) ImGui::SameLine();
        if (button(capitalised(with_spaces(name_of(overlay))), 0, overlay == hud.shown_overlay()))
            hud.panels.overlay = overlay;
    }
    show_text(legend_of(hud.shown_overlay()), kAccent, Font::small);
    if (hud.shown_overlay() == MapOverlay::section) show_section(hud);
}

}  // namespace

void Dialogs::follow(const Frame& frame, std::span<const ChatMessage> chat) {
    chat_.follow(frame, chat);
    // Whoever chose to watch in the lobby is not asked about.
    for (const Player& player : frame.is_in_lobby() ? frame.match.roster : std::span<const Player>()) {
        if (player.role == Role::spectator) left_watching_.insert(player.key);
    }
}

void Dialogs::show_modal(HudContext& hud) {
    const Panel panel("modal", {0.5F, 0}, {740, 470}, {kCentreShift, kDialogTop});
    const Modal modal = hud.panels.modal;
    const std::array<std::string_view, 5> titles{"", "Settings", "Manual", "Load", hud.game.world.scenario.name};
    show_text_line(titles[static_cast<std::size_t>(modal)], 650, kAccent, Font::heading);
    ImGui::SameLine(scaled(670));
    if (button("Close", 60)) hud.panels.modal = Modal::none;
    if (modal == Modal::manual) {
        manual_.show(hud.icons, hud.game.rules);
    } else if (modal == Modal::briefing) {
        briefing_.show(hud);
    } else if (modal == Modal::settings) {
        pages_.settings.show(hud.settings);
    } else if (const auto choice = pages_.files.show(StoredKind::saves, false)) {
        hud.requests.queued().load = choice->source;
    }
}

void Dialogs::show_notices(HudContext& hud) {
    const Frame& frame = hud.frame;
    const Colony& colony = hud.game.world.colony(frame.side);
    if (const std::uint32_t turns = frame.match.countdown_turns(); turns > 0)
        return show_banner(fmt::format("Starting in {}", (turns - 1) / kSecond.value + 1));
    if (frame.offers_update) return show_update_offer(hud);
    if (show_waiting_spectator(hud, left_watching_)) return;
    if (hud.shown_overlay() != MapOverlay::none) return show_legend(hud);
    if (!colony.offers.empty() && !frame.watches && !hud.panels.hides_result) return show_offers(hud, colony);
    // A note would lie over ground that the player is laying out.
    const bool has_note = hud.panels.has_briefing_note && hud.controls.tool().kind == Tool::Kind::select &&
                          hud.panels.cutaway == Cutaway{};
    if (commands::is_mustering(hud.game) && !frame.watches) {
        if (has_note) show_briefing_note(hud, kDialogTop + 42);
        return show_muster_prompt(hud);
    }
    if (commands::can_still_settle(hud.game) && !frame.watches && hud.game.world.script.questions.empty())
        return show_settling_prompt(hud);
    if (show_surrender_vote(hud)) return;
    // No hint may hide why a shared game has stopped.
    if (frame.net && frame.match.paused) return show_banner(pause_text(hud));
    const std::optional<float> lesson_bottom = tutorial_.show_lesson(hud);
    const bool has_tall_roster = hud.game.caches.headcount[frame.side.value] > 6;
    if (dialogue_.show(hud, lesson_bottom.value_or(has_tall_roster ? kDialogTop : kBelowRoster)) || lesson_bottom)
        return;
    if (has_note) show_briefing_note(hud, kDialogTop + (frame.match.paused ? 42 : 0));
    if (!has_note && tutorial_.show_hint(hud)) return;
    if (hud.panels.cutaway.storey == Storey::under)
        show_banner(fmt::format("{}The under level. {} goes back up.", frame.match.paused ? "Paused. " : "",
                                hud.settings.key_name(Action::under)));
    else if (hud.panels.cutaway.level != kDepth)
        show_banner(fmt::format("Cut away above {}. {} puts it back.", length_text(height_of(hud.panels.cutaway.level)),
                                hud.settings.key_name(Action::back)));
    else if (frame.match.paused)
        show_banner(pause_text(hud));
}

void Dialogs::show(HudContext& hud) {
    const Frame& frame = hud.frame;
    const Colony& colony = hud.game.world.colony(frame.side);
    // A player who is out early is told again when the game is over for all.
    if (!std::exchange(was_over_, frame.game.world.over()) && was_over_) hud.panels.hides_result = false;
    if (colony.outcome == Outcome::running && frame.stoppage.empty()) hud.panels.hides_result = false;
    show_art_download(hud);
    if (hud.panels.modal != Modal::none) return show_modal(hud);
    hud.panels.is_conceding = hud.panels.is_conceding && hud.panels.menu_open;
    if (hud.panels.menu_open) return show_game_menu(hud, save_name_);
    if (show_connection_status(hud)) return;
    const bool has_ended = frame.watches ? hud.game.world.over() : colony.outcome != Outcome::running;
    if (frame.is_in_lobby() && frame.stoppage.empty()) return lobby_.show(hud, players_, chat_);
    if ((has_ended || !frame.stoppage.empty()) && !hud.panels.hides_result &&
        hud.panels.book_page != BookPage::chronicle)
        hud.panels.hides_result = show_end(hud);
    else if (frame.net && hud.panels.players_open)
        return players_.show(hud, chat_);
    else if (hud.panels.book_page)
        show_colony_book(hud);
    else
        show_notices(hud);
    chat_.show_line(hud);
}

}  // namespace gabion::render
