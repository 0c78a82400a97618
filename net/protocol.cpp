#include "net/protocol.hpp"

#include "net/lan.hpp"
#include "sim/persist/archive.hpp"

GABION_CODEC(gabion::net::Message);
GABION_CODEC(gabion::net::Notice);
