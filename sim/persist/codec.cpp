// The one place where the archives are compiled for the simulation's types.
#include "sim/persist/formats.hpp"
#include "sim/persist/layout_of.hpp"
#include "sim/persist/transfer.hpp"

GABION_CODEC(gabion::World);
GABION_CODEC(gabion::Turn);
GABION_CODEC(gabion::Checksum);
GABION_CODEC(gabion::Tick);
GABION_CODEC(gabion::ChatMessage);
GABION_CODEC(gabion::persist::Keyframe);
GABION_CODEC(gabion::persist::Snapshot);
GABION_CODEC(std::vector<gabion::TableFile>);
GABION_CODEC(gabion::Match);
GABION_CODEC(gabion::persist::MapRecipe);
GABION_CODEC(gabion::persist::Transfer);

namespace gabion::persist {

const StoredFormat& current_format() {
    static const StoredFormat kCurrent{layout_of<StoredValues>()};
    return kCurrent;
}

}  // namespace gabion::persist
