#include "app/cli/console.hpp"

#include <charconv>

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include "app/files/shelves.hpp"
#include "app/files/text_file.hpp"
#include "app/platform/signals.hpp"
#include "sim/commands/wishes.hpp"

namespace gabion::cli {
namespace {

constexpr std::string_view kConsoleHelp =
    "A plain line is chat. /who  /ready  /side SIDE [SEAT]  /pause  /resume  /speed N  /ping X Y  /claim UNIT...  "
    "/share UNIT...  /give SEAT UNIT...  /save NAME  /alone  /leave. For the host: /start  /bot SIDE  /kick SEAT  "
    "/seat SEAT [SIDE]  /hand VACANT SEAT  /upnp";

void list_seats(const net::Session& session) {
    for (const Player& player : session.match().roster) {
        if (player.role == Role::open) continue;
        const std::size_t seat = player.seat.value;
        platform::print_error(fmt::format("{} {}: {}, side {}, {}, {} ms{}", seat, player.name,
                                          player.seat == session.match().host ? "host" : name_of(player.role),
                                          player.side.value, name_of(player.presence),
                                          seat < session.latencies().size() ? session.latencies()[seat] : 0,
                                          player.ready ? ", ready" : ""));
    }
}

std::optional<Wish> wish_of(const net::Session& session, std::string_view verb,
                            const std::vector<std::uint32_t>& numbers) {
    const auto small = [&](std::size_t place) { return static_cast<std::uint8_t>(std::min(numbers[place], 250U)); };
    const auto units_from = [&](std::size_t first) {
        const std::vector<Unit>& slots = session.game().world.units.slots;
        Squad squad;
        for (const std::uint32_t index : std::span(numbers).subspan(first))
            squad.push_back(index < slots.size() ? slots[index].id : Id<Unit>{});
        return squad;
    };
    const std::size_t count = numbers.size();
    if (verb == "/ready") return wish::Ready{};
    if (verb == "/start") return wish::Start{};
    if (verb == "/pause" || verb == "/resume") return wish::Pause{verb == "/pause"};
    if (verb == "/claim" || verb == "/share")
        return wish::Assign{units_from(0), verb == "/claim" ? session.seat() : kNoSeat};
    if (count == 0) return std::nullopt;
    if (verb == "/side") return wish::TakeSide{count > 1 ? Seat{small(1)} : session.seat(), Side{small(0)}};
    if (verb == "/speed") return wish::SetSpeed{small(0)};
    if (verb == "/give") return wish::Assign{units_from(1), Seat{small(0)}};
    if (verb == "/bot") return wish::AddBot{Side{small(0)}};
    if (verb == "/kick") return wish::Kick{Seat{small(0)}};
    if (verb == "/seat")
        return wish::GiveSeat{Seat{small(0)}, count > 1
                                                  ? Side{small(1)}
                                                  : commands::emptiest_side(session.match(), session.game().world)};
    if (verb == "/hand" && count == 2) return wish::HandOut{Seat{small(0)}, Seat{small(1)}};
    if (verb == "/ping" && count == 2)
        return wish::Ping{{static_cast<std::int32_t>(numbers[0]), static_cast<std::int32_t>(numbers[1])}};
    return std::nullopt;
}

Status obey_line(play::Table& table, std::string_view line) {
    net::Session& session = table.session();
    if (!line.starts_with('/')) return session.ask(wish::Say{std::string(line)});
    const std::vector<std::string_view> words = split(line, ' ');
    if (words[0] == "/who") {
        list_seats(session);
    } else if (words[0] == "/save") {
        const auto path = files::file_called(files::Shelf::saves, line.substr(words[0].size()));
        if (!path) return fail(play::news_of_save(path).text);
        table.save({*path});
    } else if (words[0] == "/upnp") {
        table.map_port();
    } else if (words[0] == "/leave") {
        session.leave();
    } else if (words[0] == "/alone") {
        if (session.phase() != net::Session::Phase::stranded) return fail("You are not cut off.");
        session.go_on_alone();
    } else {
        std::vector<std::uint32_t> numbers;
        for (const std::string_view word : std::span(words).subspan(1)) {
            if (word.empty()) continue;
            const auto [end, error] = std::from_chars(word.begin(), word.end(), numbers.emplace_back());
            if (end != word.end() || error != std::errc()) return fail(in_quotes(word), " is not a number.");
        }
        const auto wish = wish_of(session, words[0], numbers);
        return wish ? session.ask(*wish) : fail(kConsoleHelp);
    }
    return {};
}

}  // namespace

void Console::read(play::Table& table) {
    constexpr std::size_t kLongestLine = 4096;
    if (!table.session().has_game()) return;
    if (pollfd input{STDIN_FILENO, POLLIN, 0}; !at_end_ && poll(&input, 1, 0) > 0) {
        std::array<char, kLongestLine> bytes{};
        const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
        at_end_ = count <= 0;
        typed_ += at_end_ ? std::string_view("\n") : std::string_view(bytes.data(), static_cast<std::size_t>(count));
    }
    for (std::size_t end = typed_.find('\n'); end != std::string::npos; end = typed_.find('\n')) {
        const std::string line = files::composed(trimmed(std::string_view(typed_).substr(0, end)));
        typed_.erase(0, end + 1);
        if (const Status done = line.empty() ? Status() : obey_line(table, line); !done)
            platform::print_error(done.error());
    }
    typed_.resize(std::min(typed_.size(), kLongestLine));
}

}  // namespace gabion::cli
