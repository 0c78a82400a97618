#include "net/protocol/lan_advert.hpp"

#include "net/protocol/messages.hpp"
#include "sim/simulation.hpp"

namespace gabion::net {

std::string LanAdvert::summary() const {
    const bool fits = protocol == kProtocolVersion && rules == kRulesVersion;
    return fmt::format("{}: {}, {}{}{}{}", host, scenario, players, started ? " playing" : " in the lobby",
                       locked ? ", with a password" : "", fits ? "" : ", another version");
}

}  // namespace gabion::net
