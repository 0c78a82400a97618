// Who may come in. Every peer can tell, since any of them may be asked for the way to the host.
#pragma once

#include <map>

#include "net/mesh.hpp"

namespace gabion::net {

class Door {
public:
    /// A seat's token opens it. Anybody else needs the password, if there is one, and has few guesses.
    [[nodiscard]] Status open_to(const Match& match, const Contact& caller, const message::Join& join,
                                 const std::string& from_host, Time now) {
        if (std::find(match.banned.begin(), match.banned.end(), *caller.key) != match.banned.end())
            return fail("you have been removed from this game");
        if (match.find(*caller.key) != nullptr || match.lock.verifier == Key{}) return {};
        if (join.password == Signature{}) return fail("this game needs a password");
        const auto known = guesses_.find(from_host);
        if (!all_guesses_.has(now) || (known != guesses_.end() && !known->second.has(now)))
            return fail("there have been too many wrong passwords; try again in a minute");
        if (proves(join.password, caller.ours(), match.lock.verifier)) return {};
        std::erase_if(guesses_, [&](const auto& entry) { return entry.second.has(now, kGuessRate.burst); });
        guesses_.try_emplace(from_host, kGuessRate).first->second.spend(now);
        all_guesses_.spend(now);
        return fail("the password is wrong");
    }

private:
    std::map<std::string, Allowance> guesses_;
    Allowance all_guesses_{kAllGuessesRate};
};

}  // namespace gabion::net
