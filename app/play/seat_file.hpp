// The secret token by which this player reclaims a seat, and where his last shared game was.
//
// There is a file for each copy of the game that runs at once under one account, so that they are different players.
#pragma once

#include "app/files/disk.hpp"
#include "net/secrets.hpp"

namespace gabion::play {

class SeatFile {
public:
    /// Takes the first file that is not in use, by preference one last used under that name. With nowhere to keep
    /// one, the token lasts as long as this does.
    explicit SeatFile(const std::string& name);

    [[nodiscard]] const net::Token& token() const { return token_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    /// Empty if there is no game to go back to.
    [[nodiscard]] const std::vector<std::string>& addresses() const { return addresses_; }
    [[nodiscard]] Status remember(const std::string& name, std::vector<std::string> addresses);

private:
    bool take(const files::Path& path);

    files::Path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_{nullptr, std::fclose};
    net::Token token_ = net::new_token();
    std::string name_;
    std::vector<std::string> addresses_;
    bool is_stored_ = false;
};

}  // namespace gabion::play
