// A peer that is not a Session: it says whatever a test tells it to.
#pragma once

#include <ranges>

#include "net/memory_transport.hpp"
#include "net/mesh.hpp"

namespace gabion::test {

struct Stranger {
    Stranger(net::MemoryNetwork& network, const std::string& name) : mesh(network.attach(name), net::new_token()) {}

    void update(net::Time now) {
        for (net::Letter& letter : mesh.receive(now, {})) heard.push_back(std::move(letter.message));
        for (const net::Loss& loss : mesh.take_losses()) told += loss.cause;
        for (net::Contact* each : mesh.contacts()) each->wire.trust();
        mesh.flush(now);
    }

    /// Null unless there is a link, with its greeting done.
    net::Contact* contact() { return mesh.contacts().empty() ? nullptr : mesh.contacts().front(); }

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
