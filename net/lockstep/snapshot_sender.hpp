// The host's end of a snapshot transfer. Chunks are paced by a window, so that they never hold up other traffic.
#pragma once

#include <cstdint>
#include <string>

#include "net/link/channel.hpp"

namespace gabion::net {

class SnapshotSender {
public:
    void start(std::string snapshot);
    /// Sends what the window allows, given how many bytes the client has reported.
    void send_chunks(Channel& channel, std::uint32_t transfer_id, std::size_t acknowledged);
    /// Frees the snapshot. `bytes_sent` stays, since late reports are checked against it.
    void finish() { snapshot_ = {}; }

    [[nodiscard]] std::size_t size() const { return snapshot_.size(); }
    /// Rounded up to whole chunks.
    [[nodiscard]] std::size_t bytes_sent() const { return bytes_sent_; }

private:
    std::string snapshot_;
    std::size_t bytes_sent_ = 0;
};

}  // namespace gabion::net
