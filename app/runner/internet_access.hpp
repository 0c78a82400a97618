// How friends can reach this machine: the router, the STUN server and the relay, the invite that comes of them, and
// what the player is told.
#pragma once

#include "app/runner/session_options.hpp"
#include "net/session/session.hpp"
#include "net/transport/port_mapping.hpp"

namespace gabion::runner {

struct Access {
    /// Whether friends outside can get in.
    enum class Reach : std::uint8_t { not_asked, asking, by_reply, open, closed };

    Reach reach = Reach::not_asked;
    /// The same in plain words, with what to try next.
    std::string report;
    /// There is nothing more to ask for: a host has its port or its relay, and a guest is at the game's relay if it has
    /// one.
    bool has_way_in = false;
    bool takes_replies = false;
    /// A host's, unless answers are still awaited.
    std::string invite;
    /// A guest's, while the host must be sent it.
    std::string reply;
    /// What a friend might type in place of an invite.
    std::vector<std::string> addresses;
};

/// Fails unless the options' servers are addresses, and their files can be written.
[[nodiscard]] Status check_access(const SessionOptions& options);

class InternetAccess {
public:
    /// `invite` is the one by which this machine is joining, if any.
    InternetAccess(net::Session& session, const SessionOptions& options, const std::optional<net::Invite>& invite);

    void map_port();
    /// A host asks its router and both of those servers. A guest only goes to the game's own relay.
    [[nodiscard]] Status open(const std::string& stun, const std::string& relay);
    void update(net::Time now, std::vector<Notification>& notifications);

    [[nodiscard]] const Access& access() const { return access_; }
    /// What this machine would show to come back to the game. Returns nothing if it needs no invite.
    [[nodiscard]] std::optional<net::Invite> invite_for_return() const;

private:
    /// Contacts whichever of the two is not empty.
    [[nodiscard]] Status use_servers(const std::string& stun, const std::string& relay);
    [[nodiscard]] net::Invite make_invite() const;
    void enter_relay();
    void take_routers_answer(std::vector<Notification>& notifications);
    void judge_reach(const net::Invite& invite);
    void update_reply(net::Time now, std::vector<Notification>& notifications);

    net::Session& session_;
    const SessionOptions& options_;
    bool came_by_invite_;
    std::vector<net::Ipv4> own_ips_;
    std::optional<net::PortMapping> mapping_;
    std::optional<net::PortMapping::Outcome> mapped_;
    std::optional<net::Address> relay_;
    /// That of the room which has been entered.
    std::optional<InviteSecret> secret_at_relay_;
    Access access_;
    std::string written_reply_;
    std::optional<net::Time> began_at_;
    net::Time next_update_at_{0};
};

}  // namespace gabion::runner
