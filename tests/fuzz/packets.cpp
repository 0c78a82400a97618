// A host, or a joiner, with a peer who has been let in and then says anything.
#include "net/session/session.hpp"
#include "sim/persist/codec.hpp"
#include "sim/persist/transfer.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/stranger.hpp"

namespace gabion::fuzz {
namespace {

namespace message = net::message;

Match match_of(const Key& host, const Key& client) {
    return {.roster = {{.seat = {0}, .role = Role::player, .presence = Presence::present, .key = host},
                       {.seat = {1}, .role = Role::player, .presence = Presence::present, .key = client}},
            .started = true,
            .id = 1,
            .turn = 1};
}

/// The input is a letter for the victim, then pieces: a byte for how each is sent, two for its length, and its bytes.
void converse(std::string_view input) {
    net::MemoryNetwork network(1, {});
    test::Stranger stranger(network, "stranger");
    const bool victim_hosts = input[0] == 'h';
    const auto victim =
        victim_hosts ? std::make_unique<net::Session>(lean_sample(), net::HostTerms{}, network.attach("victim"))
                     : std::make_unique<net::Session>(std::vector<std::string>{"stranger"}, network.attach("victim"));
    victim->play().start_recording();
    net::Time now{0};
    const auto run = [&](int steps, net::Time step = net::Time(10)) {
        for (; steps > 0; --steps) {
            network.set_time(now += step);
            stranger.update(now);
            victim->update(now);
        }
    };
    if (victim_hosts) std::ignore = stranger.mesh.dial("victim");
    run(8);
    net::Channel& channel = stranger.connection()->channel;
    if (victim_hosts) {
        channel.send(message::Join{});
    } else {
        const std::string snapshot = persist::pack({lean_sample().rules.as_files(), lean_sample().world,
                                                    match_of(stranger.mesh.key(), *stranger.connection()->key)},
                                                   lean_sample().caches.tiles.ground);
        channel.send(message::Welcome{.seat = {1}});
        channel.send(message::SnapshotOffer{1, static_cast<std::uint32_t>(snapshot.size())});
        run(2);
        for (std::size_t at = 0; at < snapshot.size(); at += 1000)
            channel.send_reliably(message::SnapshotChunk{1, snapshot.substr(at, 1000)});
    }
    run(2);
    GABION_ASSERT(victim->has_game());
    input.remove_prefix(1);
    for (int pieces = 0; pieces < 40 && input.size() >= 3 && stranger.connection() != nullptr; ++pieces) {
        const std::string_view bytes = input.substr(3, persist::get_integer<std::uint16_t>(input, 1));
        if (input[0] != 'm')
            stranger.connection()->channel.send_packet(bytes, input[0] == 'r');
        else if (const auto said = persist::decode<net::Message>(bytes))
            stranger.connection()->channel.send(*said);
        input.remove_prefix(3 + bytes.size());
        run(1);
    }
    run(2, net::Time(7000));
    victim->go_on_alone();
    run(1);
    victim->leave();
}

}  // namespace

Target packets() {
    std::vector<net::Message> said{
        message::ClosedTurn{
            {{{Seat{0}, kFirstSide, 1, order::Move{{{0, 1}}, {5, 5}}}}, 2}, {}, {match_of({}, {})}, {ChatMessage{}}},
        message::SubmitCommand{1, order::Dig{{1, 1}, {3, 3}}},
        message::SubmitRequest{match_request::Assign{{{0, 1}}, Seat{1}}}, message::Progress{2, 0, 1, 5}};
    [&]<class... Kinds>(const std::variant<Kinds...>* /*tag*/) {
        (said.emplace_back(Kinds{}), ...);
    }(static_cast<net::Message*>(nullptr));
    Target target{{fmt::format("hu\x09{}", std::string(10, '\0'))}, converse};
    for (const net::Message& each : said) {
        const std::string bytes = persist::encode(each);
        std::string piece = "m";
        persist::put_integer(piece, static_cast<std::uint16_t>(bytes.size()));
        for (const char victim : {'h', 'g'}) target.seeds.push_back(fmt::format("{}{}{}", victim, piece, bytes));
    }
    return target;
}

}  // namespace gabion::fuzz
