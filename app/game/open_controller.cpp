#include "app/game/open_controller.hpp"

#include "app/files/outputs.hpp"
#include "app/game/live_controller.hpp"
#include "app/game/replay_controller.hpp"
#include "app/game/shared_controller.hpp"

namespace gabion::game {
namespace {

/// Every game is recorded and saved as it goes, if there is anywhere to keep it.
runner::SessionOptions session_options_for(const LaunchOptions& launch, std::string_view subject) {
    runner::SessionOptions options = launch.options;
    options.autosaves = launch.screenshot.empty() && !launch.is_trial;
    if (options.autosaves) options.replay_subject = subject;
    return options;
}

Result<std::unique_ptr<runner::GameRunner>> make_runner(const LaunchOptions& launch, persist::Restored game) {
    const bool in_window = launch.screenshot.empty();
    const bool is_resumed = game.game.world.tick > 0_ticks;
    const runner::SessionOptions options = session_options_for(launch, game.game.world.scenario.name);
    const net::HostTerms terms{.players = launch.host && in_window ? 0U : 1U,
                               .lingers = in_window,
                               .lasts = in_window,
                               .pauses_on_drop = true,
                               .bot_levels = launch.bot_levels};
    if (launch.host) return runner::GameRunner::host(std::move(game), launch.opening, terms, options);
    auto runner =
        runner::GameRunner::alone(std::move(game), terms, options,
                                  runner::credentials(options, runner::SeatFile::claim(runner::player_name(options))));
    // A loaded game waits for its player to look round.
    std::ignore = runner->session().ask(match_request::Pause{is_resumed});
    return runner;
}

}  // namespace

std::unique_ptr<GameController> resume_alone(Game game, Side side, const LaunchOptions& launch) {
    LaunchOptions alone = launch;
    alone.host = false;
    return std::make_unique<LiveController>(
        make_runner(alone, {std::move(game), {.roster = {{.role = Role::player, .side = side, .name = "Host"}}}})
            .value());
}

Result<std::unique_ptr<GameController>> open_controller(const LaunchOptions& launch) {
    const std::string& record = launch.options.record;
    if (files::is_replay(launch.opening.source)) {
        if (launch.host || !record.empty()) return fail("a replay can be watched, but not hosted or recorded");
        auto playback = files::open_replay(launch.opening.source);
        GABION_TRY(playback);
        return std::make_unique<ReplayController>(std::move(*playback));
    }
    GABION_TRY(files::check_output(record, files::OutputKind::replay));
    auto runner = launch.joins() ? runner::GameRunner::join(launch.join, session_options_for(launch, "With friends"))
                                 : files::open_match(launch.opening).and_then([&](persist::Restored game) {
                                       return make_runner(launch, std::move(game));
                                   });
    GABION_TRY(runner);
    if ((*runner)->session().is_online() && launch.screenshot.empty())
        return std::make_unique<SharedController>(std::move(*runner), launch.options.bot != "idle");
    return std::make_unique<LiveController>(std::move(*runner));
}

}  // namespace gabion::game
