// A server that is looked up, asked until it answers, and from then on asked now and again. It tells this machine the
// address at which the outside sees it.
#pragma once

#include "net/transport/name_lookup.hpp"
#include "net/transport/time.hpp"

namespace gabion::net {

class ServerContact {
public:
    /// After a failure it is still asked, and may yet answer.
    enum class State : std::uint8_t { unused, asking, answering, failed };

    explicit ServerContact(Time period) : period_(period) {}

    void start(const Address& server, bool is_confined);
    /// Call often. True when a request is to be sent.
    [[nodiscard]] bool is_due(Time now);
    void ask_again_at_once() { next_request_at_ = now_; }
    void note_answer(UdpEndpoint seen_as);
    void note_refusal(std::string reason);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool is_answering() const { return state_ == State::answering; }
    [[nodiscard]] const std::string& error() const { return error_; }
    /// Empty until its name has been looked up.
    [[nodiscard]] const std::optional<UdpEndpoint>& server() const { return server_; }
    [[nodiscard]] std::optional<UdpEndpoint> seen_as() const {
        return is_answering() ? std::optional(seen_as_) : std::nullopt;
    }

private:
    Time period_;
    State state_ = State::unused;
    Address address_;
    bool is_confined_ = false;
    std::string error_;
    std::optional<NameLookup> lookup_;
    std::optional<UdpEndpoint> server_;
    UdpEndpoint seen_as_;
    Time now_{0};
    Time next_request_at_{0};
    /// When the first request that has had no answer was due.
    std::optional<Time> waiting_since_;
};

}  // namespace gabion::net
