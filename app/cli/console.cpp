#include "app/cli/console.hpp"

#include <charconv>

#include <fmt/format.h>

#include "app/files/text_file.hpp"
#include "app/files/user_dirs.hpp"
#include "app/platform/log.hpp"
#include "app/platform/terminal.hpp"
#include "sim/match/request_handler.hpp"

namespace gabion::cli {
namespace {

constexpr std::string_view kConsoleHelp =
    "A plain line is chat. /team TEXT  /who  /ready  /side SIDE [SEAT]  /watch  /pause  /resume  /speed N  /ping X Y  "
    "/night  /surrender  /claim UNIT...  /share UNIT...  /give SEAT UNIT...  /save NAME  /alone  /leave. "
    "For whoever runs the lobby: /start  /bot SIDE  /kick SEAT  /seat SEAT [SIDE]  /hand VACANT SEAT  "
    "/set OPTION VALUE  /rematch. For the host: /invite  /reply TEXT  /upnp";

template <class Number>
Status read_number(std::string_view word, Number& number) {
    const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
    return end == word.end() && error == std::errc() ? Status() : fail("{} is not a number.", in_quotes(word));
}

/// `line` is an option's name and its value. With no value the option goes back to the scenario's.
Status set_option(net::Session& session, std::string_view line) {
    const std::string_view name = line.substr(0, line.find(' '));
    const std::string value(trimmed(line.substr(name.size())));
    GameOptions options = session.match().lobby.options;
    const std::map<std::string_view, std::string*> words{
        {"terrain", &options.terrain}, {"difficulty", &options.difficulty}, {"teams", &options.teams}};
    const std::map<std::string_view, std::int32_t*> numbers{{"size", &options.size},
                                                            {"colonies", &options.colonies},
                                                            {"truce", &options.truce_seconds},
                                                            {"tickets", &options.tickets},
                                                            {"time-limit", &options.time_limit_seconds},
                                                            {"supplies", &options.supplies_pct}};
    if (name == "scenario") {
        options = {.scenario = value, .mods = options.mods, .seed = options.seed};
    } else if (name == "mods") {
        options.mods.clear();
        for (const std::string_view mod : value.empty() ? std::vector<std::string_view>() : split(value, ','))
            options.mods.emplace_back(trimmed(mod));
    } else if (name == "seed") {
        GABION_TRY(read_number(value, options.seed));
    } else if (words.contains(name)) {
        *words.at(name) = value;
    } else if (numbers.contains(name)) {
        *numbers.at(name) = GameOptions::kUsual;
        GABION_TRY(value.empty() ? Status() : read_number(value, *numbers.at(name)));
    } else {
        return fail(
            "The options are scenario, mods, seed, terrain, size, difficulty, colonies, teams, truce, tickets, "
            "time-limit and supplies.");
    }
    return session.ask(match_request::Configure{options});
}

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

std::optional<MatchRequest> match_request_of(const net::Session& session, std::string_view verb,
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
    if (verb == "/ready") return match_request::Ready{};
    if (verb == "/start") return match_request::Start{};
    if (verb == "/watch") return match_request::StandDown{};
    if (verb == "/night") return match_request::Vote{Proposal::call_night};
    if (verb == "/surrender") return match_request::Vote{Proposal::surrender};
    if (verb == "/rematch") return match_request::Configure{session.match().lobby.options};
    if (verb == "/pause" || verb == "/resume") return match_request::Pause{verb == "/pause"};
    if (verb == "/claim" || verb == "/share")
        return match_request::Assign{units_from(0), verb == "/claim" ? session.seat() : kNoSeat};
    if (count == 0) return std::nullopt;
    if (verb == "/side") return match_request::TakeSide{count > 1 ? Seat{small(1)} : session.seat(), Side{small(0)}};
    if (verb == "/speed") return match_request::SetSpeed{small(0)};
    if (verb == "/give") return match_request::Assign{units_from(1), Seat{small(0)}};
    if (verb == "/bot") return match_request::AddBot{Side{small(0)}};
    if (verb == "/kick") return match_request::Kick{Seat{small(0)}};
    if (verb == "/seat")
        return match_request::GiveSeat{
            Seat{small(0)},
            count > 1 ? Side{small(1)} : match_rules::emptiest_side(session.match(), session.game().world)};
    if (verb == "/hand" && count == 2) return match_request::HandOut{Seat{small(0)}, Seat{small(1)}};
    if (verb == "/ping" && count == 2)
        return match_request::Ping{{static_cast<std::int32_t>(numbers[0]), static_cast<std::int32_t>(numbers[1])}};
    return std::nullopt;
}

Status execute_line(runner::GameRunner& runner, std::string_view line) {
    net::Session& session = runner.session();
    if (!line.starts_with('/')) return session.ask(match_request::Say{std::string(line)});
    const std::vector<std::string_view> words = split(line, ' ');
    const std::string_view rest = trimmed(line.substr(words[0].size()));
    if (words[0] == "/team") return session.ask(match_request::Say{std::string(rest), true});
    if (words[0] == "/set") return set_option(session, rest);
    if (words[0] == "/reply") {
        if (const Status taken = session.accept_reply(rest); !taken)
            return fail("The reply is not taken: {}.", taken.error());
        platform::print_error("Calling your friend.");
    } else if (words[0] == "/invite") {
        platform::print_error(runner.access().invite.empty() ? "There is no invite here." : runner.access().invite);
    } else if (words[0] == "/who") {
        list_seats(session);
    } else if (words[0] == "/save") {
        const auto path = files::file_called(files::UserDir::saves, line.substr(words[0].size()));
        if (!path) return fail(runner::news_of_save(path).text);
        runner.save({*path});
    } else if (words[0] == "/upnp") {
        runner.internet().map_port();
    } else if (words[0] == "/leave") {
        session.leave();
    } else if (words[0] == "/alone") {
        if (session.phase() != net::Session::Phase::stranded) return fail("You are not cut off.");
        session.go_on_alone();
    } else {
        std::vector<std::uint32_t> numbers;
        for (const std::string_view word : std::span(words).subspan(1)) {
            if (!word.empty()) GABION_TRY(read_number(word, numbers.emplace_back()));
        }
        const auto wanted = match_request_of(session, words[0], numbers);
        return wanted ? session.ask(*wanted) : fail(std::string(kConsoleHelp));
    }
    return {};
}

}  // namespace

void Console::read(runner::GameRunner& runner) {
    constexpr std::size_t kLongestLine = 4096;
    if (!runner.session().has_game()) return;
    if (!at_end_) {
        const std::optional<std::string> input = platform::read_waiting_input(kLongestLine);
        at_end_ = !input;
        typed_ += input.value_or("\n");
    }
    for (std::size_t end = typed_.find('\n'); end != std::string::npos; end = typed_.find('\n')) {
        const std::string line = files::composed(trimmed(std::string_view(typed_).substr(0, end)));
        typed_.erase(0, end + 1);
        if (const Status done = line.empty() ? Status() : execute_line(runner, line); !done)
            platform::print_error(done.error());
    }
    typed_.resize(std::min(typed_.size(), kLongestLine));
}

}  // namespace gabion::cli
