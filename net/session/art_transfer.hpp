// Moves a mod's art from the host to a guest, beside the game and never in its way.
//
// The guest asks for one block at a time, so the host keeps no state. A block grows while it arrives promptly, and
// halves when it does not, so on a slow line few bytes are ever queued ahead of a turn. Nothing here reads the bytes.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "net/link/connection.hpp"
#include "sim/match/lobby.hpp"

namespace gabion::net {

class ArtTransfer {
public:
    /// By hash. They replace those served before.
    void serve(std::map<std::string, std::string> zips) { served_ = std::move(zips); }
    /// A request for what is not served, or beyond the rate, gets no answer.
    void answer(Connection& guest, const message::ArtRequest& request, Time now) const;

    /// Gives up any earlier download. With nothing, it only does that.
    void fetch(std::optional<ArtOffer> offer);
    /// Asks for the next block, if it is due.
    void update(Channel& host, Time now);
    void receive(const message::ArtChunk& chunk, Time now);
    [[nodiscard]] std::size_t bytes_received() const { return received_.size(); }
    /// The zip, once and when it is whole.
    [[nodiscard]] std::optional<std::string> take_download();

private:
    std::map<std::string, std::string> served_;

    std::optional<ArtOffer> wanted_;
    std::string received_;
    /// Where the block that has been asked for ends.
    std::size_t asked_to_ = 0;
    Time asked_at_{0};
    std::uint8_t block_chunks_ = 1;
    std::optional<Time> quickest_block_;
    RateLimiter pace_{kArtRate.halved()};
};

}  // namespace gabion::net
