#include "net/protocol.hpp"

#include "sim/persist/archive.hpp"

GABION_CODEC(gabion::net::Message);
