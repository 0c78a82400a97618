#include "sim/game/chronicle.hpp"

namespace gabion {
namespace {

bool is_everyday(const ChronicleEntry& entry) {
    constexpr std::array kLasting{Happening::arrival, Happening::death, Happening::won_over, Happening::season};
    return std::find(kLasting.begin(), kLasting.end(), entry.what) == kLasting.end();
}

}  // namespace

void chronicle(Game& game, Place place, ChronicleEntry entry) {
    if (!game.world.settlement.has_any()) return;
    std::vector<ChronicleEntry>& entries = game.world.settlement.chronicle;
    if (entries.size() >= kLongestChronicle) {
        const auto older_half = entries.begin() + kLongestChronicle / 2;
        const auto everyday = std::find_if(entries.begin(), older_half, is_everyday);
        entries.erase(everyday != older_half ? everyday : entries.begin());
    }
    entry.tick = game.world.tick;
    entries.push_back(entry);
    game.tell(kFirstSide, place, notice::Chronicled{entry});
}

void chronicle(Game& game, const ChronicleEntry& entry) { chronicle(game, game.world.colony(kFirstSide).home, entry); }

}  // namespace gabion
