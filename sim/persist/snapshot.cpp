#include "sim/persist/snapshot.hpp"

#include "sim/core/hash.hpp"
#include "sim/persist/container.hpp"
#include "sim/persist/migration.hpp"
#include "sim/persist/validate.hpp"

namespace gabion::persist {

namespace {

constexpr std::size_t kWord = sizeof(std::uint64_t);
constexpr std::size_t kFrame = Header::kSize + 2 * kWord;

}  // namespace

Result<Restored> restore_snapshot(std::string_view bytes, const StoredFormat& format) {
    const auto fields = split_fields(bytes, format.layout["snapshot"]);
    GABION_TRY(fields);
    auto rules = restore_rules(fields->at(0), format);
    GABION_TRY(rules);
    auto world = restore_world(fields->at(1), format, *rules);
    GABION_TRY(world);
    auto match = decode_stored<Match>(fields->at(2), format);
    GABION_TRY(match);
    GABION_TRY(validate(*match));
    return Restored{Game(std::move(*rules), std::move(*world)), std::move(*match)};
}

Match kept_part(const Match& match) {
    Match kept{.has_password = match.has_password,
               .host_seats_newcomers = match.host_seats_newcomers,
               .sides_given_up = match.sides_given_up,
               .bot_levels = match.bot_levels};
    for (const Player& player : match.roster) {
        Player& seat = kept.roster.emplace_back(Player{player.seat});
        if (!player.holds_side()) continue;
        const bool is_bot = player.role == Role::bot;
        seat = {.seat = player.seat,
                .role = player.role,
                .side = player.side,
                .name = player_text(player.name, kLongestName),
                .presence = is_bot ? Presence::present : Presence::away,
                .ready = is_bot,
                .claims = player.claims,
                .key = player.key,
                .orders_given = player.orders_given,
                .works_planned = player.works_planned};
    }
    return kept;
}

Snapshot copy_to_save(const Game& game, const Match& match) {
    return {game.rules.as_files(), game.world, kept_part(match)};
}

Result<std::string> write_save(const Snapshot& snapshot) {
    const std::string encoded = encode(snapshot);
    if (encoded.size() > kLargestUnpacked)
        return fail("the game has grown past the {} MB that a save can hold", kLargestUnpacked >> 20U);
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
        return fail("it is truncated: only {} bytes of it are there", bytes.size());
    const std::size_t checked = bytes.size() - kWord;
    if (get_integer<std::uint64_t>(bytes, checked) != hash_bytes(bytes.substr(0, checked)))
        return fail("it is corrupt: its bytes do not match their check");
    return header;
}

Result<Restored> read_save(std::string_view bytes) {
    const auto header = check_save(bytes);
    GABION_TRY(header);
    return decompress(bytes.substr(Header::kSize + kWord, bytes.size() - kFrame))
        .and_then([&](const std::string& encoded) { return restore_snapshot(encoded, stored_format(header->format)); })
        .map_error([](const std::string& error) { return "it is corrupt: " + error; });
}

}  // namespace gabion::persist
