// run.

#include "app/cli/headless.hpp"
#include "app/platform/signals.hpp"

namespace gabion::cli {

Result<Report> run(const Arguments& arguments) {
    // A game that nothing decides would run for ever.
    constexpr Tick kLongestRun = kSecond * 7200;
    constexpr Tick kUndecidedRun = kSecond * 60;
    constexpr std::int32_t kAuditedEachTick = 2500;
    GABION_TRY(check_outputs(arguments));
    auto opened = files::open_match(arguments.opening);
    GABION_TRY(opened);
    const Game* game = &opened->game;
    const bool decides = game->world.scenario.victory != Victory::none;
    const std::vector<ScriptedOrder>& script = game->world.scenario.orders;
    const Tick scripted = script.empty() ? Tick{} : script.front().tick - game->world.tick;
    const Tick length = arguments.ticks ? Tick{*arguments.ticks} : (decides ? kLongestRun : scripted + kUndecidedRun);
    if (!arguments.ticks && !decides)
        platform::print_error(fmt::format(
            "This scenario has no end, so it runs for {} ticks; --ticks sets another length.", length.value));
    const Tick audit_period = game->world.bounds().area() <= kAuditedEachTick ? 1_ticks : kSecond;

    const auto runner = runner::GameRunner::alone(std::move(*opened), {.length = length}, arguments.options, {});
    net::Session& host = runner->session();
    platform::catch_stop_signals();
    std::string fault;
    while (!host.is_done()) {
        runner->bot().play_every_side(host);
        host.close_turn();
        runner->tidy({});
        print_news(*runner);
        if (!arguments.audit || !(is_due(host.game().world.tick, audit_period) || host.is_done())) continue;
        if (const auto stale = host.game().audit(); !stale.empty()) {
            fault = fmt::format("at tick {} these caches differ from a rebuild: {}", host.game().world.tick.value,
                                joined(stale, ", "));
            host.leave();
        }
    }
    Report report = finish(*runner, save_at_end(*runner, arguments, false));
    report.fault = fault;
    return report;
}

}  // namespace gabion::cli
