// run.

#include "app/cli/headless.hpp"
#include "app/platform/log.hpp"
#include "app/platform/signals.hpp"
#include "sim/commands/commands.hpp"

namespace gabion::cli {

namespace {

/// The clock stands still in a game that has been won, so a scripted `play_on` is given at once.
void go_on_or_stop(net::Session& host, bool plays_on) {
    const std::vector<ScriptedOrder>& script = host.game().world.scenario.orders;
    const auto asks = [](const ScriptedOrder& order) { return std::holds_alternative<order::PlayOn>(order.command); };
    if (!(plays_on || std::any_of(script.begin(), script.end(), asks)) ||
        !commands::check(host.game(), host.side(), order::PlayOn{}))
        host.leave();
    else if (!host.has_commands_in_flight())
        host.issue(order::PlayOn{});
}

}  // namespace

Result<Report> run(const Arguments& arguments) {
    // A game that nothing decides would run for ever.
    constexpr Tick kLongestRun = kSecond * 7200;
    // A year of the frontier is longer than that.
    constexpr Tick kLongestYear = kSecond * 14'400;
    constexpr Tick kUndecidedRun = kSecond * 60;
    constexpr std::int32_t kAuditedEachTick = 2500;
    GABION_TRY(check_outputs(arguments));
    auto opened = files::open_match(arguments.opening);
    GABION_TRY(opened);
    const Game* game = &opened->game;
    const bool decides = game->world.script.can_end;
    const std::vector<ScriptedOrder>& script = game->world.scenario.orders;
    const Tick scripted = script.empty() ? Tick{} : script.front().tick - game->world.tick;
    const Tick longest = game->world.settlement.has_seasons ? kLongestYear : kLongestRun;
    const Tick length = arguments.ticks ? Tick{*arguments.ticks} : (decides ? longest : scripted + kUndecidedRun);
    if (!arguments.ticks && !decides)
        platform::print_error(fmt::format(
            "This scenario has no end, so it runs for {} ticks; --ticks sets another length.", length.value));
    const Tick audit_period = game->world.bounds().area() <= kAuditedEachTick ? 1_ticks : kSecond;

    const auto runner = runner::GameRunner::alone(
        std::move(*opened), {.length = length, .lingers = true, .bot_levels = bot_levels_of(arguments)},
        arguments.options, {});
    net::Session& host = runner->session();
    platform::catch_stop_signals();
    std::string fault;
    while (!host.is_done()) {
        if (host.game().world.over()) go_on_or_stop(host, arguments.plays_on);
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
