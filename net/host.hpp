// The machine that puts everyone's commands in order and closes the turns.
#pragma once

#include "net/peer.hpp"

namespace gabion::net {

class Host {
public:
    /// The peer's log must have been run to its end.
    explicit Host(Peer& peer);

    void hear(Contact& contact, Message message);
    void lose(const Loss& loss);
    void update();
    /// Closes and runs one turn at once, whatever the time.
    void close_turn();

    [[nodiscard]] Status grant(Seat from, const Wish& wish);
    void pass_on(const Pointer& pointer);
    void issue_for_bot(Side side, Command command) { open_turn_.push_back({kBotSeat, side, 0, std::move(command)}); }
    /// Names a successor, or ends the match if there can be none.
    void resign();
    /// Gives up on all who are not heard, and holds their seats open.
    void go_on_alone();

    /// While it does not hear a majority, since when. They may have chosen another host.
    [[nodiscard]] std::optional<Time> cut_off_since() const;
    [[nodiscard]] bool has_open_orders() const { return !open_turn_.empty(); }
    [[nodiscard]] bool is_sending_snapshot() const;

private:
    struct Visitor {
        Link link;
        std::uint32_t visit = 0;
        std::string snapshot{};
        std::size_t snapshot_sent = 0;
        message::Progress progress{};
        /// He has reported on this visit, and so knows what a snapshot's parts are for.
        bool answered = false;
        Time progressed_at{0};
        Allowance commands{kCommandRate};
        Allowance bytes{kCommandByteRate};
        Allowance wishes{kWishRate};
        Allowance snapshots{kSnapshotRate};
    };

    // admission.cpp
    void admit(Contact& caller, const message::Join& join);
    [[nodiscard]] Result<Seat> seat_for(const Contact& caller, const message::Join& join);
    void offer_snapshot(Visitor& visitor);
    void send_snapshot(Visitor& visitor);
    void note_progress(Seat seat, Visitor& visitor, const message::Progress& progress);
    void drop_the_silent();
    void dismiss(Seat seat);

    [[nodiscard]] Status hear_guest(Seat seat, Visitor& visitor, Message message);
    void accept(Seat seat, message::Request request);
    [[nodiscard]] std::vector<Order> take_orders();
    void close(Turn turn);
    void end_match();
    void probe();
    [[nodiscard]] bool is_at_end() const;
    [[nodiscard]] bool is_waited_for(Seat seat, const Visitor& visitor) const;
    [[nodiscard]] const Match& match() const { return peer_.latest(); }
    [[nodiscard]] const World& world() const { return peer_.play.game().world; }

    Peer& peer_;
    std::map<Seat, Visitor> visitors_;
    std::array<Time, kMostSeats> heard_at_{};
    /// Each seat's last command, in this turn or a closed one.
    std::array<std::uint32_t, kMostSeats> accepted_{};
    std::deque<Order> open_turn_;
    std::deque<Remark> remarks_;
    std::uint32_t visits_ = 0;
    std::optional<Time> next_turn_;
    Time next_probe_{0};
    bool resigned_ = false;
};

}  // namespace gabion::net
