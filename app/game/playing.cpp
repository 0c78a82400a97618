// A live game in the window.
#include <thread>

#include "app/files/outputs.hpp"
#include "app/game/sitting.hpp"

namespace gabion::game {
namespace {

class Playing final : public Sitting {
public:
    Playing(std::unique_ptr<play::Table> table, bool is_always_ready)
        : table_(std::move(table)), session_(table_->session()), is_always_ready_(is_always_ready) {}

    void update(net::Time now) override {
        table_->update(now);
        if (session_.has_game() && std::exchange(is_always_ready_, false)) std::ignore = session_.ask(wish::Ready{});
    }

    bool hurry(Tick until, net::Time now) override {
        if (session_.has_stopped() || session_.phase() == net::Session::Phase::stranded ||
            (has_game() && session_.game().world.tick >= until))
            return false;
        if (session_.is_host()) {
            if (session_.match().paused) std::ignore = session_.ask(wish::Pause{false});
            table_->bot().play_seat(session_);
            session_.close_turn();
            table_->tidy(now);
        } else {
            update(now);
            std::this_thread::sleep_for(net::Time(2));
        }
        return true;
    }

    void grant(render::Requests& requests) override {
        for (Command& command : requests.commands) session_.issue(std::move(command));
        for (const Wish& wish : requests.wishes) {
            if (const Status asked = session_.ask(wish); !asked) refusals_.push_back({asked.error(), true});
        }
        if (requests.pointer) session_.point(std::move(*requests.pointer));
        if (requests.vantage) vantage_ = *requests.vantage;
        if (requests.go_on_alone) session_.go_on_alone();
        if (requests.map_port) table_->map_port();
        session_.send_now();
    }

    void save(play::SaveRequest request) override { table_->save(std::move(request)); }
    bool finish_saving() override { return table_->finish_saving(); }

    void leave(net::Time now) override {
        constexpr net::Time kPause{5};
        for (session_.leave(); !session_.is_done(); std::this_thread::sleep_for(kPause)) session_.update(now += kPause);
        table_->tidy(now);
        table_->finish_saving();
    }

    [[nodiscard]] bool has_game() const override { return session_.has_game(); }
    [[nodiscard]] render::Happenings take_happenings() override {
        return {session_.simulation().take_events(), session_.play().take_remarks()};
    }

    [[nodiscard]] std::vector<play::News> take_news() override {
        for (play::News& news : table_->take_news()) refusals_.push_back(std::move(news));
        return std::exchange(refusals_, {});
    }

    [[nodiscard]] Result<Fixed> download() const override {
        if (!session_.failure().empty()) return fail(session_.failure());
        return session_.download().value_or(has_game() ? kOne : Fixed{});
    }

    [[nodiscard]] render::Frame frame(net::Time now) const override {
        using Phase = net::Session::Phase;
        const Phase phase = session_.phase();
        const Player* own = session_.match().find(session_.seat());
        const bool watches = own != nullptr && own->role == Role::spectator;
        render::Frame frame{.game = session_.game(),
                            .match = session_.match(),
                            .seat = session_.seat(),
                            .side = watches ? vantage_.value_or(kFirstSide) : session_.side(),
                            .between = share_of_turn(now - session_.figures().last_step),
                            .era = session_.figures().era,
                            .watches = watches,
                            .sees_all = (watches && !vantage_) || session_.game().world.scenario.sandbox,
                            .stoppage = phase == Phase::ended ? "the host has ended the game" : session_.failure()};
        if (session_.is_online())
            frame.company = {session_.pointers(), session_.latencies(),      table_->invitations(),
                             table_->router(),    phase == Phase::searching, phase == Phase::stranded,
                             session_.download(), table_->is_saved()};
        return frame;
    }

private:
    std::unique_ptr<play::Table> table_;
    net::Session& session_;
    bool is_always_ready_;
    std::vector<play::News> refusals_;
};

/// Every game is recorded and saved as it goes, if there is anywhere to keep it.
play::Manner manner_for(const Launch& launch, std::string_view subject) {
    play::Manner manner = launch.manner;
    manner.autosaves = launch.screenshot.empty();
    if (launch.screenshot.empty()) manner.replay_subject = subject;
    return manner;
}

Result<std::unique_ptr<play::Table>> lay_table(const Launch& launch, persist::Restored game) {
    const bool in_window = launch.screenshot.empty();
    const bool is_resumed = game.game.world.tick > 0_ticks;
    const play::Manner manner = manner_for(launch, game.game.world.scenario.name);
    const net::HostTerms terms{.players = launch.host && in_window ? 0U : 1U, .lingers = in_window};
    if (launch.host) return play::Table::host(std::move(game), terms, manner);
    auto table = play::Table::alone(std::move(game), terms, manner,
                                    play::credentials(manner, play::SeatFile::claim(play::player_name(manner))));
    // A loaded game waits for its player to find his bearings.
    std::ignore = table->session().ask(wish::Pause{is_resumed});
    return table;
}

}  // namespace

std::unique_ptr<Sitting> play_on(Context game, Side side, const Launch& launch) {
    Launch alone = launch;
    alone.host = false;
    return std::make_unique<Playing>(
        lay_table(alone, {std::move(game), {.roster = {{.role = Role::player, .side = side, .name = "Host"}}}}).value(),
        false);
}

Result<std::unique_ptr<Sitting>> sit_down(const Launch& launch) {
    const std::string& record = launch.manner.record;
    if (files::is_replay(launch.opening.source)) {
        if (launch.host || !record.empty()) return fail("a replay can be watched, but not hosted or recorded");
        return files::open_replay(launch.opening.source).map(watch);
    }
    GABION_TRY(files::check_output(record, files::OutputKind::replay));
    auto table = launch.joins() ? play::Table::join(launch.join, manner_for(launch, "With friends"))
                                : files::open_match(launch.opening).and_then([&](persist::Restored game) {
                                      return lay_table(launch, std::move(game));
                                  });
    GABION_TRY(table);
    return std::make_unique<Playing>(std::move(*table), launch.manner.bot != "idle" || !launch.screenshot.empty());
}

}  // namespace gabion::game
