// What the steady bot has to hand as it writes one round of orders.
#pragma once

#include "app/bot/steady.hpp"
#include "sim/commands/commands.hpp"
#include "sim/game/research.hpp"

namespace gabion::bot {

/// How many tiles from home it digs in.
constexpr std::int32_t kTrenchAt = 6;
/// The same round a settlement, which needs room for its buildings.
constexpr std::int32_t kWideTrenchAt = 9;

struct BotContext {
    const Game& game;
    Side side;
    Denial denial;
    BotLevel level;
    const Colony& colony = game.world.colony(side);
    /// Those who can take orders.
    std::vector<const Unit*> soldiers{};
    std::vector<Command> orders{};

    std::int32_t ring = is_settlement() ? kWideTrenchAt : kTrenchAt;

    [[nodiscard]] bool is_settlement() const { return side == kFirstSide && game.world.settlement.has_seasons; }

    /// Sends it if it would be accepted.
    bool give(Command command) {
        if (!commands::check(game, side, command)) return false;
        orders.push_back(std::move(command));
        return true;
    }

    template <class Chosen>
    [[nodiscard]] Squad squad(Chosen chosen) const {
        Squad ids;
        for (const Unit* unit : soldiers) {
            if (chosen(*unit) && ids.size() < kLargestSquad) ids.push_back(unit->id);
        }
        return ids;
    }

    /// The first row that can be built and suits.
    template <class Suits>
    [[nodiscard]] Ref<StructureDef> structure(Suits suits) const {
        for (const StructureDef& def : game.rules.structures.rows) {
            if (def.buildable && is_available(game, def.availability) && suits(def))
                return game.rules.structures.ref(def);
        }
        return {};
    }
};

/// The dawn's choice, timber, fields, workshop orders and kit.
void manage_colony(BotContext& context);
/// Fells the nearest plant that yields something of which fewer than `kept` are left. It passes over any that it has
/// marked already unless `one_at_a_time`.
void fell_trees(BotContext& context, std::span<const std::int64_t> stock, std::int64_t kept, bool one_at_a_time);
/// With nothing else to dig, it scrapes earth from outside a corner of its lines.
void borrow_earth(BotContext& context);
/// For a settlement: answers, research, trade, prisoners and kit.
void govern(BotContext& context);
/// For a settlement: its hall, cellar, fields, works and outposts.
void keep_homestead(BotContext& context);
/// Digs in around home, and holds the trench that faces the enemy.
void defend(BotContext& context);
/// Digs in through the truce, then goes for the salvage points.
void contest_points(BotContext& context);

/// By day: pumps for wet trenches, a dugout if guns are coming, and a counter-mine if miners are.
void engineer(BotContext& context);
/// Fires a charge once digging is heard close to it.
void fire_counter_mines(BotContext& context);
/// Sends most down the dugout while shells fall and no enemy is near. False if they should man the trenches.
bool shelter(BotContext& context);
/// One grenade at a time, at an enemy who has stopped within a throw and well clear of friends.
void bomb(BotContext& context);
/// The tiles across the way to `front`, `ahead` tiles from the centre and `half` to each side.
[[nodiscard]] TileRect line(const Game& game, TilePos centre, TilePos front, std::int32_t ahead, std::int32_t half);
/// A trench `ahead` tiles from the centre toward `front`, with gabions on its lip.
void entrench(BotContext& context, TilePos centre, TilePos front, std::int32_t ahead);
/// The side of the compass on which one tile lies from another.
[[nodiscard]] TilePos front_toward(TilePos from, TilePos to);

}  // namespace gabion::bot
