#include "render/ui/hud/players_panel.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/match/request_handler.hpp"

namespace gabion::render {
namespace {

std::string status_text(const Match& match, const Player& player) {
    if (player.role == Role::bot) return "bot";
    if (player.presence != Presence::present) return player.presence == Presence::away ? "away" : "arriving";
    if (player.seat == match.host) return "host";
    if (player.role == Role::spectator) return "watching";
    if (!match.started) return player.ready ? "ready" : "not ready";
    if (match.is_contest()) return fmt::format("{} pauses", player.pauses);
    return player.speed > 0 ? fmt::format("speed {}", player.speed) : "playing";
}

void show_seats_to_give(HudContext& hud, const Player& spectator) {
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (!hud.game.world.colony(side).present) continue;
        ImGui::SameLine(scaled(196 + 30 * real(side.value)));
        if (icon_button(hud.icons, {.sprite = fmt::format("mark_{}", side.value), .tint = tint_of(side)}, {27, 22}))
            hud.requests.request(hud.frame, match_request::GiveSeat{spectator.seat, side});
        tooltip(fmt::format("Seat {} on side {}", spectator.name, side.value), "They play from now on.");
    }
}
void show_sides(HudContext& hud, const Player& player) {
    const Frame& frame = hud.frame;
    if (player.role == Role::spectator && frame.seat == frame.match.host) return show_seats_to_give(hud, player);
    const bool may_move = !frame.match.started && (player.seat == frame.seat || frame.seat == frame.match.host);
    for (Side side = kFirstSide; player.holds_side() && side <= kLastSide; ++side.value) {
        if (!hud.game.world.colony(side).present || (!may_move && side != player.side)) continue;
        ImGui::SameLine(scaled(196 + 30 * real(side.value)));
        if (icon_button(
                hud.icons,
                {.sprite = fmt::format("mark_{}", side.value), .lit = side == player.side, .tint = tint_of(side)},
                {27, 22}) &&
            may_move)
            hud.requests.request(frame, match_request::TakeSide{player.seat, side});
        tooltip(fmt::format("Side {}", side.value), "Players on one side share its colony.");
    }
}

/// `handed` is the vacant seat that the host is handing out, if any.
void show_seat(HudContext& hud, const Player& player, std::optional<Seat>& handed) {
    const Match& match = hud.frame.match;
    const std::span<const std::uint16_t> latencies = hud.frame.net->latencies;
    const bool is_away = player.presence == Presence::away;
    ImGui::AlignTextToFramePadding();
    show_text_line(player.name + (player.seat == hud.frame.seat ? " (you)" : ""), 210,
                   is_away ? kFaintText : tint_of(player.seat));
    show_sides(hud, player);
    ImGui::SameLine(scaled(354));
    show_text(status_text(match, player), player.ready || match.started ? kText : kFaintText);
    if (player.is_person() && !is_away && player.seat != match.host && player.seat.value < latencies.size()) {
        ImGui::SameLine(scaled(430));
        show_text(fmt::format("{} ms", latencies[player.seat.value]), kFaintText);
        tooltip("Latency", "The round trip to the host.");
    }
    if (hud.frame.seat != match.host) return;
    if (handed && player.is_person() && player.presence == Presence::present) {
        ImGui::SameLine(scaled(490));
        if (button("Give it to this player", 150, true))
            hud.requests.request(hud.frame, match_request::HandOut{*std::exchange(handed, std::nullopt), player.seat});
    } else if (player.seat != match.host) {
        ImGui::SameLine(scaled(490));
        if (button(is_away || player.role == Role::bot ? "Remove" : "Kick", 68))
            hud.requests.request(hud.frame, match_request::Kick{player.seat});
        if (!is_away) return;
        ImGui::SameLine();
        if (button("Hand out", 77, handed == player.seat))
            handed = handed == player.seat ? std::nullopt : std::optional(player.seat);
        tooltip("Hand out", "Give this seat's side and colonists to a player who is here.");
    }
}

void show_invitation(HudContext& hud) {
    const NetStatus& net = *hud.frame.net;
    ImGui::AlignTextToFramePadding();
    show_text("Friends join", kFaintText);
    for (const std::string& address : net.invitations.first(std::min<std::size_t>(2, net.invitations.size()))) {
        ImGui::SameLine();
        if (button(address)) ImGui::SetClipboardText(address.c_str());
        tooltip("Click to copy", "Friends on your own network also find the game under Join a friend.");
    }
    ImGui::SameLine();
    if (button("Open the port")) hud.requests.queued().map_port = true;
    tooltip("Open the port", "Asks your router, by UPnP, to let friends in from the internet until the game closes.");
    show_text(net.router, kAccent, Font::small);
}

void show_lobby_buttons(HudContext& hud) {
    const Frame& frame = hud.frame;
    const Player* own = frame.match.find(frame.seat);
    if (frame.match.started) {
        if (button("Close", 100)) hud.panels.players_open = false;
    } else if (frame.seat == frame.match.host) {
        if (button("Start", 150, true)) hud.requests.request(frame, match_request::Start{});
    } else if (own != nullptr && !frame.watches) {
        if (button(own->ready ? "Not ready after all" : "Ready", 150, !own->ready))
            hud.requests.request(frame, match_request::Ready{!own->ready});
    }
    if (frame.seat == frame.match.host) {
        ImGui::SameLine();
        if (button("Add a bot", 100))
            hud.requests.request(frame, match_request::AddBot{match_rules::emptiest_side(frame.match, hud.game.world)});
        tooltip("Add a bot", "It plays a side, or helps with whichever colonists nobody has claimed.");
    }
    if (frame.match.started) return;
    if (!frame.watches) ImGui::SameLine();
    if (button("Leave", 100)) hud.requests.queued().leave = true;
}

}  // namespace

