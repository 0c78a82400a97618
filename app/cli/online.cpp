// host, serve, join and find.
#include <thread>

#include "app/cli/console.hpp"
#include "app/cli/headless.hpp"
#include "app/files/text_file.hpp"
#include "app/platform/log.hpp"
#include "app/platform/signals.hpp"
#include "app/platform/stopwatch.hpp"
#include "net/discovery/lan_browser.hpp"
#include "sim/commands/commands.hpp"
#include "sim/describe/roster.hpp"

namespace gabion::cli {
namespace {

Json net_figures(const runner::GameRunner& runner) {
    const net::Session& session = runner.session();
    std::vector<net::Time> delays = session.order_delays();
    std::sort(delays.begin(), delays.end());
    const auto percentile = [&](std::size_t rank) {
        return delays.empty() ? 0 : delays[(delays.size() * rank + 99) / 100 - 1].count();
    };
    const std::optional<Tick> mismatch = session.figures().first_mismatch;
    const Player* own = session.match().find(session.seat());
    return {{"bytes_sent", session.traffic().sent},
            {"bytes_received", session.traffic().received},
            {"resyncs", session.figures().resyncs},
            {"host_changes", session.figures().host_changes},
            {"order_delay_ms", {{"p50", percentile(50)}, {"p99", percentile(99)}}},
            {"desync_reports", runner.desync_reports()},
            {"seat", session.seat().value},
            {"is_host", session.is_host()},
            {"side", own != nullptr && own->role == Role::player ? Json(own->side.value) : Json()},
            {"path", name_of(session.path())},
            {"orders", delays.size()},
            {"checksums_compared", session.figures().checksums_compared},
            {"first_mismatch", mismatch ? Json(mismatch->value) : Json()}};
}

constexpr Tick kNever{INT32_MAX};

void drill_desync(net::Session& session, Tick& due) {
    if (!session.has_game() || session.game().world.tick < due || session.game().world.units.size() == 0) return;
    (*session.simulation().mutable_game().world.units.begin()).health += Health{1};
    due = kNever;
}

/// An order for nobody changes nothing, and takes as long as any other.
void drill_orders(net::Session& session, net::Time now, net::Time period, net::Time& due) {
    if (now < due || !session.may_command()) return;
    session.issue(order::Post{});
    due = now + period;
}

void show_access(const runner::Access& access, runner::Access& last_shown) {
    using Reach = runner::Access::Reach;
    if (access.report != last_shown.report && access.reach != Reach::not_asked && access.reach != Reach::asking)
        platform::print_error(access.report +
                              (access.reach == Reach::by_reply ? " On the console, /reply TEXT takes it." : ""));
    if (access.invite != last_shown.invite && !access.invite.empty()) platform::print_error("Invite: " + access.invite);
    if (access.reply != last_shown.reply && !access.reply.empty())
        platform::print_error("Send the host this reply, and wait: " + access.reply);
    last_shown = access;
}

/// Whether the game is over in a match that will go on to another.
bool is_between_games(const net::Session& session) {
    return session.match().lasts && session.game().world.over() &&
           !(session.match().lingers && commands::check(session.game(), session.side(), order::PlayOn{}));
}

/// With no console a player is always ready. One who runs the lobby starts once the others are, and asks for a rematch.
void attend_lobby(net::Session& session) {
    const Match& match = session.match();
    const Player* own = match.find(session.seat());
    if (own == nullptr || match.is_server(own->seat)) return;
    if (!match.started && own->role == Role::player && !own->ready) std::ignore = session.ask(match_request::Ready{});
    if (!match.is_run_by(own->seat) || match.lobby.is_preparing) return;
    if (!match.started && match.quorum == 0 && own->ready)
        std::ignore = session.ask(match_request::Start{});
    else if (is_between_games(session) && match.lobby.error.empty())
        std::ignore = session.ask(match_request::Configure{match.lobby.options});
}

void show_download(const net::Session& session, std::int32_t& tenths) {
    const std::int32_t now = session.download() ? session.download()->of(10) : -1;
    if (std::exchange(tenths, now) != now && now > 0)
        platform::print_error(
            fmt::format("Receiving the game [{}{}]", std::string(now, '#'), std::string(10 - now, ' ')));
}

void show_roster_changes(const net::Session& session, const Arguments& arguments, Match& last_shown) {
    const Player* own = session.match().find(session.seat());
    if (last_shown.roster.empty() && !arguments.options.spectate && own != nullptr && own->role == Role::spectator &&
        !session.is_host())
        platform::print_error("You are watching until the host gives you a seat.");
    for (const std::string& line : describe::roster_messages(last_shown, session.match())) platform::print_error(line);
    if (!last_shown.roster.empty() && last_shown.round != session.match().round)
        platform::print_error(fmt::format("A new game is in the lobby: {}, seed {}.",
                                          session.game().world.scenario.name, session.game().world.seed));
    last_shown = session.match();
}

/// For a stranded session whose `--patience` has run out. Returns the fault if the game ends here.
std::string stop_waiting(runner::GameRunner& runner, const Arguments& arguments) {
    net::Session& session = runner.session();
    if (arguments.alone)
        session.go_on_alone();
    else
        session.go_on_until_found();
    if (session.phase() != net::Session::Phase::stranded) return {};
    session.leave();
    return "the connection to the host was lost, and too few of the others can be reached to carry on";
}

/// A game that stops short is kept unasked. One that has run for as long as it was told to is kept with `--autosave`.
bool is_worth_keeping(const net::Session& session, const Arguments& arguments) {
    const Match& match = session.match();
    const World& world = session.game().world;
    const bool has_run_its_time = match.end >= 0_ticks && world.tick >= match.end;
    return match.started && !world.over() && (!has_run_its_time || arguments.options.autosaves);
}

Result<Report> play_online(runner::GameRunner& runner, const Arguments& arguments) {
    net::Session& session = runner.session();
    Tick drill{arguments.drill_desync.value_or(kNever.value)};
    Console console;
    Match last_shown;
    runner::Access access_shown;
    net::Time next_attendance{0};
    net::Time next_order{0};
    std::int32_t tenths = -1;
    net::Time connected_at{0};
    std::string fault;
    std::optional<Status> saved;
    platform::catch_stop_signals();
    for (const platform::Stopwatch clock; !session.is_done(); std::this_thread::sleep_for(net::Time(2))) {
        const net::Time now = clock.elapsed();
        runner.update(now);
        drill_desync(session, drill);
        if (arguments.drill_orders_ms) drill_orders(session, now, net::Time(*arguments.drill_orders_ms), next_order);
        if (arguments.console) console.read(runner);
        session.send_now();
        print_news(runner);
        show_download(session, tenths);
        show_access(runner.access(), access_shown);
        if (!session.has_game()) continue;
        if (!arguments.stays && !session.match().is_server(session.seat()) && is_between_games(session))
            session.leave();
        if (!arguments.console && now >= next_attendance) {
            next_attendance = now + net::Time(500);
            attend_lobby(session);
        }
        show_roster_changes(session, arguments, last_shown);

        if (session.phase() != net::Session::Phase::stranded) connected_at = now;
        if (now - connected_at > std::chrono::seconds(arguments.patience_seconds))
            fault = stop_waiting(runner, arguments);
        // It is saved before the farewells, which take a while.
        if (session.has_stopped() && !saved)
            saved = save_at_end(runner, arguments, is_worth_keeping(session, arguments));
    }
    if (!session.has_game())
        return fail(session.failure().empty() ? "interrupted before the game had arrived" : session.failure());
    Report report = finish(runner, saved.value_or(Status()));
    report.json["net"] = net_figures(runner);
    report.text += fmt::format("Sent {} bytes and received {}.\n", session.traffic().sent, session.traffic().received);
    if (!fault.empty() && report.lost_outputs.empty()) fault += "; the game is saved, and anybody can host the save";
    report.fault = session.failure().empty() ? fault : session.failure();
    return report;
}

Result<runner::SessionOptions> session_options_of(const Arguments& arguments) {
    GABION_TRY(check_outputs(arguments));
    const auto password = files::read_password(arguments.password_file);
    GABION_TRY(password);
    const auto admin_password = files::read_password(arguments.admin_password_file);
    GABION_TRY(admin_password);
    if (!password->empty() && *password == *admin_password)
        return fail("the admin password must differ from the game's");
    runner::SessionOptions options = arguments.options;
    options.password = *password;
    options.admin_password = *admin_password;
    options.idle_save = arguments.save;
    options.port = arguments.port.value_or(net::kDefaultPort);
    options.joins_from_port = arguments.port.has_value();
    return options;
}

Result<Report> host_or_serve(const Arguments& arguments, std::size_t players, bool is_served) {
    auto options = session_options_of(arguments);
    GABION_TRY(options);
    if (is_served && options->name.empty()) options->name = "Server";
    auto game = files::open_match(arguments.opening);
    GABION_TRY(game);
    const net::HostTerms terms{.players = players,
                               .speed = static_cast<std::uint8_t>(arguments.speed),
                               .length = Tick{arguments.ticks.value_or(-1)},
                               .lasts = is_served ? !arguments.ticks : arguments.stays,
                               .is_served = is_served,
                               .pauses_on_drop = arguments.pauses_on_drop,
                               .bot_levels = bot_levels_of(arguments)};
    const auto runner = runner::GameRunner::host(std::move(*game), arguments.opening, terms, *options);
    GABION_TRY(runner);
    platform::print_error(fmt::format("Hosting on UDP port {}{}", options->port,
                                      players > 1 ? fmt::format(" for {} players.", players) : "."));
    return play_online(**runner, arguments);
}

}  // namespace

Result<Report> host(const Arguments& arguments) {
    if (arguments.players == 0U && !arguments.console)
        return fail("--players 0 waits for /start, so it needs --console");
    return host_or_serve(arguments, arguments.players.value_or(2), false);
}

Result<Report> serve(const Arguments& arguments) {
    return host_or_serve(arguments, arguments.players.value_or(0), true);
}

Result<Report> join(const Arguments& arguments) {
    const auto options = session_options_of(arguments);
    GABION_TRY(options);
    const std::string destination =
        joined(std::vector<std::string_view>(arguments.destination.begin(), arguments.destination.end()), " ");
    if (!arguments.destination.empty() && !net::looks_like_invite(destination)) {
        if (arguments.destination.size() > 1)
            return fail("{} is neither one address nor an invite", in_quotes(destination));
        GABION_TRY(net::Address::parse(destination));
        if (!options->reply_file.empty()) return fail("a reply answers an invite, so --reply-file needs one");
    }
    if (!options->reply_file.empty() && options->stun.empty())
        return fail("--reply-file needs --stun, which gives the reply its address");
    const auto runner = runner::GameRunner::join(destination, *options);
    GABION_TRY(runner);
    return play_online(**runner, arguments);
}

Result<Report> find(const Arguments& arguments) {
    net::LanBrowser browser;
    GABION_TRY(browser.listen(arguments.options.bind));
    const platform::Stopwatch clock;
    for (; clock.elapsed() < std::chrono::seconds(arguments.seconds); std::this_thread::sleep_for(net::kTurnTime))
        std::ignore = browser.games(clock.elapsed());
    Report report{{{"games", Json::array()}}, {}};
    for (const auto& [advert, address, heard_at] : browser.games(clock.elapsed())) {
        report.json["games"].push_back({{"address", address.text()},
                                        {"host", advert.host},
                                        {"scenario", advert.scenario},
                                        {"players", advert.players},
                                        {"started", advert.started},
                                        {"password", advert.locked},
                                        {"protocol", advert.protocol},
                                        {"rules", advert.rules}});
        report.text += fmt::format("{}  {}\n", address.text(), advert.summary());
    }
    if (report.text.empty()) report.text = "No game was heard of.\n";
    return report;
}

}  // namespace gabion::cli
