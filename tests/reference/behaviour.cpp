#include "tests/reference/behaviour.hpp"

#include "sim/core/hash.hpp"

namespace gabion::reference {
namespace {

/// A hash of a set of facts, in any order.
class FactSet {
public:
    void add(std::string_view name, std::initializer_list<std::int32_t> numbers) {
        std::string fact(name);
        for (const std::int32_t number : numbers) fact += ' ' + std::to_string(number);
        sum_ += hash_bytes(fact);
    }
    [[nodiscard]] std::string text() const { return hex(sum_).substr(0, 8); }

private:
    std::uint64_t sum_ = 0;
};

}  // namespace

std::string behaviour_digest(const Game& game) {
    const Rules& rules = game.rules;
    FactSet positions;
    FactSet health;
    FactSet heights;
    FactSet goods;
    const auto add_goods = [&](const Goods& some, TilePos tile) {
        if (some.count > 0) goods.add(rules[some.kind].id, {tile.x, tile.y, some.count});
    };
    const auto add_body = [&](const auto& body) {
        const std::string& kind = rules[body.kind].id;
        positions.add(kind, {body.side.value, body.at.x.value, body.at.y.value, body.at.z.value});
        health.add(kind, {body.side.value, body.health.value});
        for (const Arm& arm : body.arms) goods.add(rules[arm.weapon].id, {body.side.value, arm.loaded, arm.spare});
    };
    for (const Unit& unit : game.world.units) {
        add_body(unit);
        add_goods(unit.carrying, unit.tile());
    }
    for (const Vehicle& vehicle : game.world.vehicles) {
        add_body(vehicle);
        for (const Goods& cargo : vehicle[Mount::box].cargo) add_goods(cargo, vehicle.tile());
    }
    for (const Structure& piece : game.world.structures) {
        positions.add(rules[piece.kind].id, {piece.place.x, piece.place.y, piece.base.value});
        health.add(rules[piece.kind].id, {piece.place.x, piece.place.y, piece.health.value});
    }
    for (const Pile& pile : game.world.piles) add_goods(pile.goods, pile.place);
    for (const TilePos tile : game.world.bounds()) {
        const Land& land = game.world.land;
        heights.add("", {tile.x, tile.y, height_of(land.voxels.top(tile).level).value, land.debris[tile]});
    }
    return "positions=" + positions.text() + " health=" + health.text() + " heights=" + heights.text() +
           " goods=" + goods.text();
}

}  // namespace gabion::reference
