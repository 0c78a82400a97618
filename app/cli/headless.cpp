#include "app/cli/headless.hpp"

#include "app/files/outputs.hpp"
#include "app/platform/signals.hpp"

namespace gabion::cli {

Status check_outputs(const Call& call) {
    GABION_TRY(files::check_output(call.save, files::OutputKind::save));
    GABION_TRY(files::check_output(call.manner.record, files::OutputKind::replay));
    if (files::same_file(call.save, call.manner.record))
        return fail("the save and the replay cannot both be ", files::shown(call.save));
    return {};
}

void narrate(play::Table& table) {
    net::Session& session = table.session();
    if (platform::is_stop_requested() || platform::is_error_stream_closed()) session.leave();
    for (const Event& event : session.has_game() ? session.simulation().take_events() : std::vector<Event>()) {
        if (event.kind != Event::Kind::refusal || event.seat != kNoSeat) continue;
        platform::print_error(cat("An order of the scenario was refused before tick ", session.game().world.tick.value,
                                  ": ", event.text));
    }
    for (const play::News& news : table.take_news()) platform::print_error(news.text);
    for (const Remark& remark : session.play().take_remarks()) {
        if (!remark.text.empty())
            platform::print_error(cat(remark.name, ": ", remark.text));
        else if (remark.side == session.side())
            platform::print_error(cat(remark.name, " points at ", remark.tile.x, ", ", remark.tile.y, '.'));
    }
}

Status save_at_end(play::Table& table, const Call& call, bool is_worth_keeping) {
    const net::Session& session = table.session();
    table.finish_saving();
    if (call.save.empty() && (!is_worth_keeping || table.is_saved())) return {};
    const persist::Snapshot snapshot = persist::copy_to_save(session.game(), session.match());
    const play::SaveRequest shelved{.subject = session.game().world.scenario.name};
    const auto written = play::write_save_now(call.save.empty() ? shelved : play::SaveRequest{call.save}, snapshot);
    if (call.save.empty() && written) platform::print_error(play::news_of_save(written).text);
    if (written) return {};
    const auto spare = call.save.empty() ? written : play::write_save_now(shelved, snapshot);
    return fail(written.error(), spare ? "; the game is saved as " + files::shown(*spare) : "; the game is not saved");
}

Report finish(play::Table& table, const Status& saved) {
    table.tidy({});
    table.finish_saving();
    narrate(table);
    Report report = summary(table.session().game());
    if (!table.recording()) report.lost_outputs.push_back("the replay is incomplete: " + table.recording().error());
    if (!saved) report.lost_outputs.push_back(saved.error());
    return report;
}

}  // namespace gabion::cli
