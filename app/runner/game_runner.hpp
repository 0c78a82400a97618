// A session with all that either program keeps around it: its bots, replay, saves, reports and LAN adverts.
#pragma once

#include <future>

#include "app/bot/bot.hpp"
#include "app/files/games.hpp"
#include "app/runner/replay_writer.hpp"
#include "app/runner/save_writer.hpp"
#include "app/runner/seat_file.hpp"
#include "net/session/session.hpp"
#include "net/transport/port_mapping.hpp"

namespace gabion::runner {

/// How this machine takes part.
struct SessionOptions {
    std::string name{};
    std::string password{};
    bool spectate = false;
    std::string bind{};
    std::uint16_t port = net::kDefaultPort;
    bool upnp = false;
    std::string bot = "idle";
    /// The replay's path.
    std::string record{};
    /// With no path, a replay goes among the player's under this subject, once the game's clock has run.
    std::string replay_subject{};
    bool autosaves = false;
    /// The host's word that a game which had a password may be hosted without one.
    bool drops_password = false;
    bool seats_latecomers = false;
};

/// Something for the player to be told.
struct Notification {
    std::string text;
    bool is_trouble = false;
};

[[nodiscard]] Notification news_of_save(const Result<files::Path>& path);
[[nodiscard]] net::Credentials credentials(const SessionOptions& options, const SeatFile& seat);
/// The name as a match holds it.
[[nodiscard]] std::string player_name(const SessionOptions& options);
class GameRunner {
public:
    /// `self` says which of a save's seats is this player's.
    [[nodiscard]] static std::unique_ptr<GameRunner> alone(persist::Restored game, net::HostTerms terms,
                                                           const SessionOptions& options, const net::Credentials& self);
    [[nodiscard]] static Result<std::unique_ptr<GameRunner>> host(persist::Restored game, net::HostTerms terms,
                                                                  const SessionOptions& options);
    /// With no address it goes back to the last game.
    [[nodiscard]] static Result<std::unique_ptr<GameRunner>> join(const std::string& address,
                                                                  const SessionOptions& options);

    GameRunner(std::unique_ptr<net::Session> session, SessionOptions options, std::optional<SeatFile> seat);

    /// Runs the session and its bots, and then calls `tidy`.
    void update(net::Time now);
    /// Appends to the replay, autosaves and writes desync reports. Online it also keeps the seat file and the advert.
    void tidy(net::Time now);
    /// The save is written in the background, and a notification follows.
    void save(SaveRequest request);
    /// Waits for the saves under way, and says whether the last one was written.
    bool finish_saving();
    /// Whether the game as it stands has been written to disk.
    [[nodiscard]] bool is_saved() const { return saved_turn_ == session_->match().turn && !saves_.is_busy(); }
    void map_port();

    [[nodiscard]] net::Session& session() { return *session_; }
    [[nodiscard]] const net::Session& session() const { return *session_; }
    [[nodiscard]] bot::Bot& bot() { return bot_; }
    [[nodiscard]] std::vector<Notification> take_notifications() { return std::exchange(notifications_, {}); }
    /// Set if the replay could not be written.
    [[nodiscard]] const Status& recording() const { return recording_; }
    [[nodiscard]] const std::vector<std::string>& desync_reports() const { return reports_; }
    /// What a friend might type to get here, the likeliest first.
    [[nodiscard]] const std::vector<std::string>& invitations() const { return invitations_; }
    /// How the request to the router stands, if there has been one.
    [[nodiscard]] const std::string& router() const { return router_; }

private:
    void collect_saves();
    void append_replay();
    void update_seat_file();
    void write_reports();
    void update_online(net::Time now);
    void advertise();

    std::unique_ptr<net::Session> session_;
    SessionOptions options_;
    std::optional<SeatFile> seat_;
    bool is_seat_kept_ = true;
    bot::Bot bot_;
    ReplayWriter replay_;
    Status recording_;
    SaveWriter saves_;
    /// The turn of the last save, unless that failed.
    std::optional<std::uint32_t> saved_turn_;
    bool was_hosting_ = false;
    std::optional<std::pair<Tick, net::Time>> last_autosave_;
    bool was_stranded_ = false;
    net::Time next_advert_at_{0};
    std::optional<net::PortMapping> mapping_;
    bool awaits_router_ = false;
    std::string router_;
    std::vector<std::string> invitations_;
    std::vector<std::string> reports_;
    std::vector<Notification> notifications_;
};

}  // namespace gabion::runner
