#include "net/protocol/invite.hpp"

#include <bit>

#include <sodium.h>

#include "net/platform/random.hpp"
#include "net/protocol/messages.hpp"
#include "sim/persist/codec.hpp"
#include "sim/simulation.hpp"

namespace gabion::net {
namespace {

// The digits stand for the protocol's version (1 byte), the rules' (1), the fields, and the check. Every version keeps
// the first two and the last in their places, so that it can say why it cannot read another's.
constexpr std::size_t kCheckSize = 4;

std::string check_of(std::string_view noun, std::string_view bytes) {
    const SecretHash hash = hash_with({}, noun, bytes);
    return {hash.begin(), hash.begin() + kCheckSize};
}

/// Without whatever a chat or a mail may have put in or around it.
std::string bare(std::string_view text) {
    std::string letters = lowered(text.substr(0, kLongestInvite));
    std::erase_if(letters, [](char letter) {
        const auto code = static_cast<unsigned char>(letter);
        return code <= ' ' || code > '~' || std::string_view("-\"'`<>").find(letter) != std::string_view::npos;
    });
    if (letters.ends_with('.')) letters.pop_back();
    return letters;
}

std::string line_of(std::string_view noun, const std::string& fields) {
    std::string bytes{static_cast<char>(kProtocolVersion), static_cast<char>(kRulesVersion)};
    bytes += fields;
    bytes += check_of(noun, bytes);
    std::string digits(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(digits.data(), digits.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    return fmt::format("gabion-{}-{}", noun, digits.c_str());
}

template <class Line>
Result<Line> read_line(std::string_view text, std::string_view noun, std::string_view other_noun) {
    if (text.size() > kLongestInvite)
        return fail("the {} is mistyped: it is over {} letters long", noun, kLongestInvite);
    const std::string letters = bare(text);
    if (letters.starts_with(fmt::format("gabion{}", other_noun)))
        return fail("that is the {}, where the {} is wanted", other_noun, noun);
    const std::string prefix = fmt::format("gabion{}", noun);
    const std::string_view digits = std::string_view(letters).substr(std::min(prefix.size(), letters.size()));
    std::string bytes(digits.size() / 2, '\0');
    const bool is_read = letters.starts_with(prefix) && bytes.size() > 2 + kCheckSize &&
                         sodium_hex2bin(reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size(), digits.data(),
                                        digits.size(), nullptr, nullptr, nullptr) == 0;
    const std::string_view checked = std::string_view(bytes).substr(0, bytes.size() - kCheckSize);
    if (!is_read || !bytes.ends_with(check_of(noun, checked)))
        return fail("the {} is mistyped or cut short; copy the whole line again", noun);
    const auto protocol = static_cast<std::uint8_t>(bytes[0]);
    const auto rules = static_cast<std::uint8_t>(bytes[1]);
    if (protocol != kProtocolVersion || rules != kRulesVersion)
        return fail(
            "the {} is from a game with protocol {} and rules {}, and you have protocol {} and rules {}; "
            "whoever has the lower numbers must update",
            noun, protocol, rules, kProtocolVersion, kRulesVersion);
    return persist::decode<Line>(checked.substr(2)).map_error([&](const std::string& cause) {
        return fmt::format("the {} cannot be used: {}", noun, cause);
    });
}

}  // namespace

SecretHash hash_with(std::span<const std::uint8_t> secret, std::string_view purpose, std::string_view bytes) {
    start_sodium();
    const std::string input = fmt::format("gabion {}\n{}", purpose, bytes);
    SecretHash hash{};
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const std::uint8_t*>(input.data()), input.size(),
                       secret.data(), secret.size());
    return hash;
}

bool looks_like_invite(std::string_view text) {
    // No part of a host's name is this long.
    constexpr std::size_t kLongestLabel = 63;
    const std::string letters = bare(text);
    const std::string_view label = std::string_view(letters).substr(0, letters.find_first_of(".:"));
    const bool has_prefix = label.starts_with("gabioninvite") || label.starts_with("gabionreply");
    return label.size() > kLongestLabel || (has_prefix && label.size() == letters.size());
}

std::string Invite::text() const { return line_of("invite", persist::encode(*this)); }

Result<Invite> Invite::parse(std::string_view text) {
    auto invite = read_line<Invite>(text, "invite", "reply");
    if (invite &&
        (invite->direct.size() > kMostInviteAddresses || invite->outside.size() > 1 || invite->relay.size() > 1))
        return fail("the invite cannot be used: it has too many addresses");
    return invite;
}

RoomId Invite::room() const { return hash_with(secret, "room"); }

Reply Reply::to(const InviteSecret& secret, UdpEndpoint outside) {
    return {outside, std::bit_cast<std::array<std::uint64_t, 2>>(hash_with(secret, "reply", outside.text()))[0]};
}

std::string Reply::text() const { return line_of("reply", persist::encode(*this)); }

Result<Reply> Reply::parse(std::string_view text, const InviteSecret& secret) {
    auto reply = read_line<Reply>(text, "reply", "invite");
    if (reply && reply->seal != to(secret, reply->outside).seal)
        return fail("that reply is to another game's invite; send your friend this one's");
    return reply;
}

}  // namespace gabion::net
