#include "net/transport/memory_network.hpp"

namespace gabion::net {

class MemoryNetwork::Endpoint final : public Transport {
public:
    Endpoint(MemoryNetwork& network, std::string name)
        : network_(network), name_(std::move(name)), machine_(network.machines_[name_]) {}
    Endpoint(const Endpoint&) = delete;
    Endpoint& operator=(const Endpoint&) = delete;
    ~Endpoint() override {
        machine_.is_up = false;
        machine_.links.clear();
        machine_.inbox.clear();
        std::erase_if(network_.dials_, [&](const auto& entry) { return entry.second.from == name_; });
    }

    Result<LinkId> dial(const Address& address) override {
        const LinkId link{++network_.links_made_};
        if (network_.machines_.contains(address.host)) network_.dials_[link] = {name_, address.host, network_.now_};
        return link;
    }

    void send(LinkId link, std::string_view bytes, bool reliable) override {
        machine_.traffic.sent += bytes.size();
        network_.transmit(name_, {reliable ? TransportEvent::Kind::reliable : TransportEvent::Kind::unreliable, link,
                                  std::string(bytes)});
    }

    void hang_up(LinkId link) override {
        network_.dials_.erase(link);
        network_.transmit(name_, {TransportEvent::Kind::closed, link, {}});
        machine_.links.erase(link);
    }

    std::vector<TransportEvent> poll() override {
        std::vector<TransportEvent> arrivals;
        while (!machine_.inbox.empty() && machine_.inbox.begin()->first <= network_.now_)
            arrivals.push_back(std::move(machine_.inbox.extract(machine_.inbox.begin()).mapped()));
        for (auto& [link, end] : machine_.links) {
            for (; !end.queue.empty() && end.queue.front().first <= network_.now_ &&
                   network_.can_deliver(end.other, name_);
                 end.queue.pop_front())
                arrivals.push_back(std::move(end.queue.front().second));
        }
        for (const TransportEvent& arrival : arrivals) machine_.traffic.received += arrival.bytes.size();
        return arrivals;
    }

    void flush() override {}
    [[nodiscard]] TrafficCounters traffic() const override { return machine_.traffic; }
    [[nodiscard]] Address remote_address(LinkId link) const override {
        return {machine_.links.contains(link) ? machine_.links.at(link).other : ""};
    }
    [[nodiscard]] Address local_address(LinkId /*link*/) const override { return {name_}; }

private:
    MemoryNetwork& network_;
    std::string name_;
    Machine& machine_;
};

std::unique_ptr<Transport> MemoryNetwork::attach(const std::string& name, AccessLine line) {
    machines_[name].line = line;
    machines_[name].is_up = true;
    return std::make_unique<Endpoint>(*this, name);
}

bool MemoryNetwork::can_deliver(const std::string& from, const std::string& to) {
    constexpr Time kPinholeLife{30'000};
    const Machine& sender = machines_[from];
    const Machine& receiver = machines_[to];
    if (!receiver.is_up || sender.partition != receiver.partition) return false;
    if (receiver.line.nat == Nat::none) return true;
    if (sender.line.nat == Nat::symmetric || (receiver.line.nat == Nat::symmetric && sender.line.nat != Nat::none))
        return false;
    const auto pinhole = receiver.pinholes.find(from);
    return pinhole != receiver.pinholes.end() && now_ - pinhole->second < kPinholeLife;
}

bool MemoryNetwork::connect(LinkId link, const Dial& dial) {
    machines_[dial.from].pinholes[dial.to] = now_;
    if (dial.from == dial.to || !can_deliver(dial.from, dial.to) || roll().under(conditions_.loss)) return false;
    machines_[dial.from].links[link] = {dial.to};
    machines_[dial.to].links[link] = {dial.from};
    transmit(dial.from, {TransportEvent::Kind::opened, link, {}});
    transmit(dial.to, {TransportEvent::Kind::opened, link, {}});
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

void MemoryNetwork::inject(const std::string& to, TransportEvent arrival) {
    machines_[to].inbox.emplace(now_, std::move(arrival));
}

void MemoryNetwork::transmit(const std::string& from, TransportEvent arrival) {
    Machine& sender = machines_[from];
    const auto end = sender.links.find(arrival.link);
    if (end == sender.links.end()) return;
    if (tap_) tap_(from, end->second.other, arrival);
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
    if (arrival.kind != TransportEvent::Kind::unreliable) {
        // A lost reliable packet is sent again a round trip later.
        const Time resend = roll().under(conditions_.loss) ? 2 * travel() : Time(0);
        if (arrival.kind == TransportEvent::Kind::reliable && straggles())
            far_end->second.queue.emplace_back(leaves + travel() + resend, arrival);
        far_end->second.queue.emplace_back(leaves + travel() + resend, std::move(arrival));
        return;
    }
    if (!can_deliver(from, end->second.other)) return;
    if (straggles()) leaves += Time(roll().below(3000));
    if (roll().under(conditions_.duplication)) to.inbox.emplace(leaves + travel(), arrival);
    if (!roll().under(conditions_.loss)) to.inbox.emplace(leaves + travel(), std::move(arrival));
}

}  // namespace gabion::net
