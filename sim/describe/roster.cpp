#include "sim/describe/roster.hpp"

namespace gabion::describe {
namespace {

std::string_view ping_format(PingKind kind) {
    switch (kind) {
        case PingKind::look: return "{name} points at something.";
        case PingKind::attack: return "{name} says to attack.";
        case PingKind::defend: return "{name} says to defend.";
        case PingKind::dig: return "{name} says to dig.";
        case PingKind::danger: break;
    }
    return "{name} warns of danger.";
}

void add_changes(const Player& old, const Player& player, const Match& match, std::vector<std::string>& lines) {
    const auto add = [&](std::string_view format, std::size_t count = 0, std::size_t needed = 0) {
        lines.push_back(fmt::format(fmt::runtime(format), fmt::arg("name", old.name), fmt::arg("count", count),
                                    fmt::arg("needed", needed), fmt::arg("side", player.side.value)));
    };
    if (player.presence == Presence::away)
        return add(old.claims.empty() ? "{name} has left."
                                      : "{name} has left, and their colonists are shared for now.");
    if (old.role == Role::spectator && player.role == Role::player) add("{name} has been given a seat on side {side}.");
    if (old.role == Role::player && player.role == Role::spectator) add("{name} is watching.");
    if (player.speed != old.speed && player.speed > 0 && match.playing() > 1)
        add(player.speed == match.speed ? "{name} sets the speed to {count}." : "{name} asks for speed {count}.",
            player.speed);
    // A vote to surrender is its own side's business, and is shown to that side alone.
    if (player.is_for(Proposal::call_night) && !old.is_for(Proposal::call_night)) {
        const auto [count, needed] = match.votes_for(Proposal::call_night, player.side);
        add("{name} votes not to wait: {count} of the {needed} needed.", count, needed);
    }
}

}  // namespace

std::string_view colour_of(Side side) {
    return std::array<std::string_view, kSideCount>{"The enemy", "Red", "Blue", "Yellow", "White"}[side.value];
}

std::string side_name(const Match& match, Side side) {
    std::vector<std::string_view> names;
    for (const Player& player : match.roster) {
        if (player.role == Role::player && player.side == side) names.emplace_back(player.name);
    }
    return names.empty() ? std::string(colour_of(side)) : joined(names, " and ");
}

std::vector<std::string> roster_messages(const Match& before, const Match& after) {
    std::vector<std::string> lines;
    if (before.roster.empty()) return lines;
    for (const Player& player : after.roster) {
        const Player* old = before.find(player.seat);
        if (old != nullptr && old->presence == Presence::present)
            add_changes(*old, player, after, lines);
        else if (player.presence == Presence::present)
            lines.push_back(player.name + (player.role == Role::spectator ? " is watching." : " has joined."));
    }
    if (after.host != before.host && after.find(after.host) != nullptr)
        lines.push_back(after.find(after.host)->name + " is now the host.");
    if (after.leader != before.leader && after.find(after.leader) != nullptr)
        lines.push_back(after.find(after.leader)->name + " runs the lobby.");
    if (after.lobby.error != before.lobby.error && !after.lobby.error.empty())
        lines.push_back(fmt::format("The game is not changed: {}.", after.lobby.error));
    return lines;
}

std::string chat_line(const ChatMessage& message) {
    const auto line = [&](std::string_view format) {
        return fmt::format(fmt::runtime(format), fmt::arg("name", player_text(message.name, kLongestName)),
                           fmt::arg("text", player_text(message.text, kLongestChat)));
    };
    switch (message.kind) {
        case ChatMessage::Kind::open: return line(message.is_ping() ? ping_format(message.ping) : "{name}: {text}");
        case ChatMessage::Kind::team: return line("{name}, to the team: {text}");
        case ChatMessage::Kind::cancellation: return line("{name} has cancelled plans of {text}'s.");
        case ChatMessage::Kind::drawing: break;
    }
    return {};
}

}  // namespace gabion::describe
