#include "app/runner/game_runner.hpp"

#include "app/files/text_file.hpp"
#include "app/files/user_dirs.hpp"
#include "net/discovery/lan_advertiser.hpp"
#include "net/discovery/local_networks.hpp"
#include "net/transport/enet_transport.hpp"
#include "sim/commands/commands.hpp"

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

Result<SeatFile::LastGame> read_destination(const std::string& destination, const SessionOptions& options) {
    SeatFile::LastGame game{.port = options.port};
    if (net::looks_like_invite(destination)) {
        const auto invite = net::Invite::parse(destination);
        GABION_TRY(invite);
        game.invite = *invite;
        for (const auto* addresses : {&invite->direct, &invite->outside}) {
            for (const net::UdpEndpoint address : *addresses) game.addresses.push_back(address.text());
        }
    } else {
        const auto place = net::Address::parse(destination, options.port);
        GABION_TRY(place);
        game.addresses = {place->text()};
    }
    if (!game.invite && !options.joins_from_port) game.port = 0;
    // A host on this machine needs its port, and may not have taken it yet.
    const std::vector<net::Ipv4> own = net::own_addresses("");
    for (const std::string& text : game.addresses) {
        const net::Address address = net::Address::parse(text).value_or(net::Address{});
        const bool is_own = address.endpoint() && std::count(own.begin(), own.end(), address.endpoint()->ip) > 0;
        if ((is_own || address.is_loopback()) && address.port == game.port) game.port = 0;
    }
    return game;
}

}  // namespace

