// A client's end of one snapshot transfer. It also holds the turns that the host closes meanwhile.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "net/protocol/messages.hpp"
#include "sim/core/result.hpp"
#include "sim/persist/snapshot.hpp"

namespace gabion::net {

class SnapshotReceiver {
public:
    /// Fails if the size that is offered is beyond the limit.
    [[nodiscard]] static Result<SnapshotReceiver> accept(const message::SnapshotOffer& offer);

    [[nodiscard]] Status receive_chunk(const message::SnapshotChunk& chunk);
    /// Keeps a turn that was closed after the snapshot was taken.
    [[nodiscard]] Status hold_turn(message::ClosedTurn closed);

    [[nodiscard]] std::size_t bytes_received() const { return bytes_.size(); }
    [[nodiscard]] bool is_complete() const { return bytes_.size() == size_; }
    [[nodiscard]] Fixed share_received() const;
    [[nodiscard]] Result<persist::Restored> unpack() const;
    [[nodiscard]] std::vector<message::ClosedTurn> take_held_turns() { return std::exchange(held_turns_, {}); }

private:
    explicit SnapshotReceiver(std::size_t size) : size_(size) {}

    std::size_t size_;
    std::string bytes_;
    std::vector<message::ClosedTurn> held_turns_;
    std::size_t held_bytes_ = 0;
};

}  // namespace gabion::net
