// The real transport, on loopback.
#include <thread>

#include "net/transport/enet_transport.hpp"
#include "tests/support/party.hpp"

namespace gabion::test {
namespace {

TEST_CASE("a reliable packet that is lost twenty times running still arrives") {
    const std::string chunk(1000, 'x');
    const auto sender = must(net::open_enet({"127.0.0.1", 0}));
    const auto receiver = must(net::open_enet({"127.0.0.1", 0}));
    const net::UdpEndpoint receiver_at{net::kLoopbackIp, receiver->local_address({}).port};
    const net::UdpEndpoint sender_at{net::kLoopbackIp, sender->local_address({}).port};
    net::UdpSocket line;
    REQUIRE(line.bind({.ip = net::kLoopbackIp}));
    const net::LinkId link = must(sender->dial({"127.0.0.1", line.port()}));
    int losses = 0;
    std::string arrived;
    for (int step = 0; step < 30'000 && arrived.empty(); ++step) {
        for (const net::TransportEvent& event : sender->poll()) {
            if (event.kind == net::TransportEvent::Kind::opened) sender->send(link, chunk, true);
        }
        for (auto datagram = line.receive(2000); datagram && !datagram->bytes.empty(); datagram = line.receive(2000)) {
            if (datagram->bytes.size() > chunk.size() && losses < 20)
                ++losses;
            else
                line.send(datagram->from == receiver_at ? sender_at : receiver_at, datagram->bytes);
        }
        for (const net::TransportEvent& event : receiver->poll()) arrived += event.bytes;
        std::this_thread::sleep_for(1ms);
    }
    CHECK(losses == 20);
    CHECK(arrived == chunk);
}

}  // namespace
}  // namespace gabion::test
