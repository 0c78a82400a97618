#include "render/ui/hud/dialogs.hpp"

#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "render/world/overlay.hpp"
#include "sim/commands/commands.hpp"
#include "sim/commands/squad.hpp"
#include "sim/describe/story.hpp"
#include "sim/describe/wounds.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/nights.hpp"
#include "sim/scenario/victory.hpp"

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
    show_text(hud.game.world.scenario.briefing);
    ImGui::Separator();
    show_text(
        "Drag to select. Right click to move, attack or do a job now; with Shift to queue the order, with Ctrl to fire "
        "at a spot. "
        "Right drag forms a line, or with nobody selected turns the view. The wheel zooms.",
        kFaintText, Font::small);
    if (button("Back to the game", -1)) hud.panels.menu_open = false;
    ImGui::SetNextItemWidth(scaled(279));
    const bool entered = text_field("##save", save_name, 80, "A name for the save");
    ImGui::SameLine();
    if (button("Save", -1) || entered) {
        requests.save_as = save_name;
    }
    tooltip("Save", "It replaces a save of the same name. With no name it takes the date and time.");
    if (!hud.frame.net && button("Load", -1)) hud.panels.modal = Modal::saves;
    if (button("Settings and keys", -1)) hud.panels.modal = Modal::settings;
    if (button("Manual", -1)) hud.panels.modal = Modal::manual;
    if (!hud.frame.watches && commands::check(hud.game, hud.frame.side, order::Concede{})) {
        // It takes a second click, on a button in the same place.
        if (button(hud.panels.is_conceding ? "Yes, give up the game" : "Concede", -1) &&
            std::exchange(hud.panels.is_conceding, true)) {
            hud.requests.issue(hud.frame, order::Concede{});
            hud.panels.menu_open = false;
        }
    }
    if (button("Leave", -1)) requests.leave = true;
    tooltip("Leave", hud.frame.net ? "The others play on, and Rejoin gives you your seat back."
                                   : "The game is kept, and Continue takes it up again.");
}

/// The best is kept for each scenario and difficulty.
void show_final_score(HudContext& hud) {
    const GameSource& source = hud.game.world.scenario.source;
    if (hud.game.world.scenario.victory != Victory::beacon || hud.frame.watches) return;
    const auto score =
        static_cast<std::int32_t>(std::min<std::int64_t>(scenario::score_of(hud.game, hud.frame.side), INT32_MAX));
    if (source.scenario.empty()) return show_text(fmt::format("Score {}.", score), kAccent);
    const std::string difficulty = source.difficulty ? hud.game.rules[source.difficulty].id : "normal";
    std::int32_t& best = hud.settings.best_scores[source.scenario + ' ' + difficulty];
    best = std::max(best, score);
    show_text(score == best ? fmt::format("Score {}, your best. Seed {}.", score, hud.game.world.seed)
                            : fmt::format("Score {}. Your best is {}. Seed {}.", score, best, hud.game.world.seed),
              kAccent);
}

void show_fallen(const Game& game, const Colony& colony) {
    if (colony.roll.empty()) return;
    ImGui::Separator();
    show_text("The roll of the fallen", kAccent);
    for (const Epitaph& fallen : colony.roll) {
        const std::string when =
            fallen.night > 0 ? fmt::format("Night {}", fallen.night) : "After " + duration_text(fallen.fell);
        show_text(
            fmt::format("{}: {}.", when, describe::death(game.rules, {{}, fallen.kind, fallen.name, {}}, fallen.cause)),
            kText, Font::small);
    }
    ImGui::Separator();
}

std::string_view ending_title(Outcome outcome) {
    switch (outcome) {
        case Outcome::won: return "Victory";
        case Outcome::lost: return "Defeat";
        case Outcome::drawn: return "A draw";
        case Outcome::running: break;
    }
    return "The game has stopped";
}

/// True once the player has asked to look at the field.
bool show_end(HudContext& hud, const Colony& colony) {
    const World& world = hud.game.world;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(460)});
    const Panel panel("end", {0.5F, 0.46F}, {380, 0});
    show_text(ending_title(colony.outcome), kAccent, Font::heading);
    show_text(colony.outcome == Outcome::running ? capitalised(hud.frame.stoppage) + '.'
                                                 : std::string(describe::ending(hud.game, hud.frame.side)));
    std::int32_t theirs = -colony.fallen;
    for (const Colony& each : world.colonies) theirs += each.fallen;
    show_text(fmt::format("After {}, {} of ours and {} of theirs are dead.", duration_text(world.tick), colony.fallen,
                          theirs),
              kFaintText);
    show_final_score(hud);
    show_fallen(hud.game, colony);
    const bool may_play_on =
        !hud.frame.watches && hud.frame.stoppage.empty() && commands::check(hud.game, hud.frame.side, order::PlayOn{});
    if (may_play_on && button("Play on without end", -1, true)) hud.requests.issue(hud.frame, order::PlayOn{});
    // Looking away would lose the offer to play on.
    const bool dismissed = !may_play_on && button("Look at the field", -1);
    if (colony.outcome == Outcome::lost && !hud.frame.net && !hud.frame.replay && button("Load the latest save", -1))
        hud.requests.queued().load_latest = true;
    if (!hud.frame.net && !hud.frame.replay && !world.scenario.source.scenario.empty() &&
        button("The same seed again", -1))
        hud.requests.queued().restart = true;
    if (button("Main menu", -1)) hud.requests.queued().leave = true;
    return dismissed;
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
    if (scenario::is_shattered(hud.game, hud.frame.side) && button("Concede the game", 170))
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

