// One link, with its packets carried by hand.
#include "net/link/channel.hpp"

#include "tests/support/party.hpp"

namespace gabion::test {
namespace {

struct SealedLink {
    SealedLink() {
        network.set_time(0ms);
        std::ignore = far->poll();
        const net::KeyExchange ours;
        const net::KeyExchange theirs;
        sender.set_keys(ours.agree(theirs.ephemeral_key()).value());
        receiver.set_keys(theirs.agree(ours.ephemeral_key()).value());
    }

    net::TransportEvent sent() {
        sender.flush(0ms);
        return far->poll().at(0);
    }
    std::size_t messages_in(const net::TransportEvent& packet) { return must(receiver.receive(packet, 0ms)).size(); }

    net::MemoryNetwork network{1, {}};
    std::unique_ptr<net::Transport> near = network.attach("near");
    std::unique_ptr<net::Transport> far = network.attach("far");
    net::LinkId link = must(near->dial({"far"}));
    net::Channel sender{*near, link, 0ms};
    net::Channel receiver{*far, link, 0ms};
};

TEST_CASE("a heartbeat that a newer packet has overtaken is not heard") {
    SealedLink link;
    link.sender.send_once(net::message::Heartbeat{.state = net::PeerState::searching}, true);
    const net::TransportEvent stale = link.sent();
    link.sender.send(net::message::Welcome{});
    CHECK(link.messages_in(link.sent()) == 1);
    CHECK(link.messages_in(stale) == 0);
}

TEST_CASE("a repeated part of a snapshot is heard once") {
    SealedLink link;
    link.sender.send_reliably(net::message::SnapshotChunk{1, "part"});
    const net::TransportEvent part = link.sent();
    CHECK(link.messages_in(part) == 1);
    CHECK(link.messages_in(part) == 0);
}

TEST_CASE("chat cannot be read in a packet") {
    SealedLink link;
    link.sender.send(net::message::SubmitRequest{match_request::Say{"attack at dawn"}});
    const net::TransportEvent packet = link.sent();
    CHECK(packet.bytes.find("dawn") == std::string::npos);
    CHECK(link.messages_in(packet) == 1);
}

TEST_CASE("a link's first packet has the layout of every release") {
    SealedLink link;
    net::Channel opening(*link.near, link.link, 0ms);
    opening.send(net::message::Hello{7, 9});
    opening.send(net::message::Refusal{"no"});
    opening.flush(0ms);
    using namespace std::string_literals;
    CHECK(link.far->poll().at(0).bytes == std::string(17, '\0') + "\11\1\7\0\0\0\11\0\0\0\4\2\2no"s);
}

}  // namespace
}  // namespace gabion::test
