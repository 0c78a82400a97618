#include "app/cli/headless.hpp"

#include <csignal>

#include <fmt/core.h>

#include "sim/persist/container.hpp"

namespace gabion::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace

void catch_interrupts() {
    const auto note = [](int number) {
        interrupted = 1;
        std::signal(number, SIG_DFL);
    };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
}

Status check_outputs(const Call& call) {
    const bool resaves = files::same_file(call.save, call.opening.source) &&
                         persist::kind_of(files::first_bytes(call.save)) == persist::FileKind::save;
    GABION_TRY(resaves ? files::check_writable(call.save) : files::check_output(call.save, call.opening));
    GABION_TRY(files::check_output(call.manner.record, call.opening));
    if (files::same_file(call.save, call.manner.record))
        return fail("the save and the replay cannot both be ", files::shown(call.save));
    return {};
}

Status narrate(play::Table& table) {
    net::Session& session = table.session();
    if (interrupted != 0) session.leave();
    for (const Event& event : session.has_game() ? session.simulation().take_events() : std::vector<Event>()) {
        if (event.kind != Event::Kind::refusal || event.seat != kNoSeat) continue;
        fmt::print(stderr, "An order of the scenario was refused before tick {}: {}\n", session.game().world.tick.value,
                   event.text);
    }
    GABION_TRY(table.recording());
    for (const play::News& news : table.take_news()) fmt::print(stderr, "{}\n", news.text);
    for (const Remark& remark : session.play().take_remarks()) {
        if (!remark.text.empty())
            fmt::print(stderr, "{}: {}\n", remark.name, remark.text);
        else if (remark.side == session.side())
            fmt::print(stderr, "{} points at {}, {}.\n", remark.name, remark.tile.x, remark.tile.y);
    }
    return {};
}

Result<Report> finish(play::Table& table, const Call& call) {
    table.tidy({});
    table.finish_saving();
    GABION_TRY(narrate(table));
    if (!call.save.empty()) {
        GABION_TRY(files::save_game(call.save, table.session().game(), table.session().match()));
    }
    return summary(table.session().game());
}

}  // namespace gabion::cli