void PlayersPanel::follow(std::span<const ChatMessage> chat) {
    constexpr std::size_t kMostLines = 200;
    for (const ChatMessage& message : chat) {
        if (message.text.empty()) continue;
        messages_.push_back(message);
        has_unseen_ = true;
        if (messages_.size() > kMostLines) messages_.pop_front();
    }
}

bool PlayersPanel::send_if_entered(HudContext& hud) {
    ImGui::SetNextItemWidth(-1);
    if (!text_field("##chat", draft_, kLongestChat, "Say something, then Enter")) return false;
    if (!trimmed(draft_).empty()) hud.requests.request(hud.frame, match_request::Say{draft_});
    draft_.clear();
    return true;
}

void PlayersPanel::show_chat(HudContext& hud) {
    ImGui::BeginChild("said", scaled(0, 96), true);
    for (const ChatMessage& message : messages_)
        show_text(fmt::format("{}: {}", message.name, message.text), tint_of(message.seat));
    if (std::exchange(has_unseen_, false)) ImGui::SetScrollHereY(1);
    ImGui::EndChild();
    if (std::exchange(hud.panels.is_chatting, false)) ImGui::SetKeyboardFocusHere();
    send_if_entered(hud);
}

void PlayersPanel::show(HudContext& hud) {
    const Match& match = hud.frame.match;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(520)});
    const Panel panel("players", {0.5F, 0}, {660, 0}, {kCentreShift, kDialogTop});
    show_text(match.started ? "Players" : hud.game.world.scenario.name, kAccent, Font::heading);
    if (!match.started) show_text(hud.game.world.scenario.briefing, kFaintText, Font::small);
    for (const Player& player : match.roster) {
        if (player.role != Role::open) show_seat(hud, player, handed_);
    }
    if (hud.frame.seat == match.host &&
        match.count([](const Player& each) { return each.role == Role::spectator; }) > 0)
        show_text("To seat somebody who is watching, click a side beside their name.", kAccent, Font::small);
    ImGui::Separator();
    if (hud.frame.seat == match.host) show_invitation(hud);
    show_chat(hud);
    show_lobby_buttons(hud);
}

void PlayersPanel::show_chat_line(HudContext& hud) {
    if (!hud.panels.is_chatting) return;
    const Panel panel("chat", {0.5F, 0.62F}, {480, 0});
    if (!has_focus_) ImGui::SetKeyboardFocusHere();
    const bool sent = send_if_entered(hud);
    hud.panels.is_chatting = !sent && (!has_focus_ || ImGui::IsItemActive());
    has_focus_ = ImGui::IsItemActive();
}

void show_claims(HudContext& hud) {
    const Frame& frame = hud.frame;
    const Squad squad = hud.selection.squad(frame);
    if (squad.empty() || frame.watches || !frame.net) return;
    const Player* owner = frame.match.claimant(squad.front());
    if (owner != nullptr && owner->seat != frame.seat)
        return show_text(owner->is_playing() ? fmt::format("Takes orders from {}.", owner->name)
                                             : fmt::format("Shared until {} returns.", owner->name),
                         tint_of(owner->seat), Font::small);
    if (button(owner != nullptr ? "Share" : "Claim", 60))
        hud.requests.request(frame, match_request::Assign{squad, owner != nullptr ? kNoSeat : frame.seat});
    tooltip(owner != nullptr ? "Share" : "Claim", "A claimed colonist takes orders from one player alone.");
    for (std::int32_t shown = 1; const Player& ally : frame.match.roster) {
        if (!ally.is_playing() || ally.side != frame.side || ally.seat == frame.seat) continue;
        if (shown++ % 3 > 0) ImGui::SameLine();
        if (button("To " + ally.name, 80)) hud.requests.request(frame, match_request::Assign{squad, ally.seat});
        tooltip("Give to " + ally.name);
    }
}

bool show_connection_status(HudContext& hud) {
    const std::optional<NetStatus>& net = hud.frame.net;
    if (!net || !hud.frame.stoppage.empty() || (!net->is_searching && !net->is_stranded && !net->download))
        return false;
    const Panel panel("link", {0.5F, 0}, {420, 0}, {0, kDialogTop});
    if (net->download) {
        progress_bar(real(*net->download), kAccent, "Catching up with the host");
    } else if (net->is_searching) {
        show_text("The line has gone quiet. Looking for the others.", kAccent);
    } else {
        show_text("Cut off", kAccent, Font::heading);
        show_text("Too few of the others can be reached to carry on. Play resumes by itself if they are heard again.");
        show_text(net->is_saved ? "The game is saved." : "The game is not saved.", net->is_saved ? kText : kDanger);
        if (!hud.frame.watches && button("Go on alone", -1)) hud.requests.queued().go_on_alone = true;
        tooltip("Go on alone", "You host from here, and the other seats are held open.");
        if (button("Leave", -1)) hud.requests.queued().leave = true;
    }
    return true;
}

}  // namespace gabion::render
