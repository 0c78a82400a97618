#include "app/bot/bot.hpp"
#include "sim/commands/commands.hpp"

namespace gabion::bot {
namespace {

constexpr std::int32_t kHalfFront = 4;
constexpr Tick kStandTo = kSecond * 5;

class Steady {
public:
    Steady(const Context& game, Side side) : game_(game), side_(side), home_(game.world.colony(side).home) {
        for (const Unit& unit : game.world.units) {
            if (!unit.able()) continue;
            if (unit.side == side)
                soldiers_.push_back(&unit);
            else if (nearest_enemy_ == nullptr ||
                     tiles_squared(unit.tile(), home_) < tiles_squared(nearest_enemy_->tile(), home_))
                nearest_enemy_ = &unit;
        }
        const std::vector<Wave>& waves = game.world.scenario.waves;
        if (nearest_enemy_ != nullptr) {
            const TilePos way = nearest_enemy_->tile() - home_;
            front_ =
                std::abs(way.x) >= std::abs(way.y) ? TilePos{way.x < 0 ? -1 : 1, 0} : TilePos{0, way.y < 0 ? -1 : 1};
        } else if (!waves.empty()) {
            front_ = kSides[static_cast<std::size_t>(waves.back().from)];
        }
        alarm_ = nearest_enemy_ != nullptr || (!waves.empty() && waves.back().at - game.world.tick < kStandTo);
    }

    std::vector<Command> orders() {
        if (alarm_)
            hold();
        else
            dig_in();
        return std::move(orders_);
    }

private:
    [[nodiscard]] TileRect line(std::int32_t ahead) const {
        const TilePos middle = home_ + TilePos{front_.x * ahead, front_.y * ahead};
        const TilePos half{front_.y * kHalfFront, front_.x * kHalfFront};
        return TileRect::spanning(game_.world.bounds().clamp(middle - half), game_.world.bounds().clamp(middle + half));
    }
    [[nodiscard]] TileRect trench() const { return line(5); }

    template <class Chosen>
    [[nodiscard]] Squad squad(Chosen chosen) const {
        Squad ids;
        for (const Unit* unit : soldiers_) {
            if (chosen(*unit) && ids.size() < kLargestSquad) ids.push_back(unit->id);
        }
        return ids;
    }

    void give(Command command) {
        if (commands::check(game_, side_, command)) orders_.push_back(std::move(command));
    }

    /// The first structure in the tables that can be built and gives cover.
    [[nodiscard]] Ref<StructureDef> breastwork() const {
        for (const StructureDef& def : game_.rules.structures.rows) {
            if (def.buildable && def.screen == Screen::cover) return game_.rules.structures.ref(def);
        }
        return {};
    }

    void dig_in() {
        give(order::Draft{squad([](const Unit& unit) { return unit.drafted; }), false});
        give(order::Dig{trench().low, trench().high, {}, false, false});
        bool dug = true;
        for (const TilePos tile : trench()) dug = dug && game_.sunken(tile);
        if (dug) give(order::Build{breastwork(), line(6).low, line(6).high, 0});
    }

    void hold() {
        const bool fighting = std::any_of(soldiers_.begin(), soldiers_.end(),
                                          [](const Unit* unit) { return static_cast<bool>(unit->aim); });
        // An enemy who has stopped where nobody can fire at him must be dug out.
        if (nearest_enemy_ != nullptr && !nearest_enemy_->moving() && !fighting) {
            give(order::Move{squad([](const Unit& unit) { return unit.orders.empty(); }), nearest_enemy_->tile(), true,
                             false});
            return;
        }
        const TileRect post = trench();
        const TilePos middle{(post.low.x + post.high.x) / 2, (post.low.y + post.high.y) / 2};
        give(order::Move{squad([&](const Unit& unit) {
                             return !unit.drafted || (unit.orders.empty() && !unit.aim &&
                                                      steps_between(unit.tile(), middle) > 2 * kHalfFront);
                         }),
                         middle, false, false});
    }

    const Context& game_;
    Side side_;
    TilePos home_;
    TilePos front_ = kSides[0];
    std::vector<const Unit*> soldiers_;
    const Unit* nearest_enemy_ = nullptr;
    bool alarm_ = false;
    std::vector<Command> orders_;
};

}  // namespace

std::vector<Command> steady_orders(const Context& game, Side side) { return Steady(game, side).orders(); }

}  // namespace gabion::bot
