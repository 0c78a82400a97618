// One machine's part in a match, whether it plays alone, hosts or joins.
//
// The game runs in lockstep: every machine holds the whole world, and only commands travel. One machine, the host,
// gathers the commands, closes a turn every 50 ms, and sends it to the clients. Every machine runs the same turns in
// the same order, and checksums show whether they still agree. Playing alone is hosting with no transport.
//
// A session has one role at a time, `Host` or `Client`, and can change it. Whatever must outlast that change belongs
// to the session, which lends it to the role: the `Mesh` of links to every other peer, the `Replica` of the match, the
// `Admission` that answers a Join, and the `Telemetry`. Each change of host raises the match's epoch, and a machine
// that hears of a later epoch follows it.
//
//       join                                          host, or play alone
//         |                                                    |
//         v         elected, named, or goes on alone           v
//       Client ---------------------------------------------> Host
//              <---------------------------------------------
//                         hears of a later epoch
//
// In either role, the session itself passes through these states:
//
//       running ---- the match ends ----> lingering ---- the others have seen the end ----+
//          |                                  | leave()                                   v
//          +---- leave(), or a failure ---> leaving ---- the farewells are through ----> closed
//
// client.hpp draws the states of a join as the client sees them, and remote_client.hpp as the host does. `Phase` sums
// all of this up for the interface.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/link/rendezvous.hpp"
#include "net/lockstep/replica.hpp"
#include "net/session/admission.hpp"
#include "net/session/art_transfer.hpp"
#include "net/session/client.hpp"
#include "net/session/credentials.hpp"
#include "net/session/first_match.hpp"
#include "net/session/host.hpp"
#include "net/session/session_clock.hpp"
#include "net/session/telemetry.hpp"

namespace gabion::net {

class Session {
public:
    /// While searching or stranded no turns are closed. A stranded machine still searches, and may go on alone.
    enum class Phase : std::uint8_t { joining, playing, searching, stranded, ended, failed };

    /// Hosts, or with no transport plays alone.
    Session(Game game, const HostTerms& terms, std::unique_ptr<Transport> transport = nullptr, Credentials self = {});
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
    Status ask(const MatchRequest& wanted);
    /// Shows allies this cursor. It may be called every frame.
    void point(Pointer pointer);
    /// A host hands the game to another player, if there is one.
    void leave();
    /// For a stranded machine: hosts from here, with the other seats held open.
    void go_on_alone();
    /// For a stranded host: plays on without the others, but follows them if they turn out to have chosen a new host.
    void go_on_until_found();

    // For a host's lobby.
    void replace_game(Game game);
    [[nodiscard]] Lobby& amend_lobby() { return replica_.amend_match().lobby; }

    [[nodiscard]] ArtTransfer& art() { return art_; }

    // Until one of these is called, nothing is sent to anybody but the peers.
    void use_stun(const Address& server);
    /// It needs `invite_secret`.
    void use_relay(const Address& relay);
    /// Dials the sender of a reply to this game's invite.
    [[nodiscard]] Status accept_reply(std::string_view text);
    /// Empty until a client that has no invite has the game.
    [[nodiscard]] std::optional<InviteSecret> invite_secret() const;
    [[nodiscard]] const NatHelpers& helpers() const { return mesh_.transport().helpers(); }
    [[nodiscard]] Rendezvous& rendezvous() { return rendezvous_; }
    [[nodiscard]] const Rendezvous& rendezvous() const { return rendezvous_; }
    [[nodiscard]] const Key& key() const { return mesh_.key(); }
    /// The way to the host as it last was. For the host, the worst of the ways to its clients.
    [[nodiscard]] Path path() const { return path_; }
    /// The seat for which the game is held up, if it is.
    [[nodiscard]] std::optional<Seat> awaited() const;
    /// Without it, a snapshot is packed within `update`.
    void pack_in_background() { replica_.pack_in_background(); }

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] bool has_stopped() const { return state_ != State::running; }
    /// Whether the session has stopped, and every peer that could be told has been.
    [[nodiscard]] bool is_done() const { return state_ == State::closed; }
    [[nodiscard]] bool is_host() const { return host_.has_value(); }
    [[nodiscard]] bool is_online() const { return mesh_.is_online(); }
    /// Why the session stopped short. Empty if it has not.
    [[nodiscard]] const std::string& failure() const { return failure_; }
    [[nodiscard]] std::optional<Fixed> download() const { return client_ ? client_->download() : std::nullopt; }

