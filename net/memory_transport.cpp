#include "net/memory_transport.hpp"

namespace gabion::net {

class MemoryNetwork::Port final : public Transport {
public:
    Port(MemoryNetwork& network, std::string name)
        : network_(network), name_(std::move(name)), machine_(network.machines_[name_]) {}

    Result<Link> dial(const Address& address) override {
        const Link link{++network_.links_made_};
        const auto other = network_.machines_.find(address.host);
        if (other == network_.machines_.end()) return link;
        machine_.links[link] = address.host;
        other->second.links[link] = name_;
        network_.carry(machine_, {Arrival::Kind::opened, link, {}});
        network_.carry(other->second, {Arrival::Kind::opened, link, {}});
        return link;
    }

    void send(Link link, std::string_view bytes, bool reliable) override {
        machine_.traffic.sent += bytes.size();
        network_.carry(machine_,
                       {reliable ? Arrival::Kind::reliable : Arrival::Kind::unreliable, link, std::string(bytes)});
    }

    void hang_up(Link link) override {
        network_.carry(machine_, {Arrival::Kind::closed, link, {}});
        machine_.links.erase(link);
    }

    std::vector<Arrival> poll() override {
        std::vector<Arrival> arrivals;
        while (!machine_.inbox.empty() && machine_.inbox.begin()->first <= network_.now_) {
            arrivals.push_back(std::move(machine_.inbox.extract(machine_.inbox.begin()).mapped()));
            machine_.traffic.received += arrivals.back().bytes.size();
        }
        return arrivals;
    }

    void flush() override {}
    [[nodiscard]] Traffic traffic() const override { return machine_.traffic; }

private:
    MemoryNetwork& network_;
    std::string name_;
    Machine& machine_;
};

std::unique_ptr<Transport> MemoryNetwork::attach(std::string name) {
    return std::make_unique<Port>(*this, std::move(name));
}

void MemoryNetwork::carry(Machine& from, Arrival arrival) {
    const auto link = from.links.find(arrival.link);
    if (link == from.links.end()) return;
    Machine& to = machines_[link->second];
    if (from.cut_off || to.cut_off) return;
    const auto travel = [&] { return conditions_.delay + Time(roll().below(conditions_.jitter.count() + 1)); };
    if (arrival.kind != Arrival::Kind::unreliable) {
        // A lost reliable packet is sent again a round trip later.
        const Time resend = roll().under(conditions_.loss) ? 2 * travel() : Time(0);
        to.last_reliable = std::max(to.last_reliable, now_ + travel() + resend);
        to.inbox.emplace(to.last_reliable, std::move(arrival));
        return;
    }
    if (roll().under(conditions_.duplication)) to.inbox.emplace(now_ + travel(), arrival);
    if (!roll().under(conditions_.loss)) to.inbox.emplace(now_ + travel(), std::move(arrival));
}

}  // namespace gabion::net
