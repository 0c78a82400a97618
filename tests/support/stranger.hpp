// A peer that is not a Session: it says whatever a test tells it to.
#pragma once

#include <ranges>

#include "net/link/mesh.hpp"
#include "net/transport/memory_network.hpp"

namespace gabion::test {

struct Stranger {
    Stranger(net::MemoryNetwork& network, const std::string& name, const net::Token& token = net::new_token())
        : mesh(network.attach(name), token) {}

    void update(net::Time now) {
        for (net::Envelope& envelope : mesh.receive(now, {})) heard.push_back(std::move(envelope.message));
        for (const net::Disconnect& loss : mesh.take_disconnects()) told += loss.cause;
        for (net::Connection* each : mesh.connections()) each->channel.trust();
        mesh.flush(now);
    }

    /// Null unless there is a link, with its handshake done.
    net::Connection* connection() { return mesh.connections().empty() ? nullptr : mesh.connections().front(); }

    template <class Kind>
    [[nodiscard]] const Kind* last() const {
        for (const auto& message : std::views::reverse(heard)) {
            if (const auto* kind = std::get_if<Kind>(&message)) return kind;
        }
        return nullptr;
    }

    net::Mesh mesh;
    std::vector<net::Message> heard;
    std::string told;
};

}  // namespace gabion::test
