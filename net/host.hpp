// The machine that puts everyone's commands in order and closes the turns. Playing alone is hosting with no transport.
#pragma once

#include "net/session.hpp"

namespace gabion::net {

struct HostTerms {
    std::string name = "Host";
    /// The clock starts once this many are in, the host included.
    std::size_t players = 1;
    std::uint8_t speed = 1;
    /// How long to play; negative for to the end.
    Tick length{-1};
    /// A game of nights that has been won waits, for its players to say whether they play on.
    bool lingers = false;
};

class Host final : public Session {
public:
    Host(Context game, const HostTerms& terms, std::unique_ptr<Transport> transport);

    void update(Time now) override;
    void set_pace(std::uint8_t speed, bool paused) override;
    void leave() override;
    [[nodiscard]] bool is_done() const override;

    /// For a bot that holds a side of its own.
    void issue_for(Side side, Command command);
    /// Closes and runs one turn at once, whatever the time.
    void close_turn();

private:
    struct Guest {
        Wire wire;
        Time arrived;
        std::optional<Seat> seat{};
        std::string snapshot{};
        std::size_t snapshot_sent = 0;
        message::Progress progress{};
        std::uint32_t turns_sent = 0;
        std::uint32_t sequence = 0;
        /// How many more commands he may send just now.
        std::int32_t allowance = 0;
        bool gone = false;
    };

    void submit(Command command) override { queue(side(), std::move(command)); }
    void queue(Side side, Command command);
    void read_network();
    void hear(Guest& guest, Message message);
    void admit(Guest& guest, const message::Hello& hello);
    static void send_snapshot(Guest& guest);
    void drop(Guest& guest, const std::string& reason);
    void broadcast(const Message& message);
    [[nodiscard]] bool is_at_end() const;
    [[nodiscard]] bool must_wait_for_a_guest() const;

    std::size_t players_wanted_;
    bool lingers_;
    std::vector<Guest> guests_;
    std::vector<Order> open_turn_;
    std::uint32_t sequence_ = 0;
    std::optional<Time> next_turn_;
    Time ended_at_{0};
};

}  // namespace gabion::net
