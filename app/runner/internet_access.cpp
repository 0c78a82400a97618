#include "app/runner/internet_access.hpp"

#include "app/files/outputs.hpp"
#include "net/discovery/local_networks.hpp"

namespace gabion::runner {
namespace {

using ContactState = net::ServerContact::State;

Result<std::optional<net::Address>> server_address(const std::string& text, std::uint16_t port, std::string_view what) {
    if (trimmed(text).empty()) return std::nullopt;
    const Result<net::Address> address = net::Address::parse(text, port);
    if (!address) return fail("the {}'s address is wrong: {}", what, address.error());
    return *address;
}

/// An invite lets its holder in, so only its owner may read the file.
void write_line(const std::string& path, const std::string& line, std::vector<Notification>& notifications) {
    if (path.empty()) return;
    if (const Status written = files::write_output(path, files::OutputKind::invite, line + '\n'); !written)
        return notifications.push_back({written.error(), true});
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored))
        std::filesystem::permissions(path, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write,
                                     ignored);
}

}  // namespace

Status check_access(const SessionOptions& options) {
    GABION_TRY(server_address(options.stun, net::kStunPort, "STUN server"));
    GABION_TRY(server_address(options.relay, net::kRelayPort, "relay"));
    GABION_TRY(files::check_output(options.invite_file, files::OutputKind::invite));
    return files::check_output(options.reply_file, files::OutputKind::invite);
}

InternetAccess::InternetAccess(net::Session& session, const SessionOptions& options,
                               const std::optional<net::Invite>& invite)
    : session_(session),
      options_(options),
      came_by_invite_(invite.has_value()),
      own_ips_(net::own_addresses(options.bind)) {
    own_ips_.resize(std::min(own_ips_.size(), net::kMostInviteAddresses - 1));
    const bool wants_stun = options.stun.empty() && invite && !invite->outside.empty();
    std::ignore = use_servers(wants_stun ? options.usual_stun : options.stun, options.relay);
    if (options.upnp) map_port();
    if (!invite) return;
    if (!relay_ && !invite->relay.empty()) relay_ = net::Address::of(invite->relay.front());
    for (const net::UdpEndpoint address : invite->direct) session.rendezvous().note_open(address.text());
}

void InternetAccess::map_port() {
    if (mapping_ && (!mapped_ || mapped_->outside)) return;
    mapped_.reset();
    mapping_.emplace(options_.bind, session_.port());
}

Status InternetAccess::use_servers(const std::string& stun, const std::string& relay) {
    const auto stun_server = server_address(stun, net::kStunPort, "STUN server");
    GABION_TRY(stun_server);
    const auto relay_server = server_address(relay, net::kRelayPort, "relay");
    GABION_TRY(relay_server);
    if (*stun_server) session_.use_stun(**stun_server);
    // Friends may be in its room already.
    if (*relay_server && !session_.helpers().relay.contact().is_answering()) {
        relay_ = *relay_server;
        secret_at_relay_.reset();
    }
    return {};
}

Status InternetAccess::open(const std::string& stun, const std::string& relay) {
    if (!session_.is_host()) return use_servers("", session_.match().relay);
    GABION_TRY(use_servers(stun, relay));
    map_port();
    return {};
}

void InternetAccess::enter_relay() {
    if (!relay_ && session_.has_game() && session_.rendezvous().uses_helpers()) {
        if (const auto address = net::Address::parse(session_.match().relay); address && address->endpoint())
            relay_ = *address;
    }
    if (!relay_ || session_.invite_secret() == secret_at_relay_) return;
    secret_at_relay_ = session_.invite_secret();
    session_.use_relay(*relay_);
}

void InternetAccess::take_routers_answer(std::vector<Notification>& notifications) {
    if (!mapping_ || mapped_ || !mapping_->outcome()) return;
    mapped_ = mapping_->outcome();
    if (session_.rendezvous().uses_helpers()) return;
    if (mapped_->outside)
        return notifications.push_back(
            {fmt::format("The router forwards the port. Friends on the internet join {}.", mapped_->outside->text())});
    notifications.push_back({fmt::format("The port is not mapped: {}.", mapped_->error), true});
}

net::Invite InternetAccess::make_invite() const {
    net::Invite invite{.host = session_.key(), .secret = session_.match().invite_secret};
    if (mapped_ && mapped_->outside) invite.direct.push_back(*mapped_->outside);
    for (const net::Ipv4 ip : own_ips_) invite.direct.push_back({ip, session_.port()});
    if (const auto outside = session_.rendezvous().outside_address()) invite.outside.push_back(*outside);
    if (const net::ServerContact& relay = session_.helpers().relay.contact(); relay.is_answering())
        invite.relay.push_back(*relay.server());
    return invite;
}

