#include "sim/core/dice.hpp"

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/seed_seq.hpp>

namespace gabion {
namespace {

constexpr std::uint64_t kPage = 1024;
constexpr std::uint64_t kPages = 4;
constexpr std::int32_t kRowStarts = 7 * 1024;

/// The SplitMix64 finaliser: each input bit flips about half of the output bits.
constexpr std::uint64_t mixed(std::uint64_t key) {
    key = (key ^ (key >> 30U)) * 0xbf58476d1ce4e5b9U;
    key = (key ^ (key >> 27U)) * 0x94d049bb133111ebU;
    return key ^ (key >> 31U);
}

}  // namespace

Dice::Dice(std::uint64_t seed) : table_(kPage * kPages), bytes_(kRowStarts + kLongestRow) {
    boost::random::seed_seq sequence{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32U)};
    boost::random::mt19937_64 engine(sequence);
    for (std::uint64_t& entry : table_) entry = engine();
    for (std::uint8_t& entry : bytes_) entry = static_cast<std::uint8_t>(engine());
}

Roll Dice::roll(Tick tick, std::uint32_t entity, Purpose purpose, std::uint32_t index) const {
    const std::uint64_t when_and_who = static_cast<std::uint64_t>(tick.value) << 32U | entity;
    const std::uint64_t what = static_cast<std::uint64_t>(purpose) << 32U | index;
    std::uint64_t key = mixed(mixed(when_and_who + table_[0]) ^ what);
    // One entry from each page, so that the table gives 2^40 different rolls and not only its own length.
    std::uint64_t bits = 0;
    for (std::uint64_t page = 0; page < kPages; ++page, key /= kPage) bits ^= table_[page * kPage + key % kPage];
    return {bits};
}

const std::uint8_t* Dice::roll_row(Tick tick, std::uint32_t row, Purpose purpose) const {
    return bytes_.data() + roll(tick, row, purpose).below(kRowStarts);
}

}  // namespace gabion