void show_update_offer(HudContext& hud) {
    const Panel panel("update", {0.5F, 0}, {480, 0}, {0, kDialogTop});
    show_text("This game was saved with other tables than those of the mods now enabled.");
    hud.requests.queued().reload_tables |= button("Update it to them", 180, true);
    ImGui::SameLine();
    hud.requests.queued().keep_tables = button("Play it as it was saved", 180);
}

/// Asks the host about the first spectator who has not been answered. False if there is none.
bool show_waiting_spectator(HudContext& hud, std::set<Key>& left_watching) {
    const Frame& frame = hud.frame;
    const Player* waiting = frame.match.first([&](const Player& each) {
        return each.role == Role::spectator && each.presence == Presence::present && !left_watching.contains(each.key);
    });
    if (waiting == nullptr || frame.seat != frame.match.host) return false;
    const Panel panel("waiting", {0.5F, 0}, {480, 0}, {0, kDialogTop});
    show_text(waiting->name + " has come, and is watching.", kAccent);
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (!hud.game.world.colony(side).present) continue;
        if (button(side == frame.side ? std::string("Seat with me") : fmt::format("Seat on side {}", side.value)))
            hud.requests.request(frame, match_request::GiveSeat{waiting->seat, side});
        ImGui::SameLine();
    }
    if (button("Let them watch")) left_watching.insert(waiting->key);
    return true;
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
    players_.follow(chat);
    if (frame.game.world.colony(frame.side).outcome == Outcome::running && frame.stoppage.empty())
        end_dismissed_ = false;
}

void Dialogs::show_modal(HudContext& hud) {
    const Panel panel("modal", {0.5F, 0}, {740, 470}, {kCentreShift, kDialogTop});
    const Modal modal = hud.panels.modal;
    show_text(modal == Modal::manual ? "Manual" : (modal == Modal::saves ? "Load" : "Settings"), kAccent,
              Font::heading);
    ImGui::SameLine(scaled(670));
    if (button("Close", 60)) hud.panels.modal = Modal::none;
    if (modal == Modal::manual) {
        manual_.show(hud.icons, hud.game.rules);
    } else if (modal == Modal::settings) {
        pages_.settings.show(hud.settings);
    } else if (const auto choice = pages_.files.show(StoredKind::saves, false)) {
        hud.requests.queued().load = choice->source;
    }
}

void Dialogs::show_notices(HudContext& hud) {
    const Frame& frame = hud.frame;
    const Colony& colony = hud.game.world.colony(frame.side);
    const Player* pauser = frame.net ? frame.match.find(frame.match.paused_by) : nullptr;
    if (frame.offers_update) return show_update_offer(hud);
    if (show_waiting_spectator(hud, left_watching_)) return;
    if (hud.shown_overlay() != MapOverlay::none) return show_legend(hud);
    if (!colony.offers.empty() && !frame.watches && !end_dismissed_) return show_offers(hud, colony);
    if (commands::is_mustering(hud.game) && !frame.watches) return show_muster_prompt(hud);
    if (tutorial_.show(hud)) return;
    if (hud.panels.cut_away != kDepth)
        show_banner(fmt::format("Cut away above {}. {} puts it back.", length_text(height_of(hud.panels.cut_away)),
                                hud.settings.key_name(Action::back)));
    else if (frame.match.paused)
        show_banner(pauser != nullptr ? "Paused by " + pauser->name : "Paused");
}

void Dialogs::show(HudContext& hud) {
    const Frame& frame = hud.frame;
    const Colony& colony = hud.game.world.colony(frame.side);
    if (hud.panels.modal != Modal::none) return show_modal(hud);
    hud.panels.is_conceding = hud.panels.is_conceding && hud.panels.menu_open;
    if (hud.panels.menu_open) return show_game_menu(hud, save_name_);
    if (show_connection_status(hud)) return;
    if ((colony.outcome != Outcome::running || !frame.stoppage.empty()) && !end_dismissed_)
        end_dismissed_ = show_end(hud, colony);
    else if (frame.net && (hud.panels.players_open || !frame.match.started))
        return players_.show(hud);
    else if (hud.panels.book_page)
        show_colony_book(hud);
    else
        show_notices(hud);
    players_.show_chat_line(hud);
}

}  // namespace gabion::render
