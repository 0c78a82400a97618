#include "render/ui/hud/players_panel.hpp"

#include <fmt/ranges.h>

#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/describe/roster.hpp"
#include "sim/match/request_handler.hpp"

namespace gabion::render {
namespace {

// The columns of a seat's row.
constexpr float kSidesAt = 150;
constexpr float kStatusAt = 302;
constexpr float kLatencyAt = 378;
constexpr float kSeatButtonsAt = 432;

std::string status_text(const Match& match, const Player& player) {
    if (player.role == Role::bot) return "bot";
    if (player.presence != Presence::present) return player.presence == Presence::away ? "away" : "arriving";
    if (match.is_run_by(player.seat) && !match.started) return match.is_served ? "leader" : "host";
    if (player.role == Role::spectator) return "watching";
    if (!match.started) return player.ready ? "ready" : "not ready";
    if (match.is_contest()) return fmt::format("{} pauses", player.pauses);
    return player.speed > 0 ? fmt::format("speed {}", player.speed) : "playing";
}

std::string describe_side(const World& world, Side side) {
    for (Side other = kFirstSide; other <= kLastSide; ++other.value) {
        if (other != side && world.colony(other).present && world.friendly(side, other))
            return fmt::format("{}, allied with {}", describe::colour_of(side), describe::colour_of(other));
    }
    return std::string(describe::colour_of(side));
}

void show_sides(HudContext& hud, const Player& player) {
    const Frame& frame = hud.frame;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const MatchRequest move = player.holds_side() ? MatchRequest(match_request::TakeSide{player.seat, side})
                                                      : match_request::GiveSeat{player.seat, side};
        const bool is_own = player.holds_side() && side == player.side;
        if (!is_own && !match_rules::check(frame.match, hud.game.world, frame.seat, move)) continue;
        ImGui::SameLine(scaled(kSidesAt + 30 * real(side.value)));
        const std::string sprite = fmt::format("mark_{}", side.value);
        if (icon_button(hud.icons, {.sprite = sprite, .lit = is_own, .tint = tint_of(side)}, {27, 22}) && !is_own)
            hud.requests.request(frame, move);
        tooltip(describe_side(hud.game.world, side),
                player.holds_side() ? "Players on one side share its colony." : "Click for a seat on that side.");
    }
}

void show_level(HudContext& hud, Side side) {
    if (hud.game.world.scenario.points.empty()) return;
    const BotLevel level = hud.frame.match.bot_levels[side.value];
    ImGui::SameLine(scaled(kStatusAt + 34));
    const auto next = static_cast<BotLevel>((static_cast<std::size_t>(level) + 1) % kNamesOf<BotLevel>.size());
    if (button(capitalised(name_of(level)), 84))
        hud.requests.request(hud.frame, match_request::SetBotLevel{side, next});
    tooltip("How well it plays",
            "Easy is slow, and comes on in ones and twos. Normal digs forward and takes empty points. Hard presses a "
            "lead.");
}

void show_seat(HudContext& hud, const Player& player, std::optional<Seat>& handed) {
    const Match& match = hud.frame.match;
    const std::span<const std::uint16_t> latencies = hud.frame.net->latencies;
    const bool is_away = player.presence == Presence::away;
    const bool is_own = player.seat == hud.frame.seat;
    ImGui::AlignTextToFramePadding();
    show_text_line(player.name + (is_own ? " (you)" : ""), kSidesAt + 16, is_away ? kFaintText : hud.tint_for(player));
    show_sides(hud, player);
    ImGui::SameLine(scaled(kStatusAt));
    show_text(status_text(match, player), player.ready || match.started ? kText : kFaintText);
    if (player.role == Role::bot) show_level(hud, player.side);
    if (player.is_person() && !is_away && player.seat != match.host && player.seat.value < latencies.size()) {
        ImGui::SameLine(scaled(kLatencyAt));
        show_text(fmt::format("{} ms", latencies[player.seat.value]), kFaintText);
        tooltip("Latency", is_own && hud.frame.net->is_relayed ? "The round trip to the host, through the relay."
                                                               : "The round trip to the host.");
    }
    const bool leads = match.is_run_by(hud.frame.seat);
    if (leads && handed && player.is_person() && player.presence == Presence::present) {
        ImGui::SameLine(scaled(kSeatButtonsAt));
        if (button("Give it to this player", 150, true))
            hud.requests.request(hud.frame, match_request::HandOut{*std::exchange(handed, std::nullopt), player.seat});
    } else if (leads && !is_own) {
        ImGui::SameLine(scaled(kSeatButtonsAt));
        if (button(is_away || player.role == Role::bot ? "Remove" : "Kick", 68))
            hud.requests.request(hud.frame, match_request::Kick{player.seat});
        if (!is_away) return;
        ImGui::SameLine();
        if (button("Hand out", 77, handed == player.seat))
            handed = handed == player.seat ? std::nullopt : std::optional(player.seat);
        tooltip("Hand out", "Give this seat's side and colonists to a player who is here.");
    } else if (is_own && player.holds_side() &&
               match_rules::check(match, hud.game.world, player.seat, match_request::StandDown{})) {
        ImGui::SameLine(scaled(kSeatButtonsAt));
        if (button("Watch", 68)) hud.requests.request(hud.frame, match_request::StandDown{});
    }
}

/// In versus a bot plays each side that nobody has taken.
void show_vacant_sides(HudContext& hud) {
    for (Side side = kFirstSide; hud.game.world.scenario.has_tickets && side <= kLastSide; ++side.value) {
        const auto holds_it = [&](const Player& each) { return each.holds_side() && each.side == side; };
        if (!hud.game.world.colony(side).present || hud.frame.match.first(holds_it) != nullptr) continue;
        ImGui::AlignTextToFramePadding();
        show_text(describe::colour_of(side), kFaintText);
        ImGui::SameLine(scaled(kSidesAt + 30 * real(side.value)));
        const std::string sprite = fmt::format("mark_{}", side.value);
        icon_button(hud.icons, {.sprite = sprite, .lit = true, .tint = tint_of(side)}, {27, 22});
        tooltip(describe_side(hud.game.world, side), "A bot plays it, unless somebody takes it.");
        ImGui::SameLine(scaled(kStatusAt));
        show_text("bot");
        show_level(hud, side);
    }
}

void show_teams(const HudContext& hud) {
    const World& world = hud.game.world;
    std::map<std::uint8_t, std::vector<std::string>> teams;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const std::uint8_t team = world.scenario.teams[side.value];
        if (world.colony(side).present && team != kNoTeam && team != kNeutralTeam)
            teams[team].push_back(describe::side_name(hud.frame.match, side));
    }
    for (const auto& [number, names] : teams)
        show_text(fmt::format("Team {}: {}", number, fmt::join(names, ", with ")), kAccent);
}

}  // namespace

