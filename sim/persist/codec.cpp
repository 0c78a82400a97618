// The one place where the archives are compiled for the simulation's types.
#include "sim/core/hash.hpp"
#include "sim/persist/archive.hpp"
#include "sim/persist/checksum.hpp"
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

namespace gabion::persist {

std::vector<Section> checksum_sections(const World& world) {
    std::vector<Section> sections;
    for_each_field(
        [&](std::string_view name, const auto& field) {
            sections.push_back({name, hash_bytes(encode(field))});
        },
        world);
    return sections;
}

std::uint64_t checksum(const World& world) {
    std::vector<std::uint64_t> hashes;
    for (const Section& section : checksum_sections(world)) hashes.push_back(section.hash);
    return hash_bytes(encode(hashes));
}

}  // namespace gabion::persist
