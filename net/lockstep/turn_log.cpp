#include "net/lockstep/turn_log.hpp"

#include "net/protocol/limits.hpp"
#include "sim/core/hash.hpp"
#include "sim/persist/codec.hpp"
#include "sim/persist/validate.hpp"

namespace gabion::net {
namespace {

/// Two minutes, or this many bytes.
constexpr std::uint32_t kTurnsKept = 2400;
constexpr std::size_t kBytesKept = std::size_t{2} << 20U;
constexpr std::size_t kMostUnplayed = 200'000;

}  // namespace

void TurnLog::Entry::apply_to(Match& match) const {
    if (!closed.match.empty()) match = closed.match.front();
    match.turn = turn;
    match.log_hash = log_hash;
    for (const Order& order : closed.turn.orders) {
        if (order.seat.value >= match.roster.size()) continue;
        Player& player = match.roster[order.seat.value];
        player.sequence = order.sequence;
        const bool is_work = std::visit([](const auto& kind) { return requires { kind.kWork; }; }, order.command);
        ++(is_work ? player.works_planned : player.orders_given);
    }
}

void TurnLog::reset(Match match) {
    *this = {};
    latest_ = std::move(match);
}

void TurnLog::push(message::ClosedTurn closed) {
    Message message = std::move(closed);
    const std::string bytes = persist::encode(message);
    entries_.push_back({std::move(std::get<message::ClosedTurn>(message)), latest_.turn + 1, latest_.log_hash,
                        hash_bytes(bytes, latest_.log_hash), bytes.size()});
    bytes_ += bytes.size();
    entries_.back().apply_to(latest_);
}

Status TurnLog::append(message::ClosedTurn closed) {
    if (entries_.size() > kMostUnplayed || bytes_ > kLargestSnapshot)
        return fail("this machine has fallen too far behind");
    if (latest_.over || (!closed.match.empty() && closed.match.front().roster.empty()) || closed.match.size() > 1 ||
        closed.turn.ticks > kFastestSpeed)
        return fail("a turn makes no sense");
    for (const Match& match : closed.match) {
        GABION_TRY(persist::validate(match));
    }
    for (const ChatMessage& line : closed.chat) {
        GABION_TRY(persist::validate(line));
    }
    push(std::move(closed));
    return {};
}

const TurnLog::Entry& TurnLog::close(message::ClosedTurn closed) {
    if (std::exchange(amended_, false)) closed.match = {latest_};
    push(std::move(closed));
    return entries_.back();
}

Match& TurnLog::amend() {
    amended_ = true;
    return latest_;
}

void TurnLog::release(std::uint32_t turn) {
    while (entries_.size() > 1 && entries_.front().turn < turn &&
           (turn - entries_.front().turn > kTurnsKept || bytes_ > kBytesKept)) {
        bytes_ -= entries_.front().bytes;
        entries_.pop_front();
    }
}

bool TurnLog::continues_from(std::uint32_t turn, std::uint64_t log_hash) const {
    if (turn == latest_.turn) return log_hash == latest_.log_hash;
    const Entry* next = find(turn + 1);
    return next != nullptr && next->log_hash_before == log_hash;
}

const TurnLog::Entry* TurnLog::find(std::uint32_t turn) const {
    if (entries_.empty()) return nullptr;
    const std::uint32_t place = turn - entries_.front().turn;
    return place < entries_.size() ? &entries_[place] : nullptr;
}

}  // namespace gabion::net
