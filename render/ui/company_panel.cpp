#include "render/ui/company_panel.hpp"

#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"
#include "sim/commands/wishes.hpp"

namespace gabion::render {
namespace {

std::string standing_of(const Match& match, const Player& player) {
    if (player.role == Role::bot) return "bot";
    if (player.presence != Presence::present) return player.presence == Presence::away ? "away" : "arriving";
    if (player.seat == match.host) return "host";
    if (player.role == Role::spectator) return "watching";
    if (!match.started) return player.ready ? "ready" : "not ready";
    if (match.is_contest()) return cat(player.pauses, " pauses");
    return player.speed > 0 ? cat("speed ", player.speed) : "playing";
}

void show_seats_to_give(Desk& desk, const Player& spectator) {
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (!desk.game.world.colony(side).present) continue;
        ImGui::SameLine(scaled(196 + 30 * real(side.value)));
        if (tile_button(desk.atlas, {.sprite = cat("mark_", side.value), .tint = tint_of(side)}, {27, 22}))
            desk.controls.ask(desk.frame, wish::GiveSeat{spectator.seat, side});
        tip(cat("Seat ", spectator.name, " on side ", side.value), "They play from now on.");
    }
}
void show_sides(Desk& desk, const Player& player) {
    const Frame& frame = desk.frame;
    if (player.role == Role::spectator && frame.seat == frame.match.host) return show_seats_to_give(desk, player);
    const bool may_move = !frame.match.started && (player.seat == frame.seat || frame.seat == frame.match.host);
    for (Side side = kFirstSide; player.holds_side() && side <= kLastSide; ++side.value) {
        if (!desk.game.world.colony(side).present || (!may_move && side != player.side)) continue;
        ImGui::SameLine(scaled(196 + 30 * real(side.value)));
        if (tile_button(desk.atlas,
                        {.sprite = cat("mark_", side.value), .lit = side == player.side, .tint = tint_of(side)},
                        {27, 22}) &&
            may_move)
            desk.controls.ask(frame, wish::TakeSide{player.seat, side});
        tip(cat("Side ", side.value), "Players on one side share its colony.");
    }
}

/// `handed` is the vacant seat that the host is handing out, if any.
void show_seat(Desk& desk, const Player& player, std::optional<Seat>& handed) {
    const Match& match = desk.frame.match;
    const std::span<const std::uint16_t> latencies = desk.frame.company->latencies;
    const bool is_away = player.presence == Presence::away;
    ImGui::AlignTextToFramePadding();
    say_cut(player.name + (player.seat == desk.frame.seat ? " (you)" : ""), 210,
            is_away ? kFaintText : tint_of(player.seat));
    show_sides(desk, player);
    ImGui::SameLine(scaled(354));
    say(standing_of(match, player), player.ready || match.started ? kText : kFaintText);
    if (player.is_person() && !is_away && player.seat != match.host && player.seat.value < latencies.size()) {
        ImGui::SameLine(scaled(430));
        say(cat(latencies[player.seat.value], " ms"), kFaintText);
        tip("Latency", "The round trip to the host.");
    }
    if (desk.frame.seat != match.host) return;
    if (handed && player.is_person() && player.presence == Presence::present) {
        ImGui::SameLine(scaled(490));
        if (button("Give it to this player", 150, true))
            desk.controls.ask(desk.frame, wish::HandOut{*std::exchange(handed, std::nullopt), player.seat});
    } else if (player.seat != match.host) {
        ImGui::SameLine(scaled(490));
        if (button(is_away || player.role == Role::bot ? "Remove" : "Kick", 68))
            desk.controls.ask(desk.frame, wish::Kick{player.seat});
        if (!is_away) return;
        ImGui::SameLine();
        if (button("Hand out", 77, handed == player.seat))
            handed = handed == player.seat ? std::nullopt : std::optional(player.seat);
        tip("Hand out", "Give this seat's side and colonists to a player who is here.");
    }
}

void show_invitation(Desk& desk) {
    const Company& company = *desk.frame.company;
    ImGui::AlignTextToFramePadding();
    say("Friends join", kFaintText);
    for (const std::string& address : company.invitations.first(std::min<std::size_t>(2, company.invitations.size()))) {
        ImGui::SameLine();
        if (button(address)) ImGui::SetClipboardText(address.c_str());
        tip("Click to copy", "Friends on your own network also find the game under Join a friend.");
    }
    ImGui::SameLine();
    if (button("Open the port")) desk.controls.requests.map_port = true;
    tip("Open the port", "Asks your router, by UPnP, to let friends in from the internet until the game closes.");
    say(company.router, kAccent, Face::small);
}

void show_lobby_buttons(Desk& desk) {
    const Frame& frame = desk.frame;
    const Player* own = frame.match.find(frame.seat);
    if (frame.match.started) {
        if (button("Close", 100)) desk.controls.company_open = false;
    } else if (frame.seat == frame.match.host) {
        if (button("Start", 150, true)) desk.controls.ask(frame, wish::Start{});
    } else if (own != nullptr && !frame.watches) {
        if (button(own->ready ? "Not ready after all" : "Ready", 150, !own->ready))
            desk.controls.ask(frame, wish::Ready{!own->ready});
    }
    if (frame.seat == frame.match.host) {
        ImGui::SameLine();
        if (button("Add a bot", 100))
            desk.controls.ask(frame, wish::AddBot{commands::emptiest_side(frame.match, desk.game.world)});
        tip("Add a bot", "It plays a side, or helps with whichever colonists nobody has claimed.");
    }
    if (frame.match.started) return;
    if (!frame.watches) ImGui::SameLine();
    if (button("Leave", 100)) desk.controls.requests.leave = true;
}

}  // namespace