void PlayersPanel::show_seats(HudContext& hud) {
    const Match& match = hud.frame.match;
    show_teams(hud);
    for (const Player& player : match.roster) {
        if (player.role != Role::open && !match.is_server(player.seat)) show_seat(hud, player, handed_);
    }
    show_vacant_sides(hud);
    if (!match.is_run_by(hud.frame.seat)) return;
    if (button("Add a bot", 100))
        hud.requests.request(hud.frame, match_request::AddBot{match_rules::emptiest_side(match, hud.game.world)});
    tooltip("Add a bot", "It plays a side, or helps with whichever colonists nobody has claimed.");
    ImGui::SameLine();
    if (bool pauses = match.pauses_on_drop; ImGui::Checkbox("Pause when somebody drops", &pauses))
        hud.requests.request(hud.frame, match_request::PauseOnDrop{pauses});
}

void PlayersPanel::show_invite(HudContext& hud) {
    const NetStatus& net = *hud.frame.net;
    if (hud.frame.seat != hud.frame.match.host) {
        if (net.is_open_to_internet) return;
        if (button("Play over the internet", 170)) hud.requests.queued().open_to_internet = true;
        ImGui::SameLine();
        return show_text("Contacts this game's relay, so that you and friends outside can play on if the host goes.",
                         kAccent, Font::small);
    }
    if (net.invite.empty())
        button("One moment", 150);
    else
        copy_button("Copy the invite", net.invite, 150);
    tooltip("Invite", "Send it by any chat. Whoever has it can come in, by pasting it under Join a friend.");
    ImGui::SameLine();
    if (!net.is_open_to_internet) {
        if (button("Play over the internet", 170)) hud.requests.queued().open_to_internet = true;
        tooltip("Play over the internet",
                "Asks your router to forward the port, and contacts the STUN server and the relay "
                "of your Settings. Copy the invite afterwards.");
        ImGui::SameLine();
    }
    if (!net.addresses.empty())
        show_text_line(net.addresses.front(), 200, kFaintText);
    else
        ImGui::NewLine();
    show_text(net.reach, kAccent, Font::small);
    if (!net.takes_replies) return;
    ImGui::SetNextItemWidth(scaled(325));
    const bool is_entered = text_field("##reply", reply_, kLongestPaste, "A friend's reply, then Enter");
    if (is_entered && !reply_.empty()) hud.requests.queued().reply = std::exchange(reply_, {});
    ImGui::SameLine();
    if (button("Paste a reply", 120)) hud.requests.queued().reply = clipboard_text();
}

