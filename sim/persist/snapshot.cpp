#include "sim/persist/snapshot.hpp"

#include "sim/core/hash.hpp"
#include "sim/persist/container.hpp"
#include "sim/persist/validate.hpp"

namespace gabion::persist {

namespace {

constexpr std::size_t kWord = sizeof(std::uint64_t);
constexpr std::size_t kFrame = Header::kSize + 2 * kWord;

}  // namespace

std::string pack(const Context& game, const Match& match) {
    return compress(encode(Snapshot{game.rules.as_files(), game.world, match}));
}

Result<Rules> restore_rules(const std::vector<TableFile>& tables) {
    auto rules = load_rules(tables);
    if (!rules) return fail("its tables are unusable: ", rules.error().front().text());
    return std::move(*rules);
}

Result<Restored> unpack(std::string_view packed, std::uint32_t format) {
    auto snapshot =
        decompress(packed).and_then([&](const std::string& bytes) { return decode<Snapshot>(bytes, format); });
    GABION_TRY(snapshot);
    auto rules = restore_rules(snapshot->tables);
    GABION_TRY(rules);
    GABION_TRY(validate(snapshot->world, *rules));
    GABION_TRY(validate(snapshot->match));
    return Restored{Context(std::move(*rules), std::move(snapshot->world)), std::move(snapshot->match)};
}

Match kept_part(const Match& match) {
    Match kept{.has_password = match.has_password,
               .host_seats_newcomers = match.host_seats_newcomers,
               .sides_given_up = match.sides_given_up};
    for (const Player& player : match.roster) {
        Player& seat = kept.roster.emplace_back(Player{player.seat});
        if (!player.holds_side()) continue;
        const bool is_bot = player.role == Role::bot;
        seat = {.seat = player.seat,
                .role = player.role,
                .side = player.side,
                .name = player.name,
                .presence = is_bot ? Presence::present : Presence::away,
                .ready = is_bot,
                .claims = player.claims,
                .key = player.key};
    }
    return kept;
}

Snapshot copy_to_save(const Context& game, const Match& match) {
    return {game.rules.as_files(), game.world, kept_part(match)};
}

Result<std::string> write_save(const Snapshot& snapshot) {
    const std::string encoded = encode(snapshot);
    if (encoded.size() > kLargestUnpacked)
        return fail("the game has grown past the ", kLargestUnpacked >> 20U, " MB that a save can hold");
    const std::string packed = compress(encoded);
    std::string bytes = write_header(current_header(FileKind::save));
    put_integer<std::uint64_t>(bytes, packed.size());
    bytes += packed;
    put_integer(bytes, hash_bytes(bytes));
    return bytes;
}

Result<Header> check_save(std::string_view bytes) {
    auto header = read_header(bytes, FileKind::save);
    GABION_TRY(header);
    if (bytes.size() < kFrame || get_integer<std::uint64_t>(bytes, Header::kSize) > bytes.size() - kFrame)
        return fail("it is truncated: only ", bytes.size(), " bytes of it are there");
    const std::size_t checked = bytes.size() - kWord;
    if (get_integer<std::uint64_t>(bytes, checked) != hash_bytes(bytes.substr(0, checked)))
        return fail("it is corrupt: its bytes do not match their check");
    return header;
}

Result<Restored> read_save(std::string_view bytes) {
    const auto header = check_save(bytes);
    GABION_TRY(header);
    return unpack(bytes.substr(Header::kSize + kWord, bytes.size() - kFrame), header->format)
        .map_error([](const std::string& error) { return "it is corrupt: " + error; });
}

}  // namespace gabion::persist
