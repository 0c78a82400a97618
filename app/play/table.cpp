#include "app/play/table.hpp"

#include "app/files/shelves.hpp"
#include "net/enet_transport.hpp"
#include "net/lan.hpp"

namespace gabion::play {
namespace {

net::Credentials credentials(const Manner& manner, const SeatFile* seat) {
    if (seat == nullptr) return {manner.name};
    return {manner.name.empty() ? seat->name() : manner.name, seat->token(), manner.password, manner.spectate};
}

Result<files::Path> write_report(const net::Desync& desync) {
    auto path = files::new_file(files::Shelf::desyncs, "Desync");
    GABION_TRY(path);
    const files::Path own = files::Path(*path).replace_extension(".here.save");
    const files::Path hosts = files::Path(*path).replace_extension(".host.save");
    std::string text =
        cat("This machine fell out of step with the host by tick ", desync.noticed_at.value,
            ".\nThe first fields that differ at tick ", desync.compared_at.value, ", here / at the host:\n\n");
    for (const persist::Difference& difference : desync.differences)
        text += cat(difference.path, ' ', difference.a, " / ", difference.b, '\n');
    if (desync.differences.empty()) text += "None: the difference had passed by then.\n";
    text += cat("\nBoth states are beside this file, for gabion-cli diff and inspect:\n", files::shown(own.filename()),
                '\n', files::shown(hosts.filename()), '\n');
    GABION_TRY(files::write_file(own, desync.own));
    GABION_TRY(files::write_file(hosts, desync.hosts));
    GABION_TRY(files::write_file(*path, text));
    return path;
}

}  // namespace

std::unique_ptr<Table> Table::alone(persist::Restored game, net::HostTerms terms, const Manner& manner,
                                    SeatFile* seat) {
    terms.roster = std::move(game.match.roster);
    return std::make_unique<Table>(
        std::make_unique<net::Session>(std::move(game.game), terms, nullptr, credentials(manner, seat)), manner, seat);
}

Result<std::unique_ptr<Table>> Table::host(persist::Restored game, net::HostTerms terms, const Manner& manner,
                                           SeatFile& seat) {
    auto transport = net::open_enet({manner.bind, manner.port});
    GABION_TRY(transport);
    const auto lock = net::lock_for(manner.password);
    GABION_TRY(lock);
    terms.lock = *lock;
    terms.roster = std::move(game.match.roster);
    auto table = std::make_unique<Table>(
        std::make_unique<net::Session>(std::move(game.game), terms, std::move(*transport), credentials(manner, &seat)),
        manner, &seat);
    if (manner.upnp) table->map_port();
    return table;
}

Result<std::unique_ptr<Table>> Table::join(const std::string& address, const Manner& manner, SeatFile& seat) {
    std::vector<std::string> addresses = seat.addresses();
    if (!address.empty()) {
        const auto place = net::Address::parse(address, manner.port);
        GABION_TRY(place);
        addresses = {place->text()};
    }
    if (addresses.empty()) return fail("there is no game to go back to");
    auto transport = net::open_enet({manner.bind, 0});
    GABION_TRY(transport);
    return std::make_unique<Table>(
        std::make_unique<net::Session>(std::move(addresses), std::move(*transport), credentials(manner, &seat)), manner,
        &seat);
}

Table::Table(std::unique_ptr<net::Session> session, Manner manner, SeatFile* seat)
    : session_(std::move(session)),
      manner_(std::move(manner)),
      seat_(seat),
      bot_(named<bot::Style>(manner_.bot).value_or(bot::Style::idle)),
      replay_(manner_.record) {
    if (!manner_.record.empty()) session_->play().start_recording();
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
    const bool has_run = session_->figures().last_step > net::Time(0);
    const std::string bytes = has_run || !manner_.skips_empty_replay ? session_->play().take_recording() : "";
    if (recording_) {
        recording_ = replay_.append(bytes);
        if (!recording_) news_.push_back({recording_.error(), true});
    }
    collect_saves(false);
    if (!session_->has_game()) return;
    write_reports();
    const Tick tick = session_->game().world.tick;
    if (!last_autosave_) last_autosave_.emplace(tick, now);
    if (manner_.autosaves && tick - last_autosave_->first >= kAutosavePeriod &&
        now - last_autosave_->second >= kShortestAutosave && saves_.empty() && !session_->game().world.over()) {
        last_autosave_.emplace(tick, now);
        save(files::next_autosave(), true);
    }
    if (session_->is_online()) keep_company(now);
}

void Table::keep_company(net::Time now) {
    const bool stranded = session_->phase() == net::Session::Phase::stranded;
    if (!std::exchange(was_stranded_, stranded) && stranded) save(files::new_file(files::Shelf::saves, "Cut off"));
    if (const auto outcome = awaits_router_ ? mapping_->outcome() : std::nullopt) {
        awaits_router_ = false;
        router_ = *outcome ? cat("The router forwards the port. Friends on the internet join ", (*outcome)->text(), '.')
                           : cat("The port is not mapped: ", outcome->error(), '.');
        if (*outcome) invitations_.insert(invitations_.begin(), (*outcome)->text());
        news_.push_back({router_, !*outcome});
    }
    const Match& match = session_->match();
    if (now < next_notice_ && !match.over) return;
    next_notice_ = now + net::Time(1000);
    if (session_->is_host() && !session_->has_stopped()) {
        net::announce({net::kProtocolVersion, kRulesVersion, match.id, session_->port(), match.find(match.host)->name,
                       shortened(session_->game().world.scenario.name, kLongestName),
                       static_cast<std::uint8_t>(match.playing()), match.started, match.lock.verifier != Key{}},
                      manner_.bind);
    }
    std::vector<std::string> addresses;
    for (const Player& player : match.over ? std::span<const Player>() : match.roster) {
        if (player.seat != session_->seat() && player.role == Role::player)
            addresses.insert(addresses.end(), player.addresses.begin(), player.addresses.end());
    }
    if (const Status kept = seat_->remember(credentials(manner_, seat_).name, std::move(addresses)); !kept)
        news_.push_back({kept.error(), true});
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

void Table::save(const Result<files::Path>& path, bool quietly) {
    if (!path) return news_.push_back({path.error(), true});
    // One at a time, so that the later of two saves to one file is the one that stays.
    finish_saving();
    saves_.push_back(std::async(
        std::launch::async, [file = *path, quietly, copy = persist::copy_to_save(session_->game(), session_->match())] {
            const Status written = files::write_file(file, persist::write_save(copy));
            if (!written) return News{written.error(), true};
            return News{quietly ? "" : cat("Saved as ", in_quotes(files::title_of(file)), '.')};
        }));
}

void Table::finish_saving() { collect_saves(true); }

void Table::collect_saves(bool wait) {
    for (; !saves_.empty() && (wait || saves_.front().wait_for(net::Time(0)) == std::future_status::ready);
         saves_.pop_front()) {
        if (News outcome = saves_.front().get(); !outcome.text.empty()) news_.push_back(std::move(outcome));
    }
}

}  // namespace gabion::play
