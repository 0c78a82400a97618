#include "net/session/join_authenticator.hpp"

#include <algorithm>

namespace gabion::net {

Result<JoinAuthenticator::Rank> JoinAuthenticator::authenticate(const Match& match, const Connection& caller,
                                                                const message::Join& join, bool needs_invite,
                                                                Time now) {
    if (std::find(match.banned.begin(), match.banned.end(), *caller.key) != match.banned.end())
        return fail("you have been removed from this game");
    const bool tries_password = join.password != Signature{};
    if (match.find(*caller.key) != nullptr) {
        const bool may_be_admin = tries_password && admin_verifier_ != Key{} && !join.has_game();
        return may_be_admin ? check_password(match, caller, join.password, now).value_or(Rank::guest) : Rank::guest;
    }
    if (join.invite == SecretHash{} && needs_invite)
        return fail("from outside its own network this game needs an invite; ask the host for one");
    if (join.invite != SecretHash{} && join.invite != invite_proof(match.invite_secret, caller.transcript_to_verify()))
        return fail("that invite is to an earlier game; ask the host for a new one");
    if (tries_password && (match.lock.verifier != Key{} || admin_verifier_ != Key{}))
        return check_password(match, caller, join.password, now);
    if (match.lock.verifier != Key{}) return fail("this game needs a password");
    return Rank::guest;
}

Result<JoinAuthenticator::Rank> JoinAuthenticator::check_password(const Match& match, const Connection& caller,
                                                                  const Signature& proof, Time now) {
    const auto known = guesses_by_ip_.find(caller.remote.host);
    if (!all_guesses_.has(now) || (known != guesses_by_ip_.end() && !known->second.has(now)))
        return fail("there have been too many wrong passwords; try again in a minute");
    for (const auto& [verifier, rank] : {std::pair{admin_verifier_, Rank::admin}, {match.lock.verifier, Rank::guest}}) {
        if (verifier != Key{} && verify_signature(proof, Proves::password, caller.transcript_to_verify(), verifier))
            return rank;
    }
    std::erase_if(guesses_by_ip_, [&](const auto& entry) { return entry.second.has(now, kGuessRate.burst); });
    guesses_by_ip_.try_emplace(caller.remote.host, kGuessRate).first->second.spend(now);
    all_guesses_.spend(now);
    return fail("the password is wrong");
}

}  // namespace gabion::net
