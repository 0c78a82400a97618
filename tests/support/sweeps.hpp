// Every inner loop of the fields, run over random rows.
#pragma once

#include "sim/core/dice.hpp"
#include "sim/terrain/sweeps.hpp"

namespace gabion::test {

/// All that the loops wrote.
template <class Build>
std::vector<int> sweep_random_rows(std::uint64_t seed, int count) {
    using Loops = terrain::Sweeps<Build>;
    const Dice dice(seed);
    std::uint32_t rolls = 0;
    const auto random = [&]<class T>(T least, T most) {
        std::vector<T> row(count + 2);
        for (T& cell : row) cell = static_cast<T>(dice.roll({}, rolls++, Purpose::queue).between(least, most));
        return row;
    };
    const auto depths = [&](GridMm most) { return random(GridMm{0}, most); };
    const auto bytes = [&](std::uint8_t most) { return random(std::uint8_t{0}, most); };
    auto debris = depths(kDeepestDebris);
    auto fog = depths(kDeepestFog);
    auto ground = depths(20'000);
    auto grass = bytes(kFullGrown);
    const auto dam = depths(9000);
    const auto airy = random(GridMm{-1}, GridMm{0});
    const auto before = grass;
    const terrain::Flows none{};
    terrain::Flows flows{};
    terrain::Flows bands{};

    const terrain::FogRow air{fog.data(), ground.data(), airy.data()};
    Loops::fog_flows(air, air.shifted(), count - 1, &flows[1]);
    Loops::move_fog(none, none, flows, count, 700, 500, airy.data(), fog.data());
    const terrain::DebrisRow earth{debris.data(), ground.data(), dam.data()};
    auto water = depths(3000);
    Loops::water_flows({water.data(), ground.data(), dam.data()}, {&water[1], &ground[1], &dam[1]}, count - 1,
                       &flows[1]);
    Loops::move_water(none.data(), none.data(), flows.data(), count, water.data());
    Loops::debris_flows(earth, {&debris[1], &ground[1], &dam[1]}, count - 1, 350, 1, 3, &flows[1]);
    Loops::move_debris(none.data(), none.data(), flows.data(), count, debris.data(), ground.data(), bands.data());
    Loops::grow_grass({bytes(100).data(), &before[1], bytes(100).data(), bytes(100).data(), bytes(255).data(),
                       bytes(255).data(), debris.data()},
                      count, 3, 20, 4000, grass.data());

    std::vector<int> all(grass.begin(), grass.end());
    for (const auto* row : {&debris, &fog, &ground, &water}) all.insert(all.end(), row->begin(), row->end());
    all.insert(all.end(), bands.begin(), bands.end());
    return all;
}

std::vector<int> sweep_scalar(std::uint64_t seed, int count);
std::vector<int> sweep_vector(std::uint64_t seed, int count);

}  // namespace gabion::test
