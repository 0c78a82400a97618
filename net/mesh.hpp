// This machine's links to all the others: dialling, greeting, and proving who is at each end.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "net/wire.hpp"

namespace gabion::net {

struct Contact {
    Link link;
    Wire wire;
    Time opened_at;
    /// Ours to him, and his to us.
    Handshake handshake{};
    std::optional<message::Challenge> challenge{};
    bool greeted = false;
    /// Set once he has proved it.
    std::optional<Key> key{};
    /// It closes when what was sent is through, and nothing more is heard from it.
    std::optional<Time> closing_since{};
    /// The other end has closed it. It goes at the flush, so that its last words are still read.
    bool closed = false;

    std::optional<message::Pulse> pulse{};
    Time pulse_at{0};
    bool said_farewell = false;
    /// When the peer last asked for its seat with no game of its own, as one does that has been restarted.
    std::optional<Time> restarted_at{};
    /// The peer went on alone from this match while this machine slept, and this machine is to follow it.
    bool is_successor = false;
    /// When he was last asked for a seat.
    std::optional<Time> asked_at{};
    Allowance joins{kJoinRate};
    /// The last turn passed on to him in an election.
    std::uint32_t relayed = 0;

    // Once his challenge has come.
    [[nodiscard]] Question ours() const { return {handshake.nonce(), challenge->nonce}; }
    [[nodiscard]] Question his() const { return {challenge->nonce, handshake.nonce()}; }
};

struct Letter {
    Link link;
    Message message;
};

struct Loss {
    Link link;
    /// What he did wrong, or why he turned us away. Empty if the link merely closed.
    std::string cause{};
    /// There is no use in trying again.
    bool is_final = false;
    /// He had been asked for a seat.
    bool was_asked = false;
};

class Mesh {
public:
    /// With no transport it has no links, for playing alone.
    Mesh(std::unique_ptr<Transport> transport, const Token& token) : transport_(std::move(transport)), secret_(token) {}

    /// What those who have proved their keys have said. `salt` goes into challenges.
    [[nodiscard]] std::vector<Letter> receive(Time now, const Salt& salt);
    [[nodiscard]] std::vector<Loss> take_losses() { return std::exchange(losses_, {}); }
    void flush(Time now);

    /// Dials, unless that address is linked or was dialled a moment ago.
    Status call(const std::string& address, Lookup lookup = Lookup::numbers_only);
    void hang_up(Link link);
    /// Tells him why, and hangs up.
    void refuse(Link link, const std::string& reason);
    /// The same for a fault of his, which then counts as a loss.
    void expel(Link link, const std::string& fault);
    void close();

    /// Null unless the link is open and proved.
    [[nodiscard]] Contact* find(Link link);
    /// Of two links to one peer, both ends settle on the same, and the other lapses.
    [[nodiscard]] Contact* find(const Key& key);
    [[nodiscard]] std::vector<Contact*> contacts();
    [[nodiscard]] bool is_flushed() const;
    [[nodiscard]] bool is_online() const { return transport_ != nullptr; }
    [[nodiscard]] const Key& key() const { return secret_.key(); }
    [[nodiscard]] Transport& transport() { return *transport_; }
    [[nodiscard]] Traffic traffic() const { return transport_ ? transport_->traffic() : Traffic{}; }

private:
    struct Call {
        Link link;
        Time dialled_at;
    };

    void open(Link link);
    void read(Contact& contact, const Arrival& packet, const Salt& salt, std::vector<Letter>& letters);
    void greet(Contact& contact, const Message& message, const Salt& salt);
    void drop(Link link);

    std::unique_ptr<Transport> transport_;
    Secret secret_;
    std::map<Link, Contact> contacts_;
    std::map<std::string, Call> calls_;
    std::vector<Loss> losses_;
    Time now_{0};
};

}  // namespace gabion::net
