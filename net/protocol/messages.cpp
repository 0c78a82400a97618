#include "net/protocol/messages.hpp"

#include "net/protocol/invite.hpp"
#include "net/protocol/lan_advert.hpp"
#include "sim/persist/archive.hpp"

GABION_CODEC(gabion::net::Message);
GABION_CODEC(gabion::net::LanAdvert);
GABION_CODEC(gabion::net::Invite);
GABION_CODEC(gabion::net::Reply);
