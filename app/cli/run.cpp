// run.

#include "app/cli/headless.hpp"
#include "app/platform/signals.hpp"

namespace gabion::cli {

Result<Report> run(const Call& call) {
    // A game that nothing decides would run for ever.
    constexpr Tick kLongestRun = kSecond * 7200;
    constexpr Tick kUndecidedRun = kSecond * 60;
    constexpr std::int32_t kAuditedEachTick = 2500;
    GABION_TRY(check_outputs(call));
    auto opened = files::open_match(call.opening);
    GABION_TRY(opened);
    const Context* game = &opened->game;
    const bool decides = game->world.scenario.victory != Victory::none;
    const std::vector<ScriptedOrder>& script = game->world.scenario.orders;
    const Tick scripted = script.empty() ? Tick{} : script.front().tick - game->world.tick;
    const Tick length = call.ticks ? Tick{*call.ticks} : (decides ? kLongestRun : scripted + kUndecidedRun);
    if (!call.ticks && !decides)
        platform::print_error(
            cat("This scenario has no end, so it runs for ", length.value, " ticks; --ticks sets another length."));
    const Tick audit_period = game->world.bounds().area() <= kAuditedEachTick ? 1_ticks : kSecond;

    const auto table = play::Table::alone(std::move(*opened), {.length = length}, call.manner, {});
    net::Session& host = table->session();
    platform::catch_stop_signals();
    std::string fault;
    while (!host.is_done()) {
        table->bot().play_every_side(host);
        host.close_turn();
        table->tidy({});
        narrate(*table);
        if (!call.audit || !(is_due(host.game().world.tick, audit_period) || host.is_done())) continue;
        if (const auto stale = host.game().audit(); !stale.empty()) {
            fault = cat("at tick ", host.game().world.tick.value,
                        " these caches differ from a rebuild: ", joined(stale, ", "));
            host.leave();
        }
    }
    Report report = finish(*table, save_at_end(*table, call, false));
    report.fault = fault;
    return report;
}

}  // namespace gabion::cli