std::string player_name(const SessionOptions& options) {
    return player_text(files::composed(options.name), kLongestName);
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

Result<std::unique_ptr<GameRunner>> GameRunner::host(persist::Restored game, const files::Opening& opening,
                                                     net::HostTerms terms, const SessionOptions& options) {
    GABION_TRY(check_access(options));
    if (game.match.has_password && options.password.empty() && !options.drops_password)
        return fail("this game had a password: give one with --password-file, or say --no-password to let anybody in");
    auto transport = net::open_enet({options.bind, options.port});
    GABION_TRY(transport);
    SeatFile seat = SeatFile::claim(player_name(options));
    net::Credentials self = credentials(options, seat);
    const Salt salt = net::new_salt();
    const auto lock = net::make_password_lock(self.password, salt);
    GABION_TRY(lock);
    const auto admin_lock = net::make_password_lock(files::composed(options.admin_password), salt);
    GABION_TRY(admin_lock);
    terms.lock = {self.password.empty() ? admin_lock->salt : salt, lock->verifier};
    self.admin_verifier = admin_lock->verifier;
    terms.saved = std::move(game.match);
    terms.options = options_of(opening, game.game.world);
    auto session = std::make_unique<net::Session>(std::move(game.game), terms, std::move(*transport), self);
    auto runner = std::make_unique<GameRunner>(std::move(session), options, std::move(seat));
    runner->internet_.emplace(*runner->session_, runner->options_, std::nullopt);
    runner->lobby_.emplace(opening);
    return runner;
}

Result<std::unique_ptr<GameRunner>> GameRunner::join(const std::string& destination, const SessionOptions& options) {
    GABION_TRY(check_access(options));
    auto seat =
        destination.empty() ? SeatFile::claim_for_rejoin(player_name(options)) : SeatFile::claim(player_name(options));
    GABION_TRY(seat);
    const auto game = destination.empty() ? seat->last_game() : read_destination(destination, options);
    GABION_TRY(game);
    // The others are dialling this machine's old port, and behind NAT they hear nothing from any other.
    auto transport = net::open_enet({options.bind, game->port});
    if (!transport) transport = net::open_enet({options.bind, 0});
    GABION_TRY(transport);
    net::Credentials self = credentials(options, *seat);
    self.invite = game->invite;
    self.known_keys = game->keys;
    auto session = std::make_unique<net::Session>(game->addresses, std::move(*transport), self);
    auto runner = std::make_unique<GameRunner>(std::move(session), options, std::move(*seat));
    runner->internet_.emplace(*runner->session_, runner->options_, game->invite);
    runner->lobby_.emplace(files::Opening{});
    return runner;
}

GameRunner::GameRunner(std::unique_ptr<net::Session> session, SessionOptions options, std::optional<SeatFile> seat)
    : workers_(options.threads),
      session_(std::move(session)),
      options_(std::move(options)),
      seat_(std::move(seat)),
      bot_(named<bot::Style>(options_.bot).value_or(bot::Style::idle)),
      replay_(options_.record, options_.replay_subject) {
    session_->play().use_executor(workers_);
    if (!options_.record.empty() || !options_.replay_subject.empty()) start_recording();
    session_->pack_in_background();
}

void GameRunner::start_recording() {
    constexpr std::size_t kMostSearched = 40;
    net::TurnRunner& play = session_->play();
    if (!play.has_game() || play.game().world.tick == 0_ticks) return play.start_recording();
    std::vector<files::Path> candidates = options_.record.empty() ? files::list_user_files(files::UserDir::replays)
                                                                  : std::vector<files::Path>{options_.record};
    candidates.resize(std::min(candidates.size(), kMostSearched));
    auto earlier = files::find_earlier_replay(candidates, play.game());
    if (!earlier) return play.start_recording();
    replay_.continue_from(earlier->path, {earlier->prefix.bytes.size(), earlier->prefix.records});
    play.continue_recording(std::move(earlier->prefix));
}

void GameRunner::update(net::Time now) {
    session_->update(now);
    if (internet_) internet_->update(now, notifications_);
    if (lobby_ && session_->has_game()) {
        lobby_->update(*session_);
        if (!session_->has_stopped()) art_.update(*session_, *lobby_, notifications_);
    }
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
    if (!last_autosave_ || tick < last_autosave_->first) last_autosave_.emplace(tick, now);
    if (options_.autosaves && tick - last_autosave_->first >= kAutosavePeriod &&
        now - last_autosave_->second >= kShortestAutosave && !saves_.is_busy() && !session_->game().world.over()) {
        last_autosave_.emplace(tick, now);
        save({.subject = "Autosave of " + session_->game().world.scenario.name, .is_automatic = true});
    }
    if (session_->is_online()) update_online(now);
}

void GameRunner::begin_next_replay(const std::string& rest_of_last) {
    if (has_run_ && recording_) recording_ = replay_.append(rest_of_last);
    // A path that was given is for the first game that is played.
    replay_ = ReplayWriter(std::exchange(has_run_, false) ? files::Path() : replay_.path(),
                           session_->game().world.scenario.name);
    whole_replay_.clear();
}

void GameRunner::append_replay() {
    net::TurnRunner& play = session_->play();
    if (!play.has_game()) return;
    if (const std::optional<std::string> rest = play.take_last_recording()) begin_next_replay(*rest);
    has_run_ = has_run_ || session_->figures().last_step > net::Time(0);
    if (!recording_ || (!has_run_ && replay_.path().empty())) return;
    if (session_->match().lasts && play.game().world.over() &&
        !commands::check(play.game(), session_->side(), order::PlayOn{}))
        play.finish_recording();
    recording_ = replay_.append(play.take_recording());
    if (recording_ && !play.is_recording() && whole_replay_.empty()) whole_replay_ = replay_.path().string();
    if (recording_) return;
    play.abandon_recording();
    notifications_.push_back(
        {fmt::format("{}. The replay ends here, and the game goes on.", recording_.error()), true});
}

void GameRunner::update_seat_file() {
    const Match& match = session_->match();
    SeatFile::LastGame game{.port = session_->port(), .invite = internet_->invite_for_return()};
    for (const Player& player : match.over ? std::span<const Player>() : match.roster) {
        if (player.seat == session_->seat() || (player.role != Role::player && player.seat != match.host)) continue;
        game.addresses.insert(game.addresses.end(), player.addresses.begin(), player.addresses.end());
        if (game.invite) game.keys.push_back(player.key);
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
    const Match& match = session_->match();
    // A won colony could have been played on, and the lobby is about to replace it.
    const bool is_being_replaced = match.started && match.lobby.is_preparing &&
                                   commands::check(session_->game(), session_->side(), order::PlayOn{});
    if (!std::exchange(was_being_replaced_, is_being_replaced) && is_being_replaced)
        save({.subject = session_->game().world.scenario.name, .is_automatic = match.is_server(session_->seat())});
    const bool is_idle = match.is_server(session_->seat()) && match.started && match.paused && match.is_deserted();
    if (!std::exchange(was_idle_, is_idle) && is_idle && !session_->game().world.over()) {
        save({.path = options_.idle_save,
              .subject = session_->game().world.scenario.name,
              .is_automatic = options_.idle_save.empty()});
        notifications_.push_back({"Nobody is playing, so the game is paused, and is being saved."});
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
    session_->play().note_save();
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
