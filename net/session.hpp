// One machine's part in a match, whether it plays alone, hosts or joins. It may change between hosting and following.
#pragma once

#include "net/guest.hpp"
#include "net/host.hpp"

namespace gabion::net {

struct HostTerms {
    /// The clock starts once this many players are in, the host included. 0 waits for the host's word.
    std::size_t players = 1;
    std::uint8_t speed = 1;
    /// How long to play; negative for to the end.
    Tick length{-1};
    /// A game of nights that has been won waits, for its players to say whether they play on.
    bool lingers = false;
    Lock lock{};
    /// A save's match, whose seats are held for their players.
    Match saved{};
};

class Session {
public:
    /// While searching or stranded no turns are closed. One who is stranded still searches, and may go on alone.
    enum class Phase : std::uint8_t { joining, playing, searching, stranded, ended, failed };

    /// Hosts, or with no transport plays alone.
    Session(Context game, const HostTerms& terms, std::unique_ptr<Transport> transport = nullptr,
            Credentials self = {});
    /// Joins through whichever of the addresses answers. Any player's will do.
    Session(std::vector<std::string> addresses, std::unique_ptr<Transport> transport, Credentials self = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() = default;

    /// Reads the network, runs the turns that are due, and writes.
    void update(Time now);
    /// Puts what has just been issued or asked on the wire, without waiting for the next update.
    void send_now();
    /// For a host: closes and runs one turn at once, whatever the time.
    void close_turn();
    /// Sends a command for this seat's side. New tables are taken only when playing alone.
    void issue(Command command);
    /// For a host, on behalf of a bot.
    void issue_for(Side side, Command command);
    Status ask(const Wish& wish);
    /// Shows allies this cursor. It may be called every frame.
    void point(Pointer pointer);
    /// A host hands the game to another player, if there is one.
    void leave();
    /// For one who is stranded: hosts from here, with the other seats held open.
    void go_on_alone();
    /// For a stranded host: plays on without the others, but follows them if they turn out to have chosen a new host.
    void go_on_until_found();

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] bool has_stopped() const { return stopped_at_.has_value(); }
    /// Whether it has stopped, and everyone who could be told has been.
    [[nodiscard]] bool is_done() const { return done_; }
    [[nodiscard]] bool is_host() const { return host_.has_value(); }
    [[nodiscard]] bool is_online() const { return peer_.mesh.is_online(); }
    [[nodiscard]] const std::string& failure() const { return peer_.failure; }
    [[nodiscard]] std::optional<Fixed> download() const { return guest_ ? guest_->download() : std::nullopt; }

    /// A joiner has none until the snapshot has come.
    [[nodiscard]] bool has_game() const { return peer_.play.has_game(); }
    [[nodiscard]] Playthrough& play() { return peer_.play; }
    [[nodiscard]] const Playthrough::Figures& figures() const { return peer_.play.figures; }
    [[nodiscard]] Simulation& simulation() { return peer_.play.simulation(); }
    [[nodiscard]] const Context& game() const { return peer_.play.game(); }
    [[nodiscard]] const Match& match() const { return host_ ? peer_.latest() : peer_.play.match(); }
    [[nodiscard]] Seat seat() const { return peer_.seat; }
    [[nodiscard]] Side side() const;
    [[nodiscard]] bool may_command() const;
    [[nodiscard]] bool has_commands_in_flight() const {
        return peer_.outbox.is_waiting() || (host_ && host_->has_open_orders());
    }

    /// Those of the others that have moved or been confirmed lately.
    [[nodiscard]] std::vector<Pointer> pointers() const;
    [[nodiscard]] const std::vector<std::uint16_t>& latencies() const { return peer_.latencies; }
    [[nodiscard]] const std::vector<Time>& order_delays() const { return peer_.outbox.delays(); }
    [[nodiscard]] std::uint16_t port() { return peer_.mesh.transport().local_address({}).port; }
    [[nodiscard]] Traffic traffic() const { return peer_.mesh.traffic(); }

private:
    void deliver(Letter letter);
    void hear_pulse(Contact& contact, const message::Pulse& pulse);
    void change_role();
    void take_over(bool elected);
    void keep_in_touch();
    [[nodiscard]] message::Pulse pulse();
    void stop_if_over();
    void stop();
    void wind_down();

    Peer peer_;
    std::optional<Host> host_;
    std::optional<Guest> guest_;
    /// A host that has gone on alone follows nobody.
    bool is_apart_ = false;
    /// The match that this machine left to go on alone.
    std::uint64_t split_from_ = 0;
    /// The first update after the last long gap between two, in which the machine slept or was stopped.
    std::optional<Time> woke_at_;
    bool has_updated_ = false;
    bool has_left_ = false;
    bool done_ = false;
    std::optional<Time> stopped_at_;
    Allowance wishes_{kWishRate.halved()};
    message::Pulse last_pulse_;
    Time pulsed_at_{0};
    Time next_round_{0};
    Peer::Sighted last_pointer_{};
};

}  // namespace gabion::net
