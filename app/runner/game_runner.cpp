#include "app/runner/game_runner.hpp"

#include "app/files/text_file.hpp"
#include "app/files/user_dirs.hpp"
#include "net/discovery/lan_advertiser.hpp"
#include "net/discovery/local_networks.hpp"
#include "net/transport/enet_transport.hpp"

namespace gabion::runner {
namespace {

Result<files::Path> write_report(const net::Desync& desync) {
    std::string text = fmt::format(
        "This machine fell out of step with the host by tick {}.\nThe first fields that differ at tick {}, here / at "
        "the host:\n\n",
        desync.noticed_at.value, desync.compared_at.value);
    for (const persist::Difference& difference : desync.differences)
        text += fmt::format("{} {} / {}\n", difference.path, difference.a, difference.b);
    if (desync.differences.empty()) text += "None: the difference had passed by then.\n";
    text += "\nBoth states are beside this file, as .here.save and .host.save, for gabion-cli diff and inspect.\n";
    auto path = files::write_new_user_file(files::UserDir::desyncs, "Desync", text);
    GABION_TRY(path);
    GABION_TRY(files::write_file(files::Path(*path).replace_extension(".here.save"), desync.own));
    GABION_TRY(files::write_file(files::Path(*path).replace_extension(".host.save"), desync.hosts));
    return path;
}

}  // namespace

std::string player_name(const SessionOptions& options) {
    return std::string(trimmed(shortened(printable(trimmed(files::composed(options.name))), kLongestName)));
}

net::Credentials credentials(const SessionOptions& options, const SeatFile& seat) {
    return {.name = seat.name(),
            .token = seat.token(),
            .password = files::composed(options.password),
            .spectates = options.spectate,
            .seats_latecomers = options.seats_latecomers};
}

std::unique_ptr<GameRunner> GameRunner::alone(persist::Restored game, net::HostTerms terms,
                                              const SessionOptions& options, const net::Credentials& self) {
    terms.saved = std::move(game.match);
    return std::make_unique<GameRunner>(std::make_unique<net::Session>(std::move(game.game), terms, nullptr, self),
                                        options, std::nullopt);
}

Result<std::unique_ptr<GameRunner>> GameRunner::host(persist::Restored game, net::HostTerms terms,
                                                     const SessionOptions& options) {
    if (game.match.has_password && options.password.empty() && !options.drops_password)
        return fail("this game had a password: give one with --password-file, or say --no-password to let anybody in");
    auto transport = net::open_enet({options.bind, options.port});
    GABION_TRY(transport);
    SeatFile seat = SeatFile::claim(player_name(options));
    const net::Credentials self = credentials(options, seat);
    const auto lock = net::make_password_lock(self.password);
    GABION_TRY(lock);
    terms.lock = *lock;
    terms.saved = std::move(game.match);
    auto session = std::make_unique<net::Session>(std::move(game.game), terms, std::move(*transport), self);
    auto runner = std::make_unique<GameRunner>(std::move(session), options, std::move(seat));
    if (options.upnp) runner->map_port();
    return runner;
}

Result<std::unique_ptr<GameRunner>> GameRunner::join(const std::string& address, const SessionOptions& options) {
    auto seat =
        address.empty() ? SeatFile::claim_for_rejoin(player_name(options)) : SeatFile::claim(player_name(options));
    GABION_TRY(seat);
    SeatFile::LastGame game = seat->last_game();
    if (!address.empty()) {
        const auto place = net::Address::parse(address, options.port);
        GABION_TRY(place);
        game = {{place->text()}};
    }
    // The clients of a host that died are dialling its old port, and behind NAT they hear nothing from any other.
    auto transport = net::open_enet({options.bind, game.hosted_port});
    if (!transport) transport = net::open_enet({options.bind, 0});
    GABION_TRY(transport);
    auto session =
        std::make_unique<net::Session>(std::move(game.addresses), std::move(*transport), credentials(options, *seat));
    return std::make_unique<GameRunner>(std::move(session), options, std::move(*seat));
}

GameRunner::GameRunner(std::unique_ptr<net::Session> session, SessionOptions options, std::optional<SeatFile> seat)
    : session_(std::move(session)),
      options_(std::move(options)),
      seat_(std::move(seat)),
      bot_(named<bot::Style>(options_.bot).value_or(bot::Style::idle)),
      replay_(options_.record, options_.replay_subject) {
    if (!options_.record.empty() || !options_.replay_subject.empty()) session_->play().start_recording();
    for (const std::string& host :
         session_->is_online() ? net::own_addresses(options_.bind) : std::vector<std::string>())
        invitations_.push_back(net::Address{host, session_->port()}.text());
}

void GameRunner::update(net::Time now) {
    session_->update(now);
    bot_.play_seat(*session_);
    tidy(now);
}

void GameRunner::tidy(net::Time now) {
    constexpr Tick kAutosavePeriod = kSecond * 120;
    constexpr net::Time kShortestAutosave{30'000};
    append_replay();
    collect_saves();
    if (!session_->has_game()) return;
    write_reports();
    const Tick tick = session_->game().world.tick;
    if (!last_autosave_) last_autosave_.emplace(tick, now);
    if (options_.autosaves && tick - last_autosave_->first >= kAutosavePeriod &&
        now - last_autosave_->second >= kShortestAutosave && !saves_.is_busy() && !session_->game().world.over()) {
        last_autosave_.emplace(tick, now);
        save({.subject = "Autosave of " + session_->game().world.scenario.name, .is_automatic = true});
    }
    if (session_->is_online()) update_online(now);
}

void GameRunner::append_replay() {
    const bool has_run = session_->figures().last_step > net::Time(0);
    if (!recording_ || (!has_run && options_.record.empty())) return;
    recording_ = replay_.append(session_->play().take_recording());
    if (recording_) return;
    session_->play().abandon_recording();
    notifications_.push_back(
        {fmt::format("{}. The replay ends here, and the game goes on.", recording_.error()), true});
}

void GameRunner::update_seat_file() {
    const Match& match = session_->match();
    SeatFile::LastGame game{.hosted_port = session_->is_host() ? session_->port() : std::uint16_t{0}};
    for (const Player& player : match.over ? std::span<const Player>() : match.roster) {
        if (player.seat != session_->seat() && player.role == Role::player)
            game.addresses.insert(game.addresses.end(), player.addresses.begin(), player.addresses.end());
    }
    const Status kept = seat_->remember(std::move(game));
    if (std::exchange(is_seat_kept_, kept.has_value()) && !kept)
        notifications_.push_back(
            {fmt::format("Your seat's token is not kept, so you cannot take the seat again after a restart: {}",
                         kept.error()),
             true});
}

void GameRunner::update_online(net::Time now) {
    const bool stranded = session_->phase() == net::Session::Phase::stranded;
    if (!std::exchange(was_stranded_, stranded) && stranded) save({.subject = "Cut off"});
    // The new host's game is about to replace this one, and with it whatever was played here meanwhile.
    if (std::exchange(was_hosting_, session_->is_host()) && !session_->is_host()) save({.subject = "Replaced as host"});
    if (const auto outcome = awaits_router_ ? mapping_->outcome() : std::nullopt) {
        awaits_router_ = false;
        router_ =
            *outcome ? fmt::format("The router forwards the port. Friends on the internet join {}.", (*outcome)->text())
                     : fmt::format("The port is not mapped: {}.", outcome->error());
        if (*outcome) invitations_.insert(invitations_.begin(), (*outcome)->text());
        notifications_.push_back({router_, !*outcome});
    }
    if (is_seat_kept_ || now >= next_advert_at_) update_seat_file();
    if (now < next_advert_at_) return;
    next_advert_at_ = now + net::Time(1000);
    if (session_->is_host() && !session_->has_stopped()) advertise();
}

void GameRunner::advertise() {
    const Match& match = session_->match();
    const net::LanAdvert advert{.protocol = net::kProtocolVersion,
                                .rules = kRulesVersion,
                                .match = match.id,
                                .port = session_->port(),
                                .host = match.find(match.host)->name,
                                .scenario = shortened(session_->game().world.scenario.name, kLongestName),
                                .players = static_cast<std::uint8_t>(match.playing()),
                                .started = match.started,
                                .locked = match.lock.verifier != Key{}};
    net::broadcast_advert(advert, options_.bind);
}

void GameRunner::map_port() {
    if (awaits_router_ || !session_->is_online()) return;
    mapping_.emplace(options_.bind, session_->port());
    awaits_router_ = true;
    router_ = "Asking the router.";
}

void GameRunner::write_reports() {
    for (const net::Desync& desync : session_->play().take_desyncs()) {
        const auto path = write_report(desync);
        if (path) reports_.push_back(path->string());
        notifications_.push_back(
            {fmt::format("This machine fell out of step at tick {} and has been repaired. {}.", desync.noticed_at.value,
                         path ? "The report is " + files::shown(*path) : "There is no report: " + path.error()),
             !path});
    }
}

void GameRunner::save(SaveRequest request) {
    finish_saving();
    saved_turn_ = session_->match().turn;
    saves_.start(std::move(request), persist::copy_to_save(session_->game(), session_->match()));
}

bool GameRunner::finish_saving() {
    saves_.wait();
    collect_saves();
    return saved_turn_.has_value();
}

void GameRunner::collect_saves() {
    for (const auto& [path, is_automatic] : saves_.take_results()) {
        if (!path) saved_turn_.reset();
        if (!path || !is_automatic) notifications_.push_back(news_of_save(path));
    }
}

Notification news_of_save(const Result<files::Path>& path) {
    if (!path) return {"The game is not saved: " + path.error(), true};
    return {fmt::format("Saved as {}.", in_quotes(files::title_of(*path)))};
}

}  // namespace gabion::runner
