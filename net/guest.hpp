// A machine that follows another's turns, or is looking for one to follow.
#pragma once

#include "net/election.hpp"

namespace gabion::net {

class Guest {
public:
    /// `leads` are the addresses that a newcomer was given.
    Guest(Peer& peer, std::vector<std::string> leads);

    void hear(Contact& contact, Message message);
    void lose(const Loss& loss);
    void update();
    void send_commands();
    /// Null while there is no host.
    [[nodiscard]] Wire* wire();

    /// While there is no host, when one was last heard.
    [[nodiscard]] std::optional<Time> lost_since() const { return host_ ? std::nullopt : heard_at_; }
    [[nodiscard]] std::uint32_t epoch() const { return host_ ? epoch_ : peer_.latest().epoch; }
    [[nodiscard]] const Election& election() const { return election_; }
    /// How much of a snapshot has come, if one is on its way.
    [[nodiscard]] std::optional<Fixed> download() const;

    enum class Calling : std::uint8_t { none, named, elected };
    /// Whether this machine is now to be the host.
    [[nodiscard]] Calling calling() const { return calling_; }

private:
    struct Download {
        std::size_t size = 0;
        std::string bytes{};
        /// Those closed after the snapshot was taken.
        std::vector<message::ClosedTurn> turns{};
        std::size_t turn_bytes = 0;
    };

    // search.cpp
    void search();
    void ask(Contact& contact);
    void enter(Contact& contact, const message::Welcome& welcome);
    void add_leads(const std::vector<std::string>& addresses);
    void give_up_if_hopeless();
    void part_from_host();

    [[nodiscard]] Status hear_host(Message message);
    [[nodiscard]] Status take_turn(message::ClosedTurn closed);
    [[nodiscard]] Status take_part(const message::SnapshotPart& part);
    void run_due_turns();
    void ask_for_repair();
    void report_progress(bool at_once);

    Peer& peer_;
    std::vector<std::string> given_;
    std::vector<std::string> leads_;
    std::optional<Link> host_;
    std::uint32_t epoch_ = 0;
    std::uint32_t visit_ = 0;
    std::optional<Time> heard_at_;
    std::optional<Download> download_;
    bool awaits_offer_ = false;
    Election election_;
    Calling calling_ = Calling::none;
    std::optional<std::pair<Salt, Secret>> password_;
    bool was_answered_ = false;
    std::int32_t faults_ = 0;
    Allowance repairs_{kRepairRate};
    Time next_ask_{0};
    Time next_turn_{0};
    Time next_report_{0};
    /// The host's clock less ours, as of the last probe.
    std::optional<Time> probe_offset_;
};

}  // namespace gabion::net
