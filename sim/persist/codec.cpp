// The one place where the archives are compiled for the simulation's types.
#include "sim/persist/archive.hpp"
#include "sim/persist/replay.hpp"
#include "sim/persist/snapshot.hpp"

GABION_CODEC(gabion::World);
GABION_CODEC(gabion::Turn);
GABION_CODEC(gabion::Checksum);
GABION_CODEC(gabion::Tick);
GABION_CODEC(gabion::Remark);
GABION_CODEC(gabion::persist::Keyframe);
GABION_CODEC(gabion::persist::Snapshot);
GABION_CODEC(std::vector<gabion::TableFile>);
