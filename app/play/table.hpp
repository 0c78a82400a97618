// A session with all that either program keeps around it: its bots, replay, saves, reports and notices.
#pragma once

#include <future>

#include "app/bot/bot.hpp"
#include "app/files/games.hpp"
#include "app/play/seat_file.hpp"
#include "net/session.hpp"
#include "net/upnp.hpp"

namespace gabion::play {

/// How this machine takes part.
struct Manner {
    std::string name{};
    std::string password{};
    bool spectate = false;
    std::string bind{};
    std::uint16_t port = net::kDefaultPort;
    bool upnp = false;
    std::string bot = "idle";
    /// The replay's path; empty for none.
    std::string record{};
    bool autosaves = false;
    /// No replay is written of a game whose clock never ran.
    bool skips_empty_replay = false;
};

/// Something for the player to be told.
struct News {
    std::string text;
    bool is_trouble = false;
};

class Table {
public:
    /// `seat` is null for a game that no token has a place in, and must otherwise outlive the table.
    [[nodiscard]] static std::unique_ptr<Table> alone(persist::Restored game, net::HostTerms terms,
                                                      const Manner& manner, SeatFile* seat);
    [[nodiscard]] static Result<std::unique_ptr<Table>> host(persist::Restored game, net::HostTerms terms,
                                                             const Manner& manner, SeatFile& seat);
    /// With no address it goes back to the last game.
    [[nodiscard]] static Result<std::unique_ptr<Table>> join(const std::string& address, const Manner& manner,
                                                             SeatFile& seat);
    Table(std::unique_ptr<net::Session> session, Manner manner, SeatFile* seat);

    /// Runs the session, and then tidies.
    void update(net::Time now);
    /// Writes what the turns so far have made.
    void tidy(net::Time now);
    /// It is written in the background, and news follows.
    void save(const Result<files::Path>& path, bool quietly = false);
    void finish_saving();
    void map_port();

    [[nodiscard]] net::Session& session() { return *session_; }
    [[nodiscard]] const net::Session& session() const { return *session_; }
    [[nodiscard]] bot::Bot& bot() { return bot_; }
    [[nodiscard]] std::vector<News> take_news() { return std::exchange(news_, {}); }
    /// Set if the replay could not be written.
    [[nodiscard]] const Status& recording() const { return recording_; }
    [[nodiscard]] const std::vector<std::string>& desync_reports() const { return reports_; }
    /// What a friend might type to get here, the likeliest first.
    [[nodiscard]] const std::vector<std::string>& invitations() const { return invitations_; }
    /// How the request to the router stands, if there has been one.
    [[nodiscard]] const std::string& router() const { return router_; }

private:
    void collect_saves(bool wait);
    void write_reports();
    void keep_company(net::Time now);

    std::unique_ptr<net::Session> session_;
    Manner manner_;
    SeatFile* seat_;
    bot::Bot bot_;
    files::GrowingFile replay_;
    Status recording_;
    std::deque<std::future<News>> saves_;
    std::optional<std::pair<Tick, net::Time>> last_autosave_;
    bool was_stranded_ = false;
    net::Time next_notice_{0};
    std::optional<net::PortMapping> mapping_;
    bool awaits_router_ = false;
    std::string router_;
    std::vector<std::string> invitations_;
    std::vector<std::string> reports_;
    std::vector<News> news_;
};

}  // namespace gabion::play
