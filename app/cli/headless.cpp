#include "app/cli/headless.hpp"

#include "app/files/outputs.hpp"
#include "app/platform/log.hpp"
#include "app/platform/signals.hpp"
#include "sim/describe/events.hpp"
#include "sim/describe/refusals.hpp"
#include "sim/describe/roster.hpp"

namespace gabion::cli {

Status check_outputs(const Arguments& arguments) {
    GABION_TRY(files::check_output(arguments.save, files::OutputKind::save));
    GABION_TRY(files::check_output(arguments.options.record, files::OutputKind::replay));
    if (files::same_file(arguments.save, arguments.options.record))
        return fail("the save and the replay cannot both be {}", files::shown(arguments.save));
    return {};
}

std::optional<BotLevels> bot_levels_of(const Arguments& arguments) {
    if (arguments.bot_levels.empty()) return std::nullopt;
    BotLevels levels = kUsualBotLevels;
    for (std::size_t side = kFirstSide.value; side < kSideCount; ++side)
        levels[side] = named<BotLevel>(arguments.bot_levels[std::min(side, arguments.bot_levels.size()) - 1]).value();
    return levels;
}

void print_news(runner::GameRunner& runner) {
    net::Session& session = runner.session();
    if (platform::is_stop_requested() || platform::is_error_stream_closed()) session.leave();
    for (const Event& event : session.has_game() ? session.simulation().take_events() : std::vector<Event>()) {
        if (const auto* told = std::get_if<event::Notice>(&event);
            told != nullptr &&
            (std::holds_alternative<notice::OrderAbandoned>(told->what) ||
             std::holds_alternative<notice::SpawningCapped>(told->what)) &&
            told->is_for(session.side()))
            platform::print_error(describe::notice_text(session.game().rules, told->what));
        const auto* refused = std::get_if<event::CommandRefused>(&event);
        if (refused == nullptr || refused->seat != kNoSeat) continue;
        platform::print_error(fmt::format("An order of the scenario was refused before tick {}: {}",
                                          session.game().world.tick.value,
                                          describe::refusal(session.game().rules, refused->refusal)));
    }
    for (const runner::Notification& notification : runner.take_notifications())
        platform::print_error(notification.text);
    for (const ChatMessage& line : session.play().take_chat()) {
        if (line.is_ping() && line.ping == PingKind::look)
            platform::print_error(fmt::format("{} points at {}, {}.", line.name, line.tile.x, line.tile.y));
        else if (line.is_ping())
            platform::print_error(
                fmt::format("{} It is at {}, {}.", describe::chat_line(line), line.tile.x, line.tile.y));
        else if (line.kind != ChatMessage::Kind::drawing)
            platform::print_error(describe::chat_line(line));
    }
}

Status save_at_end(runner::GameRunner& runner, const Arguments& arguments, bool is_worth_keeping) {
    const net::Session& session = runner.session();
    runner.finish_saving();
    if (arguments.save.empty() && (!is_worth_keeping || runner.is_saved())) return {};
    const persist::Snapshot snapshot = persist::copy_to_save(session.game(), session.match());
    const runner::SaveRequest by_name{.subject = session.game().world.scenario.name};
    const auto written =
        runner::write_save_now(arguments.save.empty() ? by_name : runner::SaveRequest{arguments.save}, snapshot);
    if (arguments.save.empty() && written) platform::print_error(runner::news_of_save(written).text);
    if (written) return {};
    const auto spare = arguments.save.empty() ? written : runner::write_save_now(by_name, snapshot);
    return fail("{}{}", written.error(),
                spare ? "; the game is saved as " + files::shown(*spare) : "; the game is not saved");
}

Report finish(runner::GameRunner& runner, const Status& saved) {
    runner.tidy({});
    runner.finish_saving();
    print_news(runner);
    Report report = summary(runner.session().game());
    if (!runner.recording()) report.lost_outputs.push_back("the replay is incomplete: " + runner.recording().error());
    if (!saved) report.lost_outputs.push_back(saved.error());
    return report;
}

}  // namespace gabion::cli