    /// False until a joining client has loaded the snapshot. `download()` gives the progress, and `failure()` the
    /// error.
    [[nodiscard]] bool has_game() const { return replica_.has_game(); }
    [[nodiscard]] TurnRunner& play() { return replica_.runner(); }
    [[nodiscard]] const TurnRunner::Figures& figures() const { return replica_.runner().figures(); }
    [[nodiscard]] Simulation& simulation() { return replica_.runner().simulation(); }
    [[nodiscard]] const Game& game() const { return replica_.runner().game(); }
    [[nodiscard]] const Match& match() const { return host_ ? replica_.latest() : replica_.runner().match(); }
    [[nodiscard]] Seat seat() const { return replica_.seat(); }
    [[nodiscard]] Side side() const;
    [[nodiscard]] bool may_command() const;
    [[nodiscard]] bool has_commands_in_flight() const {
        return replica_.outbox().is_waiting() || (host_ && host_->has_open_orders());
    }

    /// The other players' pointers that have been moved or confirmed lately.
    [[nodiscard]] std::vector<Pointer> pointers() const { return telemetry_.fresh_pointers(match(), clock_.now()); }
    [[nodiscard]] const std::vector<std::uint16_t>& latencies() const { return telemetry_.latencies(); }
    [[nodiscard]] const std::vector<Time>& order_delays() const { return replica_.outbox().delays(); }
    [[nodiscard]] std::uint16_t port() const { return mesh_.transport().local_address({}).port; }
    [[nodiscard]] TrafficCounters traffic() const { return mesh_.traffic(); }

private:
    enum class State : std::uint8_t { running, lingering, leaving, closed };

    Session(std::unique_ptr<Transport> transport, Credentials self);

    void become_host();
    void become_client(std::vector<std::string> addresses);
    void change_role_if_due();
    /// For a client. With `begins_epoch` the old host did not name this one, and the roster does not yet say so.
    void take_over(bool begins_epoch);

    void receive_messages();
    void dispatch(Envelope envelope);
    void handle_heartbeat(Connection& connection, const message::Heartbeat& heartbeat);

    /// Sends heartbeats, and dials the players to whom there is no live link.
    void maintain_links();
    [[nodiscard]] message::Heartbeat make_heartbeat();
    [[nodiscard]] bool is_heartbeat_due(const message::Heartbeat& heartbeat);

    /// Notes the path, and a host notes in the match how the game can be reached.
    void note_ways();

    void stop_if_over();
    void stop(State next);
    [[nodiscard]] bool awaits_farewell();
    void close_if_finished();

    Credentials self_;
    SessionClock clock_;
    Mesh mesh_;
    Rendezvous rendezvous_{mesh_};
    Replica replica_;
    Admission admission_;
    Telemetry telemetry_;
    ArtTransfer art_;
    // Exactly one of these two is set.
    std::optional<Host> host_;
    std::optional<Client> client_;

    State state_ = State::running;
    Path path_ = Path::direct;
    Time stopped_at_{0};
    std::string failure_;
    /// The match that this machine left to go on alone, or 0.
    std::uint64_t split_from_ = 0;
    RateLimiter match_requests_{kMatchRequestRate.halved()};
    message::Heartbeat last_heartbeat_;
    Time heartbeat_sent_at_{0};
    Time next_maintenance_at_{0};
    Pointer last_pointer_{};
    Time pointer_sent_at_{0};
};

}  // namespace gabion::net
