#include "sim/match/chat.hpp"

namespace gabion::match_rules {

std::optional<ChatMessage> message_of(const Player& speaker, const MatchRequest& request) {
    ChatMessage message{speaker.seat, speaker.side, speaker.name, {}, {}};
    message.is_from_spectator = speaker.role == Role::spectator;
    if (const auto* say = std::get_if<match_request::Say>(&request)) {
        message.text = player_text(say->text, kLongestChat);
        if (say->to_team) message.kind = ChatMessage::Kind::team;
    } else if (const auto* ping = std::get_if<match_request::Ping>(&request)) {
        message.tile = ping->tile;
        message.ping = ping->kind;
    } else if (const auto* draw = std::get_if<match_request::Draw>(&request)) {
        message.kind = ChatMessage::Kind::drawing;
        message.line = draw->line;
    } else {
        return std::nullopt;
    }
    return message;
}

std::optional<ChatMessage> cancellation_by(const Match& match, const World& world, const Order& order) {
    const auto* cancel = std::get_if<order::Cancel>(&order.command);
    const Player* canceller = match.find(order.seat);
    if (cancel == nullptr || canceller == nullptr) return std::nullopt;
    const TileRect area = TileRect::spanning(cancel->from, cancel->to);
    for (const Plan& plan : world.plans) {
        const Player* author = match.find(plan.author);
        if (plan.side == order.side && !is_chore(plan.work) && area.contains(plan.place) && author != nullptr &&
            author != canceller && author->is_playing())
            return ChatMessage{order.seat,   order.side,        canceller->name,
                               author->name, plan.place.tile(), ChatMessage::Kind::cancellation};
    }
    return std::nullopt;
}

bool is_for(const ChatMessage& message, const Player& reader, const World& world) {
    const bool watches = reader.role == Role::spectator;
    if (message.kind == ChatMessage::Kind::team && (watches || message.is_from_spectator))
        return watches && message.is_from_spectator;
    return watches || (message.kind == ChatMessage::Kind::open && !message.is_ping()) ||
           world.friendly(reader.side, message.side);
}

}  // namespace gabion::match_rules
