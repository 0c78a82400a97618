// A machine that has joined another's game: it loads a snapshot, then runs the turns that the host closes.
#pragma once

#include "net/session.hpp"

namespace gabion::net {

class Guest final : public Session {
public:
    Guest(std::unique_ptr<Transport> transport, Address host, std::string name);

    void update(Time now) override;
    void set_pace(std::uint8_t speed, bool paused) override;
    void leave() override;
    [[nodiscard]] bool is_done() const override;

    /// How much of the snapshot has come.
    [[nodiscard]] Fixed download() const;

private:
    void submit(Command command) override;
    void read_network();
    void hear(Message message);
    void load_snapshot();
    void run_due_turns();
    void play(const Message& message);
    void report_progress();

    Address host_;
    std::string name_;
    std::optional<Time> dialled_at_;
    std::optional<Wire> wire_;
    std::optional<message::Welcome> welcome_;
    std::string snapshot_;
    /// What the host has said of the match, still to be played.
    std::deque<Message> queue_;
    std::uint32_t turns_run_ = 0;
    Time next_turn_{0};
    bool link_closed_ = false;
    std::optional<Time> stopped_at_;
};

}  // namespace gabion::net
