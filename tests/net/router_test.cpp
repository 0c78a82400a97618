// UPnP, NAT-PMP and the adverts of the local network. Whatever would leave loopback runs in a network namespace of its
// own.
#include <atomic>
#include <csignal>

#include <arpa/inet.h>
#include <doctest/doctest.h>
#include <poll.h>
#include <unistd.h>

#include "net/discovery/lan_advertiser.hpp"
#include "net/discovery/lan_browser.hpp"
#include "net/discovery/local_networks.hpp"
#include "net/transport/port_mapping.hpp"
#include "tests/support/party.hpp"
#include "tests/support/process.hpp"

namespace gabion::test {
namespace {

/// It answers a search, describes itself, and keeps a list of what it is asked to do.
class MockRouter {
public:
    explicit MockRouter(bool obliges, std::string outside = "192.0.3.9", std::string status = "Connected")
        : obliges_(obliges), outside_(std::move(outside)), status_(std::move(status)) {
        const int on = 1;
        const ip_mreq group{{inet_addr("239.255.255.250")}, {inet_addr("192.168.7.1")}};
        for (const auto& [handle, port] : {std::pair{search_, 1900}, {web_, 5000}}) {
            setsockopt(handle, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
            const sockaddr_in address{AF_INET, htons(port), {}, {}};
            REQUIRE(bind(handle, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
        }
        REQUIRE(setsockopt(search_, IPPROTO_IP, IP_ADD_MEMBERSHIP, &group, sizeof group) == 0);
        REQUIRE(listen(web_, 4) == 0);
        server_ = std::thread([this] { serve(); });
    }
    MockRouter(const MockRouter&) = delete;
    MockRouter& operator=(const MockRouter&) = delete;
    ~MockRouter() { finish(); }

    std::string finish() {
        if (!stopping_.exchange(true)) {
            server_.join();
            close(search_);
            close(web_);
        }
        return asked_;
    }

private:
    void serve() {
        while (!stopping_) {
            std::array<pollfd, 2> ready{{{search_, POLLIN, 0}, {web_, POLLIN, 0}}};
            poll(ready.data(), ready.size(), 20);
            if (ready[0].revents != 0) answer_search();
            if (ready[1].revents != 0) answer_request(accept(web_, nullptr, nullptr));
        }
    }

    void answer_search() const {
        std::array<char, 2000> bytes{};
        sockaddr from{};
        socklen_t length = sizeof from;
        recvfrom(search_, bytes.data(), bytes.size(), 0, &from, &length);
        const std::string_view answer =
            "HTTP/1.1 200 OK\r\nST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\nUSN: uuid:mock\r\nLOCATION: "
            "http://192.168.7.1:5000/root.xml\r\n\r\n";
        sendto(search_, answer.data(), answer.size(), 0, &from, length);
    }

    void answer_request(int link) {
        std::string request;
        const auto has = [&](std::string_view words) { return request.find(words) != std::string::npos; };
        for (char byte = 0;
             !(request.starts_with("GET") ? has("\r\n\r\n") : has("</s:Envelope>\r\n")) && read(link, &byte, 1) == 1;)
            request += byte;
        std::string body = fmt::format(
            "<r><NewConnectionStatus>{}</NewConnectionStatus><NewExternalIPAddress>{}</NewExternalIPAddress></r>",
            status_, outside_);
        if (request.starts_with("GET")) {
            body =
                "<root><service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</"
                "serviceType><controlURL>/c</controlURL></service>"
                "<service><serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType><controlURL>/c</"
                "controlURL></service></root>";
        } else if (has("PortMapping")) {
            asked_ += request;
            if (!obliges_) body = "<r><errorCode>718</errorCode></r>";
        }
        const std::string answer = fmt::format("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{}", body.size(), body);
        send(link, answer.data(), answer.size(), MSG_NOSIGNAL);
        close(link);
    }

    bool obliges_;
    std::string outside_;
    std::string status_;
    int search_ = socket(AF_INET, SOCK_DGRAM, 0);
    int web_ = socket(AF_INET, SOCK_STREAM, 0);
    std::atomic<bool> stopping_ = false;
    std::string asked_;
    std::thread server_;
};

/// Answers by NAT-PMP (RFC 6886) until the lease is given back, and grants port 4660. Returns the leases asked for.
std::vector<int> answer_nat_pmp(const net::UdpSocket& socket, const std::function<void()>& meanwhile) {
    using namespace std::string_literals;
    std::vector<int> leases;
    eventually(30, [&] {
        meanwhile();
        const auto request = socket.receive(100);
        if (request && request->bytes == "\0\0"s) socket.send(request->from, "\0\x80\0\0\0\0\0\1\xc0\0\3\x09"s);
        if (!request || request->bytes.size() != 12) return false;
        const std::string& bytes = request->bytes;
        leases.push_back(static_cast<std::uint8_t>(bytes[10]) * 256 + static_cast<std::uint8_t>(bytes[11]));
        socket.send(request->from, "\0\x81\0\0\0\0\0\1"s + bytes.substr(4, 2) + "\x12\x34" + bytes.substr(8));
        return leases.back() == 0;
    });
    return leases;
}

Words hosting(const Words& more) {
    return cli_words(Words{"host", "sandbox", "--size", "64", "--players", "1"} + more);
}

std::string hosting_says(const Words& more) {
    Process host(hosting(more));
    REQUIRE(has_said(host, "Invite: "));
    if (more.empty()) CHECK(cli_json({"find"})["games"][0]["address"] == "192.168.7.1:27415");
    host.signal(SIGINT);
    return host.wait().err;
}

TEST_CASE("a home with a router" * doctest::test_suite("namespace") * doctest::skip()) {
    REQUIRE(net::own_addresses("") == std::vector{net::parse_ip("192.168.7.1").value()});
    CHECK(says(hosting_says({"--upnp"}), "no router answered"));
    {
        MockRouter router(true);
        hosting_says({});
        CHECK(router.finish() == "");
    }
    {
        const MockRouter router(false);
        CHECK(says(hosting_says({"--upnp"}), "refused, with error 718"));
    }
    {
        const MockRouter router(true, "192.0.3.9", "Disconnected");
        CHECK(says(hosting_says({"--upnp"}), "not connected"));
    }
    {
        MockRouter router(true, "192.0.0.2");
        const std::string said = hosting_says({"--upnp"});
        CHECK(says(said, "is not on the internet"));
        CHECK(said.find("by hand") == std::string::npos);
        CHECK(router.finish() == "");
    }
    MockRouter router(true);
    CHECK(says(hosting_says({"--upnp"}), "join 192.0.3.9:27415"));
    const std::string asked = router.finish();
    for (const char* words : {"#AddPortMapping", "<NewExternalPort>27415<", "<NewProtocol>UDP<",
                              "<NewInternalClient>192.168.7.1<", "#DeletePortMapping"})
        CHECK(says(asked, words));

    const net::UdpSocket gateway;
    REQUIRE(gateway.bind({net::parse_ip("192.168.7.1").value(), 5351}));
    Process host(hosting({"--upnp"}));
    const std::vector<int> leases = answer_nat_pmp(gateway, [&] {
        if (host.errors().find("Invite: ") != std::string::npos) host.signal(SIGINT);
    });
    CHECK(says(host.wait().err, "join 192.0.3.9:4660"));
    CHECK((!leases.empty() && leases.front() == 3600 && leases.back() == 0));
}

TEST_CASE("a port is mapped on request alone and the game is found on its network") {
    run_in_namespace(
        "ip link add home type veth peer name far; ip addr add 192.168.7.1/24 dev home; ip link set home up; "
        "ip link set far up; ip route add default via 192.168.7.1 dev home",
        "a home with a router");
}

TEST_CASE("a game bound to loopback is found there and asks no router") {
    const std::uint16_t port = free_udp_port();
    net::LanBrowser browser;
    REQUIRE(browser.listen("127.0.0.1", port));
    net::broadcast_advert({.match = 1, .port = 5, .host = "Ada\x1b"}, "127.0.0.1", port);
    REQUIRE(eventually(5, [&] { return browser.games({}).size() == 1; }));
    CHECK(browser.games({})[0].address.text() == "127.0.0.1:5");
    CHECK(browser.games({})[0].advert.host == printable("Ada\x1b"));
    CHECK(browser.games(net::Time(5000)).empty());

    const net::PortMapping mapping("127.0.0.1", port);
    REQUIRE(eventually(5, [&] { return mapping.outcome().has_value(); }));
    CHECK(mapping.outcome()->error.starts_with("the game is bound to loopback"));
}

}  // namespace
}  // namespace gabion::test
