#include "app/play/table.hpp"

#include "app/files/shelves.hpp"
#include "app/files/text_file.hpp"
#include "net/enet_transport.hpp"
#include "net/lan.hpp"

namespace gabion::play {
namespace {

Result<files::Path> write_report(const net::Desync& desync) {
    std::string text =
        cat("This machine fell out of step with the host by tick ", desync.noticed_at.value,
            ".\nThe first fields that differ at tick ", desync.compared_at.value, ", here / at the host:\n\n");
    for (const persist::Difference& difference : desync.differences)
        text += cat(difference.path, ' ', difference.a, " / ", difference.b, '\n');
    if (desync.differences.empty()) text += "None: the difference had passed by then.\n";
    text += "\nBoth states are beside this file, as .here.save and .host.save, for gabion-cli diff and inspect.\n";
    auto path = files::shelve(files::Shelf::desyncs, "Desync", text);
    GABION_TRY(path);
    GABION_TRY(files::write_file(files::Path(*path).replace_extension(".here.save"), desync.own));
    GABION_TRY(files::write_file(files::Path(*path).replace_extension(".host.save"), desync.hosts));
    return path;
}

}  // namespace

std::string player_name(const Manner& manner) {
    return std::string(trimmed(shortened(printable(trimmed(files::composed(manner.name))), kLongestName)));
}

net::Credentials credentials(const Manner& manner, const SeatFile& seat) {
    return {.name = seat.name(),
            .token = seat.token(),
            .password = files::composed(manner.password),
            .spectates = manner.spectate,
            .seats_latecomers = manner.seats_latecomers};
}

std::unique_ptr<Table> Table::alone(persist::Restored game, net::HostTerms terms, const Manner& manner,
                                    const net::Credentials& self) {
    terms.saved = std::move(game.match);
    return std::make_unique<Table>(std::make_unique<net::Session>(std::move(game.game), terms, nullptr, self), manner,
                                   std::nullopt);
}

Result<std::unique_ptr<Table>> Table::host(persist::Restored game, net::HostTerms terms, const Manner& manner) {
    if (game.match.has_password && manner.password.empty() && !manner.drops_password)
        return fail("this game had a password: give one with --password-file, or say --no-password to let anybody in");
    auto transport = net::open_enet({manner.bind, manner.port});
    GABION_TRY(transport);
    SeatFile seat = SeatFile::claim(player_name(manner));
    const net::Credentials self = credentials(manner, seat);
    const auto lock = net::lock_for(self.password);
    GABION_TRY(lock);
    terms.lock = *lock;
    terms.saved = std::move(game.match);
    auto session = std::make_unique<net::Session>(std::move(game.game), terms, std::move(*transport), self);
    auto table = std::make_unique<Table>(std::move(session), manner, std::move(seat));
    if (manner.upnp) table->map_port();
    return table;
}

Result<std::unique_ptr<Table>> Table::join(const std::string& address, const Manner& manner) {
    auto seat =
        address.empty() ? SeatFile::claim_for_rejoin(player_name(manner)) : SeatFile::claim(player_name(manner));
    GABION_TRY(seat);
    SeatFile::LastGame game = seat->last_game();
    if (!address.empty()) {
        const auto place = net::Address::parse(address, manner.port);
        GABION_TRY(place);
        game = {{place->text()}};
    }
    // The guests of a host that died are calling its old port, and behind NAT they hear nothing from any other.
    auto transport = net::open_enet({manner.bind, game.hosted_port});
    if (!transport) transport = net::open_enet({manner.bind, 0});
    GABION_TRY(transport);
    auto session =
        std::make_unique<net::Session>(std::move(game.addresses), std::move(*transport), credentials(manner, *seat));
    return std::make_unique<Table>(std::move(session), manner, std::move(*seat));
}

Table::Table(std::unique_ptr<net::Session> session, Manner manner, std::optional<SeatFile> seat)
    : session_(std::move(session)),
      manner_(std::move(manner)),
      seat_(std::move(seat)),
      bot_(named<bot::Style>(manner_.bot).value_or(bot::Style::idle)),
      replay_(manner_.record, manner_.replay_subject) {
    if (!manner_.record.empty() || !manner_.replay_subject.empty()) session_->play().start_recording();
    for (const std::string& host :
         session_->is_online() ? net::own_addresses(manner_.bind) : std::vector<std::string>())
        invitations_.push_back(net::Address{host, session_->port()}.text());
}

void Table::update(net::Time now) {
    session_->update(now);
    bot_.play_seat(*session_);
    tidy(now);
}

void Table::tidy(net::Time now) {
    constexpr Tick kAutosavePeriod = kSecond * 120;
    constexpr net::Time kShortestAutosave{30'000};
    record();
    collect_saves();
    if (!session_->has_game()) return;
    write_reports();
    const Tick tick = session_->game().world.tick;
    if (!last_autosave_) last_autosave_.emplace(tick, now);
    if (manner_.autosaves && tick - last_autosave_->first >= kAutosavePeriod &&
        now - last_autosave_->second >= kShortestAutosave && !saves_.is_busy() && !session_->game().world.over()) {
        last_autosave_.emplace(tick, now);
        save({.subject = "Autosave of " + session_->game().world.scenario.name, .is_automatic = true});
    }
    if (session_->is_online()) keep_company(now);
}

void Table::record() {
    const bool has_run = session_->figures().last_step > net::Time(0);
    if (!recording_ || (!has_run && manner_.record.empty())) return;
    recording_ = replay_.append(session_->play().take_recording());
    if (recording_) return;
    session_->play().abandon_recording();
    news_.push_back({cat(recording_.error(), ". The replay ends here, and the game goes on."), true});
}

void Table::remember_seat() {
    const Match& match = session_->match();
    SeatFile::LastGame game{.hosted_port = session_->is_host() ? session_->port() : std::uint16_t{0}};
    for (const Player& player : match.over ? std::span<const Player>() : match.roster) {
        if (player.seat != session_->seat() && player.role == Role::player)
            game.addresses.insert(game.addresses.end(), player.addresses.begin(), player.addresses.end());
    }
    const Status kept = seat_->remember(std::move(game));
    if (std::exchange(is_seat_kept_, kept.has_value()) && !kept)
        news_.push_back(
            {cat("Your seat's token is not kept, so you cannot take the seat again after a restart: ", kept.error()),
             true});
}
void Table::keep_company(net::Time now) {
    const bool stranded = session_->phase() == net::Session::Phase::stranded;
    if (!std::exchange(was_stranded_, stranded) && stranded) save({.subject = "Cut off"});
    // The new host's game is about to replace this one, and with it whatever was played here meanwhile.
    if (std::exchange(was_hosting_, session_->is_host()) && !session_->is_host()) save({.subject = "Replaced as host"});
    if (const auto outcome = awaits_router_ ? mapping_->outcome() : std::nullopt) {
        awaits_router_ = false;
        router_ = *outcome ? cat("The router forwards the port. Friends on the internet join ", (*outcome)->text(), '.')
                           : cat("The port is not mapped: ", outcome->error(), '.');
        if (*outcome) invitations_.insert(invitations_.begin(), (*outcome)->text());
        news_.push_back({router_, !*outcome});
    }
    const Match& match = session_->match();
    if (is_seat_kept_ || now >= next_notice_) remember_seat();
    if (now < next_notice_) return;
    next_notice_ = now + net::Time(1000);
    if (session_->is_host() && !session_->has_stopped()) {
        net::announce({net::kProtocolVersion, kRulesVersion, match.id, session_->port(), match.find(match.host)->name,
                       shortened(session_->game().world.scenario.name, kLongestName),
                       static_cast<std::uint8_t>(match.playing()), match.started, match.lock.verifier != Key{}},
                      manner_.bind);
    }
}

void Table::map_port() {
    if (awaits_router_ || !session_->is_online()) return;
    mapping_.emplace(manner_.bind, session_->port());
    awaits_router_ = true;
    router_ = "Asking the router.";
}

void Table::write_reports() {
    for (const net::Desync& desync : session_->play().take_desyncs()) {
        const auto path = write_report(desync);
        if (path) reports_.push_back(path->string());
        news_.push_back(
            {cat("This machine fell out of step at tick ", desync.noticed_at.value, " and has been repaired. ",
                 path ? "The report is " + files::shown(*path) : "There is no report: " + path.error(), '.'),
             !path});
    }
}

void Table::save(SaveRequest request) {
    finish_saving();
    saved_turn_ = session_->match().turn;
    saves_.start(std::move(request), persist::copy_to_save(session_->game(), session_->match()));
}

bool Table::finish_saving() {
    saves_.wait();
    collect_saves();
    return saved_turn_.has_value();
}

void Table::collect_saves() {
    for (const auto& [path, is_automatic] : saves_.take_outcomes()) {
        if (!path) saved_turn_.reset();
        if (!path || !is_automatic) news_.push_back(news_of_save(path));
    }
}

News news_of_save(const Result<files::Path>& path) {
    if (!path) return {"The game is not saved: " + path.error(), true};
    return {cat("Saved as ", in_quotes(files::title_of(*path)), '.')};
}

}  // namespace gabion::play
