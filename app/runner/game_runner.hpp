// A session with all that either program keeps around it: its bots, replay, saves, reports, lobby and ways in.
#pragma once

#include <future>

#include "app/bot/bot.hpp"
#include "app/files/games.hpp"
#include "app/runner/art_exchange.hpp"
#include "app/runner/internet_access.hpp"
#include "app/runner/lobby_keeper.hpp"
#include "app/runner/replay_writer.hpp"
#include "app/runner/save_writer.hpp"
#include "app/runner/seat_file.hpp"

namespace gabion::runner {

[[nodiscard]] Notification news_of_save(const Result<files::Path>& path);
[[nodiscard]] net::Credentials credentials(const SessionOptions& options, const SeatFile& seat);
/// The name as a match holds it.
[[nodiscard]] std::string player_name(const SessionOptions& options);

class GameRunner {
public:
    /// `self` says which of a save's seats is this player's.
    [[nodiscard]] static std::unique_ptr<GameRunner> alone(persist::Restored game, net::HostTerms terms,
                                                           const SessionOptions& options, const net::Credentials& self);
    /// `opening` is how the game was opened.
    [[nodiscard]] static Result<std::unique_ptr<GameRunner>> host(persist::Restored game, const files::Opening& opening,
                                                                  net::HostTerms terms, const SessionOptions& options);
    /// Takes an address or an invite. With neither it goes back to the last game.
    [[nodiscard]] static Result<std::unique_ptr<GameRunner>> join(const std::string& destination,
                                                                  const SessionOptions& options);

    GameRunner(std::unique_ptr<net::Session> session, SessionOptions options, std::optional<SeatFile> seat);
    GameRunner(const GameRunner&) = delete;
    GameRunner& operator=(const GameRunner&) = delete;
    ~GameRunner() = default;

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
    void notify(Notification notification) { notifications_.push_back(std::move(notification)); }

    [[nodiscard]] net::Session& session() { return *session_; }
    [[nodiscard]] const net::Session& session() const { return *session_; }
    [[nodiscard]] bot::Bot& bot() { return bot_; }
    [[nodiscard]] std::vector<Notification> take_notifications() { return std::exchange(notifications_, {}); }
    /// Set if the replay could not be written.
    [[nodiscard]] const Status& recording() const { return recording_; }
    [[nodiscard]] const std::vector<std::string>& desync_reports() const { return reports_; }
    /// The path of this game's replay once that is whole, and until then empty.
    [[nodiscard]] const std::string& whole_replay() const { return whole_replay_; }
    [[nodiscard]] std::string replay_so_far() const { return replay_.so_far().string(); }
    [[nodiscard]] const HostArt& host_art() const { return art_.status(); }
    void decline_art() { art_.decline(); }
    /// Only a shared game has this.
    [[nodiscard]] InternetAccess& internet() { return *internet_; }
    [[nodiscard]] Access access() const { return internet_ ? internet_->access() : Access{}; }

private:
    void start_recording();
    void begin_next_replay(const std::string& rest_of_last);
    void collect_saves();
    void append_replay();
    void update_seat_file();
    void write_reports();
    void update_online(net::Time now);
    void advertise();

    platform::WorkerPool workers_;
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
    bool was_idle_ = false;
    bool was_being_replaced_ = false;
    /// Whether the clock of the game that is being recorded has run.
    bool has_run_ = false;
    std::string whole_replay_;
    std::optional<InternetAccess> internet_;
    std::optional<LobbyKeeper> lobby_;
    ArtExchange art_{options_.fetches_art};
    std::vector<std::string> reports_;
    std::vector<Notification> notifications_;
};

}  // namespace gabion::runner
