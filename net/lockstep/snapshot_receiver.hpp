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
    [[nodiscard]] Status accept(const message::SnapshotOffer& offer);
    /// False while the host is still packing it.
    [[nodiscard]] bool knows_size() const { return size_ > 0; }

    [[nodiscard]] Status receive_chunk(const message::SnapshotChunk& chunk);
    /// Keeps a turn that was closed after the snapshot was taken.
    [[nodiscard]] Status hold_turn(message::ClosedTurn closed);

    [[nodiscard]] std::size_t bytes_received() const { return bytes_.size(); }
    [[nodiscard]] bool is_complete() const { return bytes_.size() == size_; }
    [[nodiscard]] Fixed share_received() const;
    [[nodiscard]] Result<persist::Restored> unpack() const;
    [[nodiscard]] std::vector<message::ClosedTurn> take_held_turns() { return std::exchange(held_turns_, {}); }

private:
    std::size_t size_ = 0;
    std::string bytes_;
    std::vector<message::ClosedTurn> held_turns_;
    std::size_t held_bytes_ = 0;
};

}  // namespace gabion::net
