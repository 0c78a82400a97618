#include "net/session/join_authenticator.hpp"

#include <algorithm>

namespace gabion::net {

Status JoinAuthenticator::authenticate(const Match& match, const Connection& caller, const message::Join& join,
                                       const std::string& caller_ip, Time now) {
    if (std::find(match.banned.begin(), match.banned.end(), *caller.key) != match.banned.end())
        return fail("you have been removed from this game");
    if (match.find(*caller.key) != nullptr || match.lock.verifier == Key{}) return {};
    if (join.password == Signature{}) return fail("this game needs a password");
    const auto known = guesses_by_ip_.find(caller_ip);
    if (!all_guesses_.has(now) || (known != guesses_by_ip_.end() && !known->second.has(now)))
        return fail("there have been too many wrong passwords; try again in a minute");
    if (verify_signature(join.password, caller.transcript_to_verify(), match.lock.verifier)) return {};
    std::erase_if(guesses_by_ip_, [&](const auto& entry) { return entry.second.has(now, kGuessRate.burst); });
    guesses_by_ip_.try_emplace(caller_ip, kGuessRate).first->second.spend(now);
    all_guesses_.spend(now);
    return fail("the password is wrong");
}

}  // namespace gabion::net
