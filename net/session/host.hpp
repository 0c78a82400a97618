// The role that puts everyone's commands in order and closes the turns.
#pragma once

#include <deque>
#include <optional>

#include "net/link/mesh.hpp"
#include "net/lockstep/order_queue.hpp"
#include "net/lockstep/replica.hpp"
#include "net/session/admission.hpp"
#include "net/session/client_table.hpp"
#include "net/session/session_clock.hpp"
#include "net/session/telemetry.hpp"

namespace gabion::net {

class Host {
public:
    enum class State : std::uint8_t {
        /// It closes turns, and steps down if the players turn out to have chosen another host.
        hosting,
        /// Its player chose to go on alone. It closes turns, and never steps down.
        independent,
        /// It has closed its last turn, and only redirects those who ask for a seat.
        resigned,
    };

    /// The replica's log must have been run to its end.
    Host(Mesh& mesh, Replica& replica, const SessionClock& clock, Admission& admission, Telemetry& telemetry);

    void handle_message(Connection& connection, Message message);
    void handle_disconnect(const Disconnect& disconnect) { clients_.handle_disconnect(disconnect); }
    void update();
    /// Closes and runs one turn at once, whatever the time.
    void close_turn();

    [[nodiscard]] Status grant_request(Seat from, const MatchRequest& request);
    /// Sends a player's pointer to that player's allies and to the spectators.
    void forward_pointer(const Pointer& pointer);
    void issue_for_bot(Side side, Command command) { orders_.add_for_bot(side, std::move(command)); }
    /// Takes everybody to the lobby of that game.
    void replace_game(Game game);
    /// Names a successor, or ends the match if there can be none.
    void resign();
    /// Plays on without the clients that are not heard, and holds their seats open.
    void dismiss_unheard() { clients_.dismiss_unheard(); }
    /// The same, and from then on this host never steps down.
    void become_independent();

    [[nodiscard]] State state() const { return state_; }
    /// While the host does not hear a majority, since when. That majority may have chosen another host.
    [[nodiscard]] std::optional<Time> cut_off_since() const { return clients_.cut_off_since(); }
    [[nodiscard]] std::optional<Seat> lagging_player() const { return clients_.lagging_player(); }
    [[nodiscard]] bool has_open_orders() const { return !orders_.empty(); }
    [[nodiscard]] bool is_sending_snapshot() const { return clients_.is_sending_snapshot(); }

private:
    void handle_join(Connection& caller, const message::Join& join);
    // An error from any of these three costs the client its link.
    [[nodiscard]] Status handle_client_message(const Player& sender, RemoteClient& client, Message message);
    [[nodiscard]] Status handle_command(const Player& sender, RemoteClient& client, Message message);
    [[nodiscard]] Status handle_pointer(const Player& sender, Pointer pointer);
    void handle_progress(Seat seat, const message::Progress& progress);

    /// A command that needs a majority is taken as a vote, unless its sender is one.
    void accept_command(const Player& sender, message::SubmitCommand submitted);
    void count_votes(Proposal proposal, Side side);
    void add_chat(ChatMessage message);
    [[nodiscard]] std::vector<Order> take_orders();
    void run_and_broadcast(Turn turn);
    void end_match();
    void send_latency_pings();
    [[nodiscard]] const Player* choose_successor();
    [[nodiscard]] bool is_at_end() const;
    [[nodiscard]] const Match& match() const { return replica_.latest(); }
    [[nodiscard]] const World& world() const { return replica_.world(); }

    Mesh& mesh_;
    Replica& replica_;
    const SessionClock& clock_;
    Admission& admission_;
    Telemetry& telemetry_;
    State state_ = State::hosting;
    ClientTable clients_;
    OrderQueue orders_;
    /// Lines that wait for a turn to carry them.
    std::deque<ChatMessage> chat_;
    std::optional<Time> next_turn_at_;
    Time next_ping_at_{0};
};

}  // namespace gabion::net
