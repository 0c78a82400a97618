#include "net/memory_transport.hpp"

namespace gabion::net {

class MemoryNetwork::Port final : public Transport {
public:
    Port(MemoryNetwork& network, std::string name)
        : network_(network), name_(std::move(name)), machine_(network.machines_[name_]) {}
    Port(const Port&) = delete;
    Port& operator=(const Port&) = delete;
    ~Port() override {
        machine_.is_up = false;
        machine_.links.clear();
        machine_.inbox.clear();
        std::erase_if(network_.dials_, [&](const auto& entry) { return entry.second.from == name_; });
    }

    Result<Link> dial(const Address& address, Lookup /*lookup*/) override {
        const Link link{++network_.links_made_};
        if (network_.machines_.contains(address.host)) network_.dials_[link] = {name_, address.host, network_.now_};
        return link;
    }

    void send(Link link, std::string_view bytes, bool reliable) override {
        machine_.traffic.sent += bytes.size();
        network_.carry(name_,
                       {reliable ? Arrival::Kind::reliable : Arrival::Kind::unreliable, link, std::string(bytes)});
    }

    void hang_up(Link link) override {
        network_.dials_.erase(link);
        network_.carry(name_, {Arrival::Kind::closed, link, {}});
        machine_.links.erase(link);
    }

    std::vector<Arrival> poll() override {
        std::vector<Arrival> arrivals;
        while (!machine_.inbox.empty() && machine_.inbox.begin()->first <= network_.now_)
            arrivals.push_back(std::move(machine_.inbox.extract(machine_.inbox.begin()).mapped()));
        for (auto& [link, end] : machine_.links) {
            for (; !end.queue.empty() && end.queue.front().first <= network_.now_ && network_.passes(end.other, name_);
                 end.queue.pop_front())
                arrivals.push_back(std::move(end.queue.front().second));
        }
        for (const Arrival& arrival : arrivals) machine_.traffic.received += arrival.bytes.size();
        return arrivals;
    }

    void flush() override {}
    [[nodiscard]] Traffic traffic() const override { return machine_.traffic; }
    [[nodiscard]] Address remote_address(Link link) const override {
        return {machine_.links.contains(link) ? machine_.links.at(link).other : ""};
    }
    [[nodiscard]] Address local_address(Link /*link*/) const override { return {name_}; }

private:
    MemoryNetwork& network_;
    std::string name_;
    Machine& machine_;
};

std::unique_ptr<Transport> MemoryNetwork::attach(const std::string& name, Line line) {
    machines_[name].line = line;
    machines_[name].is_up = true;
    return std::make_unique<Port>(*this, name);
}

bool MemoryNetwork::passes(const std::string& from, const std::string& to) {
    constexpr Time kPinholeLife{30'000};
    const Machine& sender = machines_[from];
    const Machine& receiver = machines_[to];
    if (!receiver.is_up || sender.island != receiver.island) return false;
    if (receiver.line.nat == Nat::none) return true;
    if (sender.line.nat == Nat::symmetric || (receiver.line.nat == Nat::symmetric && sender.line.nat != Nat::none))
        return false;
    const auto pinhole = receiver.pinholes.find(from);
    return pinhole != receiver.pinholes.end() && now_ - pinhole->second < kPinholeLife;
}

bool MemoryNetwork::connect(Link link, const Dial& dial) {
    machines_[dial.from].pinholes[dial.to] = now_;
    if (dial.from == dial.to || !passes(dial.from, dial.to) || roll().under(conditions_.loss)) return false;
    machines_[dial.from].links[link] = {dial.to};
    machines_[dial.to].links[link] = {dial.from};
    carry(dial.from, {Arrival::Kind::opened, link, {}});
    carry(dial.to, {Arrival::Kind::opened, link, {}});
    return true;
}

void MemoryNetwork::set_time(Time now) {
    constexpr Time kRetry{500};
    now_ = now;
    for (auto dial = dials_.begin(); dial != dials_.end();) {
        const bool due = dial->second.next_try <= now;
        if (due) dial->second.next_try = now + kRetry;
        dial = due && connect(dial->first, dial->second) ? dials_.erase(dial) : std::next(dial);
    }
}

void MemoryNetwork::carry(const std::string& from, Arrival arrival) {
    Machine& sender = machines_[from];
    const auto end = sender.links.find(arrival.link);
    if (end == sender.links.end()) return;
    sender.pinholes[end->second.other] = now_;
    Machine& to = machines_[end->second.other];
    const auto far_end = to.links.find(arrival.link);
    if (far_end == to.links.end()) return;
    Time leaves = now_;
    if (to.line.bytes_per_second > 0) {
        constexpr std::int64_t kHeaders = 44;
        to.busy_until =
            std::max<std::chrono::microseconds>(to.busy_until, now_) +
            std::chrono::microseconds((std::ssize(arrival.bytes) + kHeaders) * 1'000'000 / to.line.bytes_per_second);
        leaves = std::chrono::duration_cast<Time>(to.busy_until);
    }
    const auto travel = [&] { return conditions_.delay + Time(roll().below(conditions_.jitter.count() + 1)); };
    const auto straggles = [&] { return conditions_.straggling > Fixed{} && roll().under(conditions_.straggling); };
    if (arrival.kind != Arrival::Kind::unreliable) {
        // A lost reliable packet is sent again a round trip later.
        const Time resend = roll().under(conditions_.loss) ? 2 * travel() : Time(0);
        if (arrival.kind == Arrival::Kind::reliable && straggles())
            far_end->second.queue.emplace_back(leaves + travel() + resend, arrival);
        far_end->second.queue.emplace_back(leaves + travel() + resend, std::move(arrival));
        return;
    }
    if (!passes(from, end->second.other)) return;
    if (straggles()) leaves += Time(roll().below(3000));
    if (roll().under(conditions_.duplication)) to.inbox.emplace(leaves + travel(), arrival);
    if (!roll().under(conditions_.loss)) to.inbox.emplace(leaves + travel(), std::move(arrival));
}

}  // namespace gabion::net
