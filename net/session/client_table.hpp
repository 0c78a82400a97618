// The host's clients: welcoming them, bringing them up to date, and dropping those that fall silent.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "net/link/mesh.hpp"
#include "net/lockstep/replica.hpp"
#include "net/session/admission.hpp"
#include "net/session/remote_client.hpp"
#include "net/session/session_clock.hpp"

namespace gabion::net {

class ClientTable {
public:
    ClientTable(Mesh& mesh, Replica& replica, const SessionClock& clock);

    /// Sends a Welcome, and then either the turns that the caller lacks or the offer of a snapshot.
    void welcome(Connection& caller, const message::Join& join, const Admission::Admitted& admitted);
    /// After the game has been replaced from the lobby, sends every client the new one.
    void welcome_again();
    void offer_snapshot(RemoteClient& client);
    void send_snapshot_chunks();
    /// Marks the seat present once its client has caught up. False if the report is stale or false.
    [[nodiscard]] bool accept_progress(Seat seat, const message::Progress& progress);

    /// Closes the seat's link and marks the seat away, or opens it if there is nothing to hold it for.
    void dismiss(Seat seat);
    /// Tells the seat's client that it is removed. The roster is left to the caller.
    void kick(Seat seat);
    void handle_disconnect(const Disconnect& disconnect);
    /// Dismisses every client that has been silent, or has made no progress, for longer than its timeout.
    void dismiss_timed_out();
    /// Dismisses every client that is not being heard just now.
    void dismiss_unheard();

    /// Null if the seat has no client.
    [[nodiscard]] RemoteClient* find(Seat seat);
    /// Calls `visit(seat, channel)` for each client whose link is open.
    template <class Visit>
    void for_each_channel(Visit visit) {
        for (const auto& [seat, client] : clients_) {
            if (Connection* connection = mesh_.find(client.link())) visit(seat, connection->channel);
        }
    }

    [[nodiscard]] bool is_heard(Seat seat) const;
    /// While a majority of the players is unheard, when the last of those was heard.
    [[nodiscard]] std::optional<Time> cut_off_since() const;
    /// A player who is so far behind that no more turns should be closed, if there is one.
    [[nodiscard]] std::optional<Seat> lagging_player() const;
    [[nodiscard]] bool is_sending_snapshot() const;

private:
    [[nodiscard]] const Match& match() const { return replica_.latest(); }
    [[nodiscard]] message::Welcome welcome_for(Seat seat) const;
    void announce(RemoteClient& client, Channel& channel, PackedSnapshot snapshot);
    [[nodiscard]] Time silence_of(Seat seat) const { return clock_.since(heard_at_[seat.value]); }

    Mesh& mesh_;
    Replica& replica_;
    const SessionClock& clock_;
    std::map<Seat, RemoteClient> clients_;
    /// By seat, since a player who has no client here still counts toward the majority.
    std::array<Time, kMostSeats> heard_at_{};
    std::uint32_t last_transfer_id_;
};

}  // namespace gabion::net
