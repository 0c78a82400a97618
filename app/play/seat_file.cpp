#include "app/play/seat_file.hpp"

#include <boost/algorithm/hex.hpp>
#include <sys/file.h>

#include "app/files/folders.hpp"

namespace gabion::play {

bool SeatFile::take(const files::Path& path) {
    lock_.reset(std::fopen(files::Path(path).replace_extension(".lock").c_str(), "ae"));
    if (!lock_ || flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) != 0) return false;
    path_ = path;
    token_ = net::new_token();
    name_.clear();
    addresses_.clear();
    // A line each for the token in hexadecimal, the name, and the addresses.
    const std::string text = files::read_file(path).value_or("");
    const std::vector<std::string_view> lines = split(text, '\n');
    is_stored_ = lines.size() >= 2 && lines[0].size() == 2 * token_.size() &&
                 lines[0].find_first_not_of("0123456789ABCDEF") == std::string_view::npos;
    if (!is_stored_) return true;
    boost::algorithm::unhex(lines[0].begin(), lines[0].end(), token_.begin());
    name_ = printable(lines[1]);
    for (std::size_t line = 2; line < lines.size(); ++line) {
        if (!lines[line].empty()) addresses_.emplace_back(lines[line]);
    }
    return true;
}

SeatFile::SeatFile(const std::string& name) {
    constexpr std::int32_t kMostCopies = 64;
    const auto folder = files::player_folder("seats");
    if (!folder) return;
    std::error_code error;
    std::filesystem::permissions(*folder, std::filesystem::perms::owner_all, error);
    for (const files::Path& path : name.empty() ? std::vector<files::Path>() : files::files_in(*folder, ".seat")) {
        if (take(path) && name_ == name) return;
    }
    for (std::int32_t copy = 1; copy <= kMostCopies; ++copy) {
        if (take(*folder / cat(copy, ".seat"))) return;
    }
    path_.clear();
    token_ = net::new_token();
}

Status SeatFile::remember(const std::string& name, std::vector<std::string> addresses) {
    if (path_.empty() || (is_stored_ && name == name_ && addresses == addresses_)) return {};
    name_ = name;
    addresses_ = std::move(addresses);
    is_stored_ = true;
    std::string text;
    boost::algorithm::hex(token_.begin(), token_.end(), std::back_inserter(text));
    text += cat('\n', printable(name_), '\n');
    for (const std::string& address : addresses_) text += cat(printable(address), '\n');
    return files::write_file(path_, text);
}

}  // namespace gabion::play
