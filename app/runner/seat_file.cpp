#include "app/runner/seat_file.hpp"

#include <charconv>
#include <set>

#include <boost/algorithm/hex.hpp>

#include "app/files/folders.hpp"
#include "app/files/text_file.hpp"
#include "net/transport/address.hpp"

namespace gabion::runner {
namespace {

constexpr std::string_view kPortLead = "port ";
constexpr std::string_view kKeyLead = "key ";

/// False unless the text is all of the key, in capital hexadecimal.
bool read_key(std::string_view text, Key& key) {
    if (text.size() != 2 * key.size() || text.find_first_not_of("0123456789ABCDEF") != std::string_view::npos)
        return false;
    boost::algorithm::unhex(text.begin(), text.end(), key.begin());
    return true;
}

std::string key_text(const Key& key) {
    std::string text;
    boost::algorithm::hex(key.begin(), key.end(), std::back_inserter(text));
    return text;
}

std::set<std::string_view> names_in(const std::vector<SeatFile>& seats) {
    std::set<std::string_view> names;
    for (const SeatFile& seat : seats) names.insert(seat.name());
    return names;
}

}  // namespace

bool SeatFile::lock(const files::Path& path) {
    const files::Path beside = files::Path(path).replace_extension(".lock");
    // Opened only to read, a lock can be taken in a folder that cannot be written.
    std::error_code error;
    lock_ = std::filesystem::exists(beside, error) ? platform::open_to_read(beside) : platform::open_to_append(beside);
    path_ = path;
    if (!lock_) path_ = fail("cannot write {}: {}", files::shown(beside), std::generic_category().message(errno));
    return lock_ && platform::try_lock(lock_);
}

/// A line each for the token in hexadecimal, the name, the addresses, the port, the invite and the keys.
bool SeatFile::read() {
    const std::string text = files::read_file(*path_, files::kLargestSmallFile).value_or("");
    const std::vector<std::string_view> lines = split(text, '\n');
    is_stored_ = lines.size() >= 2 && read_key(lines[0], token_);
    if (!is_stored_) return false;
    name_ = files::composed(printable(trimmed(lines[1])));
    for (const std::string_view line : std::span(lines).subspan(2)) {
        if (line.starts_with(kPortLead))
            std::from_chars(line.data() + kPortLead.size(), line.data() + line.size(), last_game_.port);
        else if (Key key{}; line.starts_with(kKeyLead) && read_key(line.substr(kKeyLead.size()), key))
            last_game_.keys.push_back(key);
        else if (const auto invite = net::Invite::parse(line))
            last_game_.invite = *invite;
        else if (net::Address::parse(line) && !net::looks_like_invite(line))
            last_game_.addresses.emplace_back(line);
    }
    return true;
}

std::vector<SeatFile> SeatFile::lock_stored() {
    std::vector<SeatFile> seats;
    for (const files::Path& path : files::files_in(files::player_folder("seats").value_or(""), ".seat")) {
        if (SeatFile seat; seat.lock(path) && seat.read()) seats.push_back(std::move(seat));
    }
    return seats;
}

SeatFile SeatFile::claim(const std::string& name) {
    std::vector<SeatFile> stored = lock_stored();
    const bool is_only_player = name.empty() && names_in(stored).size() == 1;
    for (SeatFile& seat : stored) {
        if (seat.name_ == name || is_only_player) return std::move(seat);
    }
    SeatFile fresh;
    fresh.name_ = name;
    const auto folder = files::player_folder("seats");
    if (!folder) fresh.path_ = fail(folder.error());
    for (std::int32_t number = 1; fresh.path_; ++number) {
        const files::Path path = *folder / fmt::format("{}.seat", number);
        std::error_code error;
        if (!std::filesystem::exists(path, error) && fresh.lock(path) && !std::filesystem::exists(path, error)) break;
    }
    return fresh;
}

Result<SeatFile> SeatFile::claim_for_rejoin(const std::string& name) {
    std::vector<SeatFile> stored = lock_stored();
    std::erase_if(stored, [&](const SeatFile& each) {
        return each.last_game_.addresses.empty() || (!name.empty() && each.name_ != name);
    });
    if (stored.empty()) return fail("there is no game to go back to{}", name.empty() ? "" : " as " + in_quotes(name));
    const std::set<std::string_view> names = names_in(stored);
    if (names.size() == 1 || names.contains(""))
        return std::move(*std::find_if(stored.begin(), stored.end(),
                                       [&](const SeatFile& each) { return each.name_ == *names.begin(); }));
    return fail("several players here have a game to go back to, so give your name: {}",
                joined(std::vector(names.begin(), names.end()), ", "));
}

bool SeatFile::can_anybody_rejoin() {
    const std::vector<SeatFile> stored = lock_stored();
    return std::any_of(stored.begin(), stored.end(),
                       [](const SeatFile& each) { return !each.last_game_.addresses.empty(); });
}

Status SeatFile::remember(LastGame game) {
    GABION_TRY(path_);
    if (is_stored_ && game == last_game_) return {};
    std::string text = fmt::format("{}\n{}\n", key_text(token_), name_);
    for (const std::string& address : game.addresses) text += fmt::format("{}\n", printable(address));
    if (game.port != 0) text += fmt::format("{}{}\n", kPortLead, game.port);
    if (game.invite) text += game.invite->text() + '\n';
    for (const Key& key : game.keys) text += fmt::format("{}{}\n", kKeyLead, key_text(key));
    GABION_TRY(files::write_file(*path_, text));
    last_game_ = std::move(game);
    is_stored_ = true;
    return {};
}

}  // namespace gabion::runner
