#include "net/session/remote_client.hpp"

#include <utility>

namespace gabion::net {

void RemoteClient::attach(LinkId link, std::uint32_t transfer_id, std::uint32_t turn, Time now) {
    state_ = State::following;
    link_ = link;
    transfer_id_ = transfer_id;
    sender_.finish();
    progress_ = {.turn = turn};
    progressed_at_ = now;
}

void RemoteClient::announce_snapshot(Channel& channel, PackedSnapshot snapshot, std::uint32_t transfer_id, Time now) {
    state_ = State::packing;
    packed_ = std::move(snapshot);
    transfer_id_ = transfer_id;
    progress_ = {};
    progressed_at_ = now;
    channel.send(message::SnapshotOffer{transfer_id_, 0});
}

Status RemoteClient::send_snapshot(Channel& channel) {
    if (state_ == State::packing && packed_.wait_for(Time(0)) == std::future_status::ready) {
        state_ = State::offered;
        sender_.start(std::exchange(packed_, {}).get());
        if (sender_.size() > kLargestSnapshot) return fail("the game has grown too large to send");
        channel.send(message::SnapshotOffer{++transfer_id_, static_cast<std::uint32_t>(sender_.size())});
    }
    channel.set_throttled(state_ == State::downloading);
    if (state_ == State::downloading) sender_.send_chunks(channel, transfer_id_, progress_.snapshot_bytes);
    return {};
}

bool RemoteClient::accept_progress(const message::Progress& progress, std::uint32_t latest_turn, Time now) {
    if (progress.transfer_id != transfer_id_ || progress.turn > latest_turn ||
        progress.snapshot_bytes > sender_.bytes_sent())
        return false;
    const bool is_further = progress.turn > progress_.turn || progress.snapshot_bytes > progress_.snapshot_bytes;
    if (is_further || progress.turn == latest_turn) {
        progress_ = progress;
        progressed_at_ = now;
    }
    if (progress.has_game()) {
        state_ = State::following;
        sender_.finish();
    } else if (state_ == State::offered) {
        state_ = State::downloading;
    }
    return true;
}

}  // namespace gabion::net
