// Offers the art of a hosted game's mods, or fetches the host's. Packing and checking are done on other threads.
#pragma once

#include <future>
#include <map>

#include "app/files/shared_art.hpp"
#include "app/runner/lobby_keeper.hpp"
#include "app/runner/session_options.hpp"
#include "net/session/session.hpp"

namespace gabion::runner {

struct HostArt {
    /// What has arrived or was here already, in load order. It changes only once nothing more is on its way.
    std::vector<files::Path> sources{};
    // In bytes. Both are 0 unless a download is under way.
    std::size_t received = 0;
    std::size_t size = 0;
    /// Nothing is being looked for, fetched or checked.
    bool is_settled = true;
};

class ArtExchange {
public:
    explicit ArtExchange(bool fetches) : fetches_(fetches) {}

    void update(net::Session& session, const LobbyKeeper& keeper, std::vector<Notification>& news);
    /// Fetches no more in this session. What is already here is still used.
    void decline() { fetches_ = false; }
    [[nodiscard]] const HostArt& status() const { return status_; }

private:
    struct Packed {
        std::vector<files::ArtZip> zips;
        std::vector<Notification> news;
    };

    /// `mods` are the folders of the game's mods, or empty if this machine lacks any of them.
    static Packed pack(const std::optional<std::vector<std::string>>& mods, const std::vector<ArtOffer>& offered);
    void offer(net::Session& session, const LobbyKeeper& keeper, std::vector<Notification>& news);
    void take_result(net::Session& session, std::vector<Notification>& news);
    void fetch(net::Session& session, std::vector<Notification>& news);

    bool fetches_;
    HostArt status_;

    std::future<Packed> packing_;
    /// Set once this machine, as host, has begun to pack.
    std::optional<std::vector<std::string>> packed_for_;

    /// By hash. A path is empty for art that was refused or declined.
    std::map<std::string, files::Path> found_;
    /// The one that is being looked for, fetched or checked.
    std::optional<ArtOffer> current_;
    /// An empty path says that it is not on this machine.
    std::future<Result<files::Path>> result_;
    std::size_t bytes_accepted_ = 0;
};

}  // namespace gabion::runner