void PlayersPanel::show(HudContext& hud, ChatBox& chat) {
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(520)});
    const Panel panel("players", {0.5F, 0}, {610, 0}, {kCentreShift, kDialogTop});
    show_text("Players", kAccent, Font::heading);
    show_seats(hud);
    ImGui::Separator();
    show_invite(hud);
    chat.show(hud, 110);
    if (button("Close", 100)) hud.panels.players_open = false;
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

void show_art_download(HudContext& hud) {
    const std::optional<NetStatus>& net = hud.frame.net;
    if (!net || net->art_size == 0) return;
    const Panel panel("art", {0.5F, 1}, {380, 0}, {0, hud.frame.is_in_lobby() ? 4.F : 150.F});
    const auto megabytes = [](std::size_t bytes) { return static_cast<float>(bytes) / (1U << 20U); };
    progress_bar(
        megabytes(net->art_received) / megabytes(net->art_size), kAccent,
        fmt::format("The host's art: {:.1f} of {:.1f} MB", megabytes(net->art_received), megabytes(net->art_size)),
        280);
    ImGui::SameLine();
    if (button("Decline", -1)) hud.requests.queued().decline_art = true;
    tooltip("Decline",
            "The game is the same without it, and new things look like their parents. Settings can decline it always.");
}

bool show_connection_status(HudContext& hud) {
    const std::optional<NetStatus>& net = hud.frame.net;
    if (!net || !hud.frame.stoppage.empty()) return false;
    const Player* awaited = net->awaited ? hud.frame.match.find(*net->awaited) : nullptr;
    // The lobby shows for itself that a new map is on its way.
    const bool is_downloading = net->download && !hud.frame.is_in_lobby();
    if (!net->is_searching && !net->is_stranded && !is_downloading && (awaited == nullptr || hud.frame.is_in_lobby()))
        return false;
    const Panel panel("link", {0.5F, 0}, {420, 0}, {0, kDialogTop});
    if (is_downloading) {
        progress_bar(real(*net->download), kAccent, "Catching up with the host");
    } else if (net->is_searching) {
        show_text("The line has gone quiet. Looking for the others.", kAccent);
    } else if (!net->is_stranded) {
        show_text(fmt::format(fmt::runtime(awaited->seat == hud.frame.match.host ? "Waiting for the host, {}."
                                                                                 : "Waiting for {} to catch up."),
                              awaited->name),
                  kAccent);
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