std::optional<net::Invite> InternetAccess::invite_for_return() const {
    if (!came_by_invite_ && !session_.rendezvous().uses_helpers()) return std::nullopt;
    const Match& match = session_.match();
    net::Invite invite{.host = match.find(match.host)->key, .secret = match.invite_secret};
    if (const auto& relay = session_.helpers().relay.contact().server()) invite.relay.push_back(*relay);
    return invite;
}

void InternetAccess::judge_reach(const net::Invite& invite) {
    using Reach = Access::Reach;
    const net::ServerContact& stun = session_.helpers().stun.contact();
    const net::ServerContact& relay = session_.helpers().relay.contact();
    const auto judge = [&](Reach reach, std::string report) {
        access_.reach = reach;
        access_.report = std::move(report);
    };
    if ((mapping_ && !mapped_) || stun.state() == ContactState::asking || relay.state() == ContactState::asking)
        return judge(Reach::asking, "Looking for a way in from the internet.");
    const std::string relay_trouble =
        relay.error().empty() ? "" : fmt::format(" The relay has failed: {}.", relay.error());
    const bool has_no_nat =
        !invite.outside.empty() && std::count(invite.direct.begin(), invite.direct.end(), invite.outside[0]) > 0;
    if (mapped_ && mapped_->outside)
        return judge(Reach::open, "Friends outside can get in: the router forwards the port." + relay_trouble);
    if (relay.is_answering())
        return judge(Reach::open, "Friends outside can get in, through the relay if there is no better way.");
    if (has_no_nat || std::any_of(own_ips_.begin(), own_ips_.end(), net::is_public))
        return judge(Reach::open, "Friends outside can get in, unless a firewall stops them." + relay_trouble);
    if (stun.is_answering())
        return judge(
            Reach::by_reply,
            "Friends outside can probably get in. Each will be given a reply to send you: paste it here. If that "
            "fails, you need a relay." +
                relay_trouble);
    if (!mapping_ && !session_.rendezvous().uses_helpers())
        return judge(Reach::not_asked, "Only friends on your own network, or on a VPN with you, can get in.");
    const std::string router_trouble = mapped_ ? mapped_->error : "";
    std::vector<std::string_view> causes{router_trouble, stun.error(), relay.error()};
    std::erase(causes, "");
    const std::string advice = mapped_ && mapped_->is_behind_carrier
                                   ? "Name a relay, share a VPN, or let a friend host."
                                   : fmt::format("Name a relay, or forward UDP port {} by hand.", session_.port());
    judge(Reach::closed, fmt::format("Friends outside cannot get in: {}. {}", joined(causes, "; "), advice));
}

void InternetAccess::update_reply(net::Time now, std::vector<Notification>& notifications) {
    // The host may be reached directly in this time, and then there is no need to trouble anybody.
    constexpr net::Time kGrace{1500};
    const std::optional<net::UdpEndpoint> outside = session_.helpers().stun.contact().seen_as();
    if (!came_by_invite_ || !outside) return access_.reply.clear();
    const std::string reply = net::Reply::to(*session_.invite_secret(), *outside).text();
    if (std::exchange(written_reply_, reply) != reply) write_line(options_.reply_file, reply, notifications);
    const bool is_needed = !session_.has_game() && session_.rendezvous().needs_reply() && now - *began_at_ > kGrace;
    access_.reply = is_needed ? reply : "";
}

void InternetAccess::update(net::Time now, std::vector<Notification>& notifications) {
    if (now < next_update_at_ || session_.has_stopped()) return;
    next_update_at_ = now + net::kTurnTime;
    began_at_ = began_at_.value_or(now);
    enter_relay();
    take_routers_answer(notifications);
    update_reply(now, notifications);
    if (!session_.is_host()) {
        access_.has_way_in = relay_ || !session_.has_game() || session_.match().relay.empty();
        return access_.invite.clear();
    }

    const net::Invite invite = make_invite();
    judge_reach(invite);
    access_.has_way_in = (mapped_ && mapped_->outside) || !invite.relay.empty();
    access_.takes_replies = session_.rendezvous().needs_reply();
    access_.addresses.clear();
    for (const net::UdpEndpoint address : invite.direct) {
        session_.rendezvous().note_open(address.text());
        access_.addresses.push_back(address.text());
    }
    const std::string text = access_.reach == Access::Reach::asking ? "" : invite.text();
    if (std::exchange(access_.invite, text) != text && !text.empty())
        write_line(options_.invite_file, text, notifications);
}

}  // namespace gabion::runner
