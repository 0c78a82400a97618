#include "net/lockstep/outbox.hpp"

#include "sim/persist/codec.hpp"

namespace gabion::net {

std::optional<message::SubmitCommand> Outbox::next(Time now, bool paced) {
    constexpr std::uint32_t kMostInFlight = 400;
    if (items_.empty() || items_.back().command.sequence <= sent_) return std::nullopt;
    const message::SubmitCommand& command = std::partition_point(items_.begin(), items_.end(), [&](const Item& item) {
                                                return item.command.sequence <= sent_;
                                            })->command;
    if (paced && (sent_ >= confirmed_ + kMostInFlight || !commands_.has(now) ||
                  !bytes_.spend(now, std::ssize(persist::encode(Message(command)))) || !commands_.spend(now)))
        return std::nullopt;
    sent_ = command.sequence;
    return command;
}

void Outbox::resume(std::uint32_t closed) {
    sent_ = closed;
    confirmed_ = items_.empty() ? closed : std::min(confirmed_, closed);
    sequence_ = items_.empty() ? closed : std::max(sequence_, closed);
}

void Outbox::confirm(std::uint32_t sequence, Time now) {
    constexpr Time kKept{120'000};
    confirmed_ = std::max(confirmed_, sequence);
    auto item = std::partition_point(items_.begin(), items_.end(), [](const Item& each) { return each.has_run; });
    for (; item != items_.end() && item->command.sequence <= sequence; ++item) {
        item->has_run = true;
        delays_.push_back(now - item->issued_at);
    }
    while (!items_.empty() && items_.front().command.sequence <= confirmed_ && now - items_.front().issued_at > kKept)
        items_.pop_front();
}

}  // namespace gabion::net
