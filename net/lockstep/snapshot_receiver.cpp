#include "net/lockstep/snapshot_receiver.hpp"

#include "net/protocol/limits.hpp"
#include "sim/persist/codec.hpp"
#include "sim/persist/transfer.hpp"

namespace gabion::net {

Status SnapshotReceiver::accept(const message::SnapshotOffer& offer) {
    if (offer.size > kLargestSnapshot)
        return fail("a game of {} bytes was offered, and the limit is {}", offer.size, kLargestSnapshot);
    size_ = offer.size;
    return {};
}

Status SnapshotReceiver::receive_chunk(const message::SnapshotChunk& chunk) {
    if (chunk.bytes.empty() || bytes_.size() + chunk.bytes.size() > size_)
        return fail("the game is not the size that was offered");
    bytes_ += chunk.bytes;
    return {};
}

Status SnapshotReceiver::hold_turn(message::ClosedTurn closed) {
    held_bytes_ += sizeof closed + persist::encode(Message(closed)).size();
    held_turns_.push_back(std::move(closed));
    if (held_bytes_ > kLargestSnapshot) return fail("the game runs on faster than it arrives");
    return {};
}

Fixed SnapshotReceiver::share_received() const {
    return knows_size() ? Fixed::ratio(std::ssize(bytes_), static_cast<std::int64_t>(size_)) : Fixed{};
}

Result<persist::Restored> SnapshotReceiver::unpack() const {
    auto restored = persist::unpack(bytes_);
    if (!restored) return fail("the game cannot be loaded: {}", restored.error());
    return restored;
}

}  // namespace gabion::net
