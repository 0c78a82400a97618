// Gives every kind of command, with random fields, to the first two sides.
#pragma once

#include <boost/mp11/algorithm.hpp>

#include "sim/game/game.hpp"
#include "sim/world/turn.hpp"

namespace gabion::test {

/// Each takes in those before it. The reference games pin the rolls, so a game's range never grows.
enum class Repertoire : std::uint8_t { surface, underground, everything };

class Monkey {
public:
    Monkey(const Game& game, TileRect area, std::uint64_t seed, Repertoire repertoire = Repertoire::surface)
        : game_(game), area_(area), dice_(seed), repertoire_(repertoire) {}

    Order order() {
        constexpr std::array kKinds{boost::mp11::mp_find<Command, order::Tunnel>::value,
                                    boost::mp11::mp_find<Command, order::Answer>::value, std::variant_size_v<Command>};
        Order order{{}, Side{static_cast<Side::Stored>(below(2) + 1)}, 0, {}};
        side_ = order.side;
        anchor_ = anywhere();
        int skipped = below(kKinds[static_cast<std::size_t>(repertoire_)]);
        for_each_command_kind([&](auto kind) {
            if (skipped-- != 0) return;
            for_each_field([&](std::string_view, auto& field) { fill(field); }, kind);
            order.command = kind;
        });
        if (auto* tunnel = std::get_if<order::Tunnel>(&order.command))
            tunnel->depth = below(2) == 0 ? 0_mm : tunnel->depth + 2500_mm;
        // The drafted do no work, and most orders draft.
        if (below(6) == 0) order.command = order::Alarm{false};
        // It would end the game.
        if (std::holds_alternative<order::Concede>(order.command)) order.command = order::Alarm{false};
        return order;
    }

private:
    int below(std::size_t count) { return dice_.roll({}, rolls_++, Purpose::queue).below(static_cast<int>(count)); }

    TilePos anywhere() { return area_.low + TilePos{below(area_.width()), below(area_.height())}; }

    void fill(TilePos& tile) { tile = anchor_ + TilePos{below(4) - 1, below(3) - 1}; }
    void fill(Place& place) {
        TilePos tile;
        fill(tile);
        place = on_top(tile);
        if (game_.on_map(tile) && game_.caches.tiles.has(beneath(tile))) fill(place.storey);
    }
    void fill(Storey& storey) {
        storey = repertoire_ != Repertoire::surface && below(2) == 0 ? Storey::under : Storey::top;
    }
    void fill(Millimetres& length) { length = {below(2000)}; }
    void fill(bool& flag) { flag = below(2) == 0; }
    void fill(Id<Unit>& id) { id = game_.world.units.slots[below(game_.world.units.slots.size())].id; }
    void fill(Id<Vehicle>& id) { id = game_.world.vehicles.slots[below(game_.world.vehicles.slots.size())].id; }
    void fill(std::vector<Id<Vehicle>>& list) {
        if (below(3) == 0) fill(list.emplace_back());
    }
    void fill(std::vector<TilePos>& nodes) {
        for (int left = below(4); left > 0; --left) nodes.push_back(anywhere());
    }
    void fill(Side& owner) { owner = {static_cast<Side::Stored>(below(6))}; }
    static void fill(std::vector<TableFile>& /*tables*/) {}
    void fill(std::string& name) { name = std::string(below(30), 'x'); }
    void fill(Squad& squad) {
        for (const Unit& unit : game_.world.units) {
            if (unit.side == side_ && below(4) == 0) squad.push_back(unit.id);
        }
    }
    // The reference games pin these rolls, so the trades of a settlement are left out.
    void fill(WorkCategory& trade) {
        trade = static_cast<WorkCategory>(below(static_cast<std::size_t>(WorkCategory::hunt)));
    }
    template <class Def>
    void fill(Ref<Def>& row) {
        row = Ref<Def>::at(below(game_.rules.table<Def>().rows.size() + 1));
    }
    template <class Def>
    void fill(std::vector<Ref<Def>>& list) {
        fill(list.emplace_back());
    }
    template <class Plain>
    void fill(Plain& value) {
        if constexpr (std::is_enum_v<Plain>)
            value = static_cast<Plain>(below(kNamesOf<Plain>.size()));
        else
            value = static_cast<Plain>(below(6));
    }

    const Game& game_;
    TileRect area_;
    Dice dice_;
    Repertoire repertoire_;
    std::uint32_t rolls_ = 0;
    Side side_;
    TilePos anchor_;
};

}  // namespace gabion::test
