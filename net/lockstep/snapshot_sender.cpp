#include "net/lockstep/snapshot_sender.hpp"

#include <algorithm>
#include <utility>

namespace gabion::net {

void SnapshotSender::start(std::string snapshot) {
    snapshot_ = std::move(snapshot);
    bytes_sent_ = 0;
}

void SnapshotSender::send_chunks(Channel& channel, std::uint32_t transfer_id, std::size_t acknowledged) {
    constexpr std::size_t kChunkSize = 1024;
    constexpr std::size_t kWindowSize = 32 * kChunkSize;
    const std::size_t window_end = std::min(snapshot_.size(), acknowledged + kWindowSize);
    for (; bytes_sent_ < window_end; bytes_sent_ += kChunkSize)
        channel.send_reliably(message::SnapshotChunk{transfer_id, snapshot_.substr(bytes_sent_, kChunkSize)});
}

}  // namespace gabion::net
