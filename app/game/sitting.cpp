#include "app/game/sitting.hpp"

#include <thread>

#include "app/bot/bot.hpp"
#include "app/game/library.hpp"
#include "net/enet_transport.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"

namespace gabion::game {
namespace {

float share_of_turn(net::Time since) { return std::clamp(render::Seconds(since) / net::kTurnTime, 0.F, 1.F); }

class Playing final : public Sitting {
public:
    Playing(std::unique_ptr<net::Session> session, const Launch& launch, const files::Path& replay)
        : session_(std::move(session)),
          bot_(named<bot::Style>(launch.bot).value_or(bot::Style::idle)),
          shared_(launch.host || !launch.join.empty()) {
        if (replay.empty()) return;
        replay_.emplace(replay);
        session_->start_recording();
    }

    Status update(net::Time now) override {
        session_->update(now);
        bot_.play_seat(*session_);
        return record();
    }

    bool hurry(Tick until, net::Time now) override {
        if (session_->phase() > net::Session::Phase::playing || (has_game() && session_->game().world.tick >= until))
            return false;
        if (auto* host = dynamic_cast<net::Host*>(session_.get())) {
            host->set_pace(1, false);
            bot_.play_seat(*host);
            host->close_turn();
        } else {
            session_->update(now);
            std::this_thread::sleep_for(net::Time(2));
        }
        return true;
    }

    void grant(render::Requests& requests) override {
        for (Command& command : requests.commands) session_->issue(std::move(command));
        if (requests.tempo) session_->set_pace(requests.tempo->speed, requests.tempo->paused);
    }

    Status leave(net::Time now) override {
        constexpr net::Time kPause{5};
        for (session_->leave(); !session_->is_done(); std::this_thread::sleep_for(kPause))
            session_->update(now += kPause);
        return record();
    }

    [[nodiscard]] bool has_game() const override { return session_->has_game(); }
    [[nodiscard]] bool is_shared() const override { return shared_; }
    [[nodiscard]] std::vector<Event> take_events() override { return session_->simulation().take_events(); }

    [[nodiscard]] Result<Fixed> download() const override {
        if (session_->phase() == net::Session::Phase::failed) return fail(session_->failure());
        const auto* guest = dynamic_cast<const net::Guest*>(session_.get());
        return guest != nullptr ? guest->download() : kOne;
    }

    [[nodiscard]] render::Frame frame(net::Time now) const override {
        const bool ended = session_->phase() == net::Session::Phase::ended;
        return {.game = session_->game(),
                .match = session_->match(),
                .seat = session_->seat(),
                .side = session_->side(),
                .between = share_of_turn(now - session_->last_step()),
                .stoppage = ended ? "the host has ended the game" : session_->failure()};
    }

private:
    Status record() {
        const std::string bytes = session_->take_recording();
        Status written = replay_ ? replay_->append(bytes) : Status();
        if (!written) replay_.reset();
        return written;
    }

    std::unique_ptr<net::Session> session_;
    bot::Bot bot_;
    bool shared_;
    std::optional<files::GrowingFile> replay_;
};

class Watching final : public Sitting {
public:
    explicit Watching(persist::Playback playback) : playback_(std::move(playback)) {}

    Status update(net::Time now) override {
        if (match_.paused || ended_ || now - last_turn_ < net::kTurnTime) return {};
        last_turn_ = std::max(last_turn_ + net::kTurnTime, now - net::kTurnTime);
        for (std::int32_t tick = 0; tick < match_.speed; ++tick) ended_ = !playback_.advance();
        return {};
    }

    bool hurry(Tick until, net::Time /*now*/) override {
        return playback_.game().world.tick < until && playback_.advance();
    }

    void grant(render::Requests& requests) override {
        if (requests.tempo)
            std::tie(match_.speed, match_.paused) = std::pair(requests.tempo->speed, requests.tempo->paused);
    }

    Status leave(net::Time /*now*/) override { return {}; }
    [[nodiscard]] std::vector<Event> take_events() override { return playback_.simulation().take_events(); }

    [[nodiscard]] render::Frame frame(net::Time now) const override {
        std::string stoppage;
        if (ended_)
            stoppage = playback_.ending() == persist::Replay::Ending::whole
                           ? "the replay ends here"
                           : "the rest of the replay is missing or damaged";
        if (const auto tick = playback_.first_mismatch())
            stoppage = cat("the replay does not match its own record at tick ", tick->value);
        return {playback_.game(),      match_,  kNoSeat, kFirstSide, share_of_turn(now - last_turn_), {},
                playback_.last_tick(), stoppage};
    }

private:
    persist::Playback playback_;
    Match match_{.roster = {}, .started = true};
    net::Time last_turn_{0};
    bool ended_ = false;
};

Result<std::unique_ptr<net::Session>> open_session(const Launch& launch) {
    if (!launch.join.empty()) {
        const auto address = net::Address::parse(trimmed(launch.join), launch.port);
        GABION_TRY(address);
        auto transport = net::open_enet({launch.bind, 0});
        GABION_TRY(transport);
        return std::make_unique<net::Guest>(std::move(*transport), *address, launch.name);
    }
    auto game = files::open_game(launch.opening);
    GABION_TRY(game);
    auto transport = launch.host ? net::open_enet({launch.bind, launch.port}) : nullptr;
    GABION_TRY(transport);
    // A hosted game waits for friends, and a loaded one for its player to find his bearings.
    const bool paused = launch.host || game->world.tick > 0_ticks;
    auto host = std::make_unique<net::Host>(
        std::move(*game),
        net::HostTerms{.name = launch.name.empty() ? "Host" : launch.name, .lingers = launch.screenshot.empty()},
        std::move(*transport));
    host->set_pace(1, paused);
    return host;
}

}  // namespace

Result<std::unique_ptr<Sitting>> sit_down(const Launch& launch) {
    if (files::is_replay(launch.opening.source)) {
        if (launch.host || !launch.record.empty()) return fail("a replay can be watched, but not hosted or recorded");
        auto playback = files::open_replay(launch.opening.source);
        GABION_TRY(playback);
        return std::make_unique<Watching>(std::move(*playback));
    }
    if (!launch.record.empty()) {
        GABION_TRY(files::check_writable(launch.record));
        if (files::same_file(launch.record, launch.opening.source) ||
            files::same_file(launch.record, launch.opening.heightmap)) {
            return fail("writing ", files::shown(launch.record), " would replace a file that this game starts from");
        }
    }
    auto session = open_session(launch);
    GABION_TRY(session);
    // Every game is recorded, if there is anywhere to keep it.
    const files::Path replay = launch.record.empty() && launch.screenshot.empty()
                                   ? new_file(Shelf::replays).value_or("")
                                   : files::Path(launch.record);
    return std::make_unique<Playing>(std::move(*session), launch, replay);
}

}  // namespace gabion::game
