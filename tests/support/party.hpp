// Sessions on a network in memory, on a clock of their own.
#pragma once

#include "app/bot/bot.hpp"
#include "net/session/session.hpp"
#include "net/transport/memory_network.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {

using net::Time;
using Phase = net::Session::Phase;
using namespace std::chrono_literals;

/// A 100 ms round trip, with 5% loss each way.
constexpr net::LinkConditions kUsualLink{50ms, 0ms, kOne / 20, {}};

/// Four colonists on a small field.
Game paddock();

class Party {
public:
    struct Member {
        std::string name;
        net::Credentials self;
        net::AccessLine line;
        std::unique_ptr<net::Session> session;
        bot::Bot bot{bot::Style::idle};
        std::string replay{};
        bool is_frozen = false;
    };

    /// The seed also gives every token and key that is made from now on, since keys decide between twin links.
    explicit Party(net::LinkConditions conditions = {30ms}, std::uint64_t seed = 5);

    /// Member 0. Clients are added until the terms have their players, and the game is played to its start.
    void open(Game game, const net::HostTerms& terms, net::AccessLine clients = {});
    net::Session& host(Game game, const net::HostTerms& terms, const net::Credentials& self = {});
    net::Session& join(net::Credentials self = {}, net::AccessLine line = {}, const std::string& through = "m0");
    void kill(std::size_t member) { members[member].session.reset(); }
    /// Starts a killed member again, with the same token.
    void restart(std::size_t member, const std::string& through);
    /// Kills a member, and after that long starts it again through another.
    void crash_and_rejoin(std::size_t member, Time downtime);
    void strand(std::size_t member, int island) { network.set_partition(members[member].name, island); }

    bool play_until(const std::function<bool()>& done, Time longest = 5min);
    void play(Time length);
    /// Everybody still running ends on one world, with no mismatch unless one was made, and with a valid replay.
    void expect_one_ending(bool desync_was_made = false);

    net::Session& operator[](std::size_t member) { return *members[member].session; }
    std::vector<net::Session*> living();
    /// How each member sees the match, for a failure's message.
    [[nodiscard]] std::string standings() const;

    net::MemoryNetwork network;
    std::deque<Member> members;
    Time now{0};
    Time step{10};
    /// Called once a step, for whatever else is on the network.
    std::function<void()> each_step = [] {};
};

/// Joins a new member. Returns why it was refused, which is empty if it got in.
std::string knock(Party& party, const net::Credentials& self);
/// Whether the text holds the words. If not, it is shown.
bool says(const std::string& text, std::string_view words);

/// Plays a replay to its end.
persist::Playback played(const std::string& replay);

}  // namespace gabion::test
