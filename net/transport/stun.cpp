#include "net/transport/stun.hpp"

#include <boost/endian/conversion.hpp>

#include "net/platform/random.hpp"

namespace gabion::net {
namespace {

// A message is its type (2 bytes), the length of its attributes (2), the magic cookie (4), the transaction (12), and
// the attributes. Each of those is a type (2), a length (2), and a value that is padded to a multiple of 4.
constexpr std::size_t kStunHeaderSize = 20;
constexpr std::uint32_t kMagicCookie = 0x2112a442;
constexpr std::uint16_t kBindingSuccess = 0x0101;
constexpr std::uint16_t kXorMappedAddress = 0x0020;
constexpr std::uint16_t kIpv4Family = 1;

}  // namespace

std::string stun_request(const StunTransaction& transaction) {
    std::string bytes("\x00\x01\x00\x00\x21\x12\xa4\x42", 8);
    return bytes.append(transaction.begin(), transaction.end());
}

std::optional<UdpEndpoint> read_stun_response(std::string_view bytes, const StunTransaction& transaction) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const auto word_at = [&](std::size_t at) { return boost::endian::load_big_u16(data + at); };
    if (bytes.size() < kStunHeaderSize || word_at(0) != kBindingSuccess ||
        word_at(2) != bytes.size() - kStunHeaderSize || bytes.substr(4, 16) != stun_request(transaction).substr(4))
        return std::nullopt;
    for (std::size_t at = kStunHeaderSize; at + 12 <= bytes.size(); at += 4 + (word_at(at + 2) + 3U) / 4 * 4) {
        if (word_at(at) == kXorMappedAddress && word_at(at + 2) == 8 && (word_at(at + 4) & 0xffU) == kIpv4Family)
            return UdpEndpoint{boost::endian::load_big_u32(data + at + 8) ^ kMagicCookie,
                               static_cast<std::uint16_t>(word_at(at + 6) ^ (kMagicCookie >> 16U))};
    }
    return std::nullopt;
}

void StunClient::start(const Address& server, bool is_confined) {
    contact_.start(server, is_confined);
    fill_randomly(transaction_);
}

void StunClient::update(Time now, const SendDatagram& send) {
    if (contact_.is_due(now)) send(*contact_.server(), stun_request(transaction_));
}

bool StunClient::receive(UdpEndpoint from, std::string_view bytes) {
    if (from != contact_.server()) return false;
    if (const std::optional<UdpEndpoint> outside = read_stun_response(bytes, transaction_)) {
        contact_.note_answer(*outside);
        fill_randomly(transaction_);
    }
    return true;
}

}  // namespace gabion::net
