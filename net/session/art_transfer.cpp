#include "net/session/art_transfer.hpp"

#include <algorithm>

namespace gabion::net {
namespace {

constexpr std::size_t kArtChunkSize = 1024;
constexpr std::int32_t kLargestArtBlock = 48;
constexpr std::size_t kQuotedDigits = 8;

}  // namespace

void ArtTransfer::answer(Connection& guest, const message::ArtRequest& request, Time now) const {
    const auto zip = served_.find(request.hash);
    if (zip == served_.end() || request.chunks > kLargestArtBlock || !guest.art_chunks.spend(now, request.chunks))
        return;
    const std::size_t end = std::min(zip->second.size(), request.offset + request.chunks * kArtChunkSize);
    for (std::size_t at = request.offset; at < end; at += kArtChunkSize)
        guest.channel.send_reliably(message::ArtChunk{request.hash.substr(0, kQuotedDigits),
                                                      static_cast<std::uint32_t>(at),
                                                      zip->second.substr(at, kArtChunkSize)});
}

void ArtTransfer::fetch(std::optional<ArtOffer> offer) {
    wanted_ = std::move(offer);
    received_ = std::string();
    asked_to_ = 0;
}

void ArtTransfer::update(Channel& host, Time now) {
    constexpr Time kPatience{5000};
    if (!wanted_ || received_.size() == wanted_->size) return;
    const bool is_waiting = received_.size() < asked_to_;
    if (is_waiting && now - asked_at_ < kPatience) return;
    if (is_waiting) block_chunks_ = 1;
    if (!pace_.spend(now, block_chunks_)) return;
    asked_to_ = std::min<std::size_t>(wanted_->size, received_.size() + block_chunks_ * kArtChunkSize);
    asked_at_ = now;
    host.send(message::ArtRequest{wanted_->hash, static_cast<std::uint32_t>(received_.size()), block_chunks_});
}

void ArtTransfer::receive(const message::ArtChunk& chunk, Time now) {
    if (!wanted_ || chunk.hash != wanted_->hash.substr(0, kQuotedDigits) || chunk.offset != received_.size() ||
        received_.size() + chunk.bytes.size() > asked_to_)
        return;
    received_ += chunk.bytes;
    if (received_.size() < asked_to_) return;
    const Time took = now - asked_at_;
    quickest_block_ = std::min(took, quickest_block_.value_or(took));
    const std::int32_t next = took <= *quickest_block_ + 2 * kTurnTime ? block_chunks_ + 2 : block_chunks_ / 2;
    block_chunks_ = static_cast<std::uint8_t>(std::clamp(next, 1, kLargestArtBlock));
}

std::optional<std::string> ArtTransfer::take_download() {
    if (!wanted_ || received_.size() < wanted_->size) return std::nullopt;
    wanted_.reset();
    return std::exchange(received_, {});
}

}  // namespace gabion::net
