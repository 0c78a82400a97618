#include "sim/path/corridor.hpp"

#include <algorithm>

#include "sim/core/assert.hpp"

namespace gabion::path {
namespace {

/// Where a walker bound for `goal` would go through the gate.
TilePos point_in(const Gate& gate, TilePos from, TilePos goal) {
    const auto aside = [](std::int32_t ahead, std::int32_t goal_ahead, std::int32_t goal_aside) {
        const std::int32_t run = std::max(std::abs(goal_aside), ahead < 0 ? -goal_ahead : goal_ahead);
        return run == 0 ? 0 : goal_aside * std::abs(ahead) / run;
    };
    const TilePos way = goal - from;
    if (gate.side % 2 == 0)
        return {gate.low.x, std::clamp(from.y + aside(gate.low.x - from.x, way.x, way.y), gate.low.y, gate.high.y)};
    return {std::clamp(from.x + aside(gate.low.y - from.y, way.y, way.x), gate.low.x, gate.high.x), gate.low.y};
}

/// Positive if `b` lies to the right of the line from `apex` through `a`.
std::int32_t rightward(TilePos apex, TilePos a, TilePos b) {
    return (a.x - apex.x) * (b.y - apex.y) - (a.y - apex.y) * (b.x - apex.x);
}

}  // namespace

const Corridor::Notes& Corridor::notes_on(const RouteMap& map, std::uint32_t chunk) {
    Notes& notes = notes_[chunk];
    if (notes.search == search_) return notes;
    const std::vector<Region>& regions = map.graph().cells[chunk];
    notes = {search_, static_cast<std::uint32_t>(passages_.size()), static_cast<std::uint32_t>(marks_.size())};
    passages_.resize(passages_.size() + regions.back().first_gate + regions.back().gates.size());
    marks_.resize(marks_.size() + regions.size(), kOutside);
    return notes;
}

std::int32_t Corridor::lay(const RouteMap& map, Place from, Place to) {
    ++search_;
    notes_.resize(map.graph().cells.size());
    marks_.clear();
    const std::int32_t effort = find_gates(map, from, to);
    stages_.assign(1, {map.region_at(from), to, 0});
    for (const Gate* gate : gates_) stages_.push_back({gate->to, to, 0});
    pull_tight(from, to);
    mark(map);
    return effort;
}

std::int32_t Corridor::find_gates(const RouteMap& map, Place from, Place to) {
    constexpr std::uint32_t kGateBits = 16;
    constexpr std::uint32_t kStart = 0;
    const bool is_long = is_long_way(from, to);
    // On a short way the rest is reckoned a sixteenth over, which spares it the many ways that are all but equal.
    const auto rest_from = [&](TilePos point) { return least_cost(point, to) * (is_long ? 16 : 17) / 16; };
    const RegionId last = map.region_at(to);
    passages_.assign(1, {.point = from});
    open_.clear();
    for (std::int32_t effort = 0;; ++effort) {
        std::uint32_t place = kStart;
        if (effort > 0) {
            GABION_ASSERT(!open_.empty());
            std::pop_heap(open_.begin(), open_.end(), std::greater());
            const auto key = static_cast<std::uint32_t>(open_.back());
            open_.pop_back();
            place = notes_[key >> kGateBits].first_passage + (key & ((1U << kGateBits) - 1));
        }
        if (std::exchange(passages_[place].closed, true)) continue;
        const Passage here = passages_[place];
        const RegionId id = here.gate != nullptr ? here.gate->to : map.region_at(from);
        if (id == last) {
            for (gates_.clear(); place != kStart; place = passages_[place].came_from)
                gates_.push_back(passages_[place].gate);
            std::reverse(gates_.begin(), gates_.end());
            return effort;
        }
        const Gate* before = passages_[here.came_from].gate;
        const RegionId came_from = before != nullptr ? before->to : map.region_at(from);
        const Region& region = map.region(id);
        const std::uint32_t first_passage = notes_on(map, chunk_index_of(id)).first_passage;
        for (std::uint32_t next = region.first_gate; const Gate& gate : region.gates) {
            Passage& there = passages_[first_passage + next++];
            const bool is_known = there.gate != nullptr;
            if (there.closed || (is_long && gate.to == came_from)) continue;
            const TilePos point = point_in(gate, here.point, to);
            const std::int32_t cost = here.cost + least_cost(here.point, point) * region.drag / kPlainDrag;
            const std::int32_t estimate = cost + rest_from(point);
            if (is_known && there.cost + rest_from(there.point) <= estimate) continue;
            there = {cost, &gate, point, place, false};
            open_.push_back(static_cast<std::uint64_t>(estimate) << 32U | chunk_index_of(id) << kGateBits | (next - 1));
            std::push_heap(open_.begin(), open_.end(), std::greater());
        }
    }
}

/// The funnel: the string bends where the view of the later gates, narrowed from both sides, closes.
void Corridor::pull_tight(TilePos from, TilePos to) {
    const auto edges = [&](std::size_t gate) {
        if (gate == gates_.size()) return std::pair(to, to);
        const Gate& each = *gates_[gate];
        return each.side == 0 || each.side == 3 ? std::pair(each.low, each.high) : std::pair(each.high, each.low);
    };
    TilePos apex = from;
    for (std::size_t first = 0; first < gates_.size();) {
        std::size_t left = first;
        std::size_t right = first;
        std::size_t bend = gates_.size();
        TilePos corner = to;
        for (std::size_t gate = first + 1; gate <= gates_.size() && bend == gates_.size(); ++gate) {
            const auto [new_left, new_right] = edges(gate);
            if (rightward(apex, edges(left).first, new_right) < 0)
                std::tie(bend, corner) = std::pair(left, edges(left).first);
            else if (rightward(apex, edges(right).second, new_left) > 0)
                std::tie(bend, corner) = std::pair(right, edges(right).second);
            if (rightward(apex, edges(left).first, new_left) >= 0) left = gate;
            if (rightward(apex, edges(right).second, new_right) <= 0) right = gate;
        }
        for (; first <= bend; ++first) stages_[first].corner = corner;
        apex = corner;
    }
    for (std::size_t stage = stages_.size() - 1; stage-- > 0;)
        stages_[stage].rest = stages_[stage + 1].rest + least_cost(stages_[stage].corner, stages_[stage + 1].corner);
}

void Corridor::mark(const RouteMap& map) {
    has_road_ = false;
    const auto take = [&](RegionId id, std::size_t stage) {
        const std::uint32_t first_mark = notes_on(map, chunk_index_of(id)).first_mark;
        marks_[first_mark + number_of(id)] = static_cast<std::int32_t>(stage);
        has_road_ = has_road_ || map.region(id).has_road;
    };
    for (std::size_t stage = 0; stage < stages_.size(); ++stage) {
        for (const Gate& gate : map.region(stages_[stage].region).gates) {
            if (stage_of(gate.to) == kOutside) take(gate.to, stage);
        }
    }
    for (std::size_t stage = 0; stage < stages_.size(); ++stage) take(stages_[stage].region, stage);
}

}  // namespace gabion::path