void CompanyPanel::follow(std::span<const Remark> remarks) {
    constexpr std::size_t kMostLines = 200;
    for (const Remark& remark : remarks) {
        if (remark.text.empty()) continue;
        said_.push_back(remark);
        has_news_ = true;
        if (said_.size() > kMostLines) said_.pop_front();
    }
}

bool CompanyPanel::send_if_entered(Desk& desk) {
    ImGui::SetNextItemWidth(-1);
    if (!text_field("##chat", draft_, kLongestRemark, "Say something, then Enter")) return false;
    if (!trimmed(draft_).empty()) desk.controls.ask(desk.frame, wish::Say{draft_});
    draft_.clear();
    return true;
}

void CompanyPanel::show_chat(Desk& desk) {
    ImGui::BeginChild("said", scaled(0, 96), true);
    for (const Remark& remark : said_) say(cat(remark.name, ": ", remark.text), tint_of(remark.seat));
    if (std::exchange(has_news_, false)) ImGui::SetScrollHereY(1);
    ImGui::EndChild();
    if (std::exchange(desk.controls.is_chatting, false)) ImGui::SetKeyboardFocusHere();
    send_if_entered(desk);
}

void CompanyPanel::show(Desk& desk) {
    const Match& match = desk.frame.match;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(520)});
    const Panel panel("company", {0.5F, 0}, {660, 0}, {(kLeftPanelWidth - kRightPanelWidth) / 2, 112});
    say(match.started ? "Players" : desk.game.world.scenario.name, kAccent, Face::heading);
    if (!match.started) say(desk.game.world.scenario.briefing, kFaintText, Face::small);
    for (const Player& player : match.roster) {
        if (player.role != Role::open) show_seat(desk, player, handed_);
    }
    if (desk.frame.seat == match.host &&
        match.count([](const Player& each) { return each.role == Role::spectator; }) > 0)
        say("To seat somebody who is watching, click a side beside their name.", kAccent, Face::small);
    ImGui::Separator();
    if (desk.frame.seat == match.host) show_invitation(desk);
    show_chat(desk);
    show_lobby_buttons(desk);
}

void CompanyPanel::show_chat_line(Desk& desk) {
    if (!desk.controls.is_chatting) return;
    const Panel panel("chat", {0.5F, 0.62F}, {480, 0});
    if (!has_focus_) ImGui::SetKeyboardFocusHere();
    const bool sent = send_if_entered(desk);
    desk.controls.is_chatting = !sent && (!has_focus_ || ImGui::IsItemActive());
    has_focus_ = ImGui::IsItemActive();
}

void show_claims(Desk& desk) {
    const Frame& frame = desk.frame;
    const Squad squad = desk.controls.squad(frame);
    if (squad.empty() || frame.watches || !frame.company) return;
    const Player* owner = frame.match.claimant(squad.front());
    if (owner != nullptr && owner->seat != frame.seat)
        return say(owner->is_playing() ? cat("Takes orders from ", owner->name, '.')
                                       : cat("Shared until ", owner->name, " returns."),
                   tint_of(owner->seat), Face::small);
    if (button(owner != nullptr ? "Share" : "Claim", 60))
        desk.controls.ask(frame, wish::Assign{squad, owner != nullptr ? kNoSeat : frame.seat});
    tip(owner != nullptr ? "Share" : "Claim", "A claimed colonist takes orders from one player alone.");
    for (std::int32_t shown = 1; const Player& ally : frame.match.roster) {
        if (!ally.is_playing() || ally.side != frame.side || ally.seat == frame.seat) continue;
        if (shown++ % 3 > 0) ImGui::SameLine();
        if (button("To " + ally.name, 80)) desk.controls.ask(frame, wish::Assign{squad, ally.seat});
        tip("Give to " + ally.name);
    }
}

bool show_link_trouble(Desk& desk) {
    const std::optional<Company>& company = desk.frame.company;
    if (!company || !desk.frame.stoppage.empty() ||
        (!company->is_searching && !company->is_stranded && !company->download))
        return false;
    const Panel panel("link", {0.5F, 0}, {420, 0}, {0, 112});
    if (company->download) {
        gauge(real(*company->download), kAccent, "Catching up with the host");
    } else if (company->is_searching) {
        say("The line has gone quiet. Looking for the others.", kAccent);
    } else {
        say("Cut off", kAccent, Face::heading);
        say("Too few of the others can be reached to carry on. Play resumes by itself if they are heard again.");
        say(company->is_saved ? "The game is saved." : "The game is not saved.", company->is_saved ? kText : kDanger);
        if (!desk.frame.watches && button("Go on alone", -1)) desk.controls.requests.go_on_alone = true;
        tip("Go on alone", "You host from here, and the other seats are held open.");
        if (button("Leave", -1)) desk.controls.requests.leave = true;
    }
    return true;
}

}  // namespace gabion::render
