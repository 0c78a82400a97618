#include "net/guest.hpp"

#include "sim/persist/checksum.hpp"
#include "sim/persist/snapshot.hpp"
#include "sim/persist/validate.hpp"

namespace gabion::net {
namespace {

constexpr Time kLongestDial{8000};
constexpr std::size_t kLargestTurn = std::size_t{4} << 20U;
constexpr std::size_t kLongestQueue = 200'000;

}  // namespace

Guest::Guest(std::unique_ptr<Transport> transport, Address host, std::string name)
    : Session(std::move(transport)), host_(std::move(host)), name_(std::move(name)) {}

Fixed Guest::download() const {
    if (has_game()) return kOne;
    return welcome_ ? Fixed::ratio(std::ssize(snapshot_), welcome_->snapshot_size) : Fixed{};
}

void Guest::submit(Command command) {
    if (!wire_) return;
    wire_->send(message::Request{std::move(command)});
    wire_->flush(now_);
    transport_->flush();
}

void Guest::set_pace(std::uint8_t speed, bool paused) {
    if (wire_) wire_->send(message::SetPace{speed, paused});
}

void Guest::leave() { stop(Phase::ended); }

bool Guest::is_done() const { return stopped_at_ && !wire_; }

void Guest::update(Time now) {
    constexpr Time kLongestFarewell{1000};
    now_ = now;
    if (!dialled_at_) {
        dialled_at_ = now;
        if (const auto link = transport_->dial(host_); !link) stop(Phase::failed, link.error());
    }
    read_network();
    if (phase() == Phase::playing) run_due_turns();
    if (!wire_ && now - *dialled_at_ > kLongestDial) {
        stop(Phase::failed, cat("the host at ", host_.text(), " is unreachable: there was no answer in ",
                                kLongestDial.count() / 1000, " s"));
    }
    // Turns that came before the link went are still played.
    if (wire_ && (link_closed_ || wire_->is_silent(now)) && (queue_.empty() || !has_game()))
        stop(Phase::failed, "the connection to the host was lost");
    if (wire_) wire_->flush(now);
    if (phase() == Phase::ended || phase() == Phase::failed) {
        stopped_at_ = stopped_at_.value_or(now);
        if (wire_ && (wire_->unacknowledged() == 0 || link_closed_ || now - *stopped_at_ > kLongestFarewell)) {
            transport_->hang_up(wire_->link());
            wire_.reset();
        }
    }
    transport_->flush();
}

void Guest::read_network() {
    for (const Arrival& arrival : transport_->poll()) {
        if (arrival.kind == Arrival::Kind::opened && !wire_ && phase() == Phase::joining) {
            wire_.emplace(*transport_, arrival.link, now_, kLargestTurn);
            wire_->send_reliably(message::Hello{kProtocolVersion, kRulesVersion, name_.substr(0, kLongestName)});
        } else if (!wire_ || arrival.link != wire_->link()) {
            continue;
        } else if (arrival.kind == Arrival::Kind::closed) {
            link_closed_ = true;
        } else if (auto messages = wire_->receive(arrival, now_)) {
            for (Message& message : *messages) hear(std::move(message));
        } else {
            stop(Phase::failed, "the host sent something unreadable: " + messages.error());
        }
    }
}

void Guest::hear(Message message) {
    if (const auto* refusal = std::get_if<message::Refusal>(&message)) {
        stop(Phase::failed, "the host turned you away: " + printable(refusal->reason));
    } else if (const auto* welcome = std::get_if<message::Welcome>(&message); welcome != nullptr && !welcome_) {
        if (welcome->snapshot_size == 0 || welcome->snapshot_size > kLargestSnapshot) {
            return stop(Phase::failed, cat("the host offers a game of ", welcome->snapshot_size,
                                           " bytes, and the limit is ", kLargestSnapshot));
        }
        welcome_ = *welcome;
    } else if (const auto* part = std::get_if<message::SnapshotPart>(&message);
               part != nullptr && welcome_ && phase() == Phase::joining) {
        snapshot_ += part->bytes;
        if (snapshot_.size() >= welcome_->snapshot_size) load_snapshot();
        constexpr std::size_t kReportEvery = 8192;
        if (has_game() || snapshot_.size() % kReportEvery == 0) report_progress();
    } else if (queue_.size() < kLongestQueue) {
        queue_.push_back(std::move(message));
    } else {
        stop(Phase::failed, "this machine has fallen too far behind the host");
    }
}

void Guest::load_snapshot() {
    auto restored = persist::unpack(std::exchange(snapshot_, {}));
    if (!restored) return stop(Phase::failed, "the host's game cannot be loaded: " + restored.error());
    begin(std::move(restored->game), std::move(restored->match), welcome_ ? welcome_->seat : Seat{});
}

void Guest::report_progress() {
    if (wire_) wire_->send(message::Progress{static_cast<std::uint32_t>(snapshot_.size()), has_game(), turns_run_});
}

void Guest::run_due_turns() {
    // A late turn delays all that follow, which builds a buffer as long as the jitter. Playing a little fast wears it
    // away again, and a real backlog is run as quickly as it can be.
    constexpr Time kBriskTurn = kTurnTime - Time(1);
    constexpr std::size_t kLongestBuffer = 4;
    constexpr std::int32_t kMostTicksAtOnce = 400;
    const Tick start = game().world.tick;
    if (queue_.empty()) next_turn_ = std::max(next_turn_, now_);
    while (phase() == Phase::playing && !queue_.empty() && (game().world.tick - start).value < kMostTicksAtOnce) {
        if (std::holds_alternative<message::ClosedTurn>(queue_.front())) {
            if (now_ < next_turn_ && queue_.size() <= kLongestBuffer) return;
            next_turn_ = std::min(next_turn_, now_) + kBriskTurn;
        }
        play(queue_.front());
        queue_.pop_front();
    }
}

void Guest::play(const Message& message) {
    constexpr std::uint32_t kReportEvery = 20;
    const auto* changed = std::get_if<message::MatchChanged>(&message);
    const auto* ended = std::get_if<message::Ended>(&message);
    if (const auto* closed = std::get_if<message::ClosedTurn>(&message)) {
        run(closed->turn, &closed->checksums);
        if (++turns_run_ % kReportEvery == 0) report_progress();
    } else if (changed != nullptr && persist::validate(changed->match)) {
        match_ = changed->match;
    } else if (ended != nullptr) {
        compare({game().world.tick, persist::checksum(game().world)}, ended->last);
    } else {
        stop(Phase::failed, "the host sent a message that makes no sense here");
    }
    if (mismatch_ && wire_) {
        wire_->send(message::Mismatch{*mismatch_});
        stop(Phase::failed, cat("this game fell out of step with the host's at tick ", mismatch_->value));
    }
    if (ended != nullptr) stop(Phase::ended);
}

}  // namespace gabion::net
