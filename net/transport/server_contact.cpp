#include "net/transport/server_contact.hpp"

namespace gabion::net {

void ServerContact::start(const Address& server, bool is_confined) {
    *this = ServerContact(period_);
    state_ = State::asking;
    address_ = server;
    is_confined_ = is_confined;
}

bool ServerContact::is_due(Time now) {
    constexpr Time kRetry{500};
    constexpr Time kLongestSilence{4000};
    now_ = now;
    if (state_ == State::unused || now < next_request_at_) return false;
    waiting_since_ = waiting_since_.value_or(now);
    if (!server_ && !lookup_) lookup_.emplace(address_, is_confined_);
    if (const auto found = lookup_ ? lookup_->outcome() : std::nullopt) {
        lookup_.reset();
        if (*found) {
            server_ = **found;
        } else {
            note_refusal(found->error());
            next_request_at_ = now + period_;
        }
    }
    if (state_ != State::failed && now - *waiting_since_ > kLongestSilence)
        note_refusal(fmt::format("{} does not answer", address_.text()));
    if (server_) next_request_at_ = now + (state_ == State::failed ? period_ : kRetry);
    return server_.has_value();
}

void ServerContact::note_answer(UdpEndpoint seen_as) {
    state_ = State::answering;
    error_.clear();
    seen_as_ = seen_as;
    // An answer that was not waited for does not put off the next request.
    if (std::exchange(waiting_since_, std::nullopt)) next_request_at_ = now_ + period_;
}

void ServerContact::note_refusal(std::string reason) {
    state_ = State::failed;
    error_ = std::move(reason);
}

}  // namespace gabion::net
