// What the steady bot builds for a settlement. Works and stores stand within the trench, and the fields outside it.
// Under them a cellar leads to galleries of beds. Where it may not dig, it builds a hall instead.
#include "app/bot/bot_context.hpp"
#include "sim/colony/bills.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/nearby.hpp"
#include "sim/game/seasons.hpp"
#include "sim/game/sky.hpp"

namespace gabion::bot {
namespace {

// In tiles from home.
constexpr TileRect kHall{{-7, -7}, {7, -3}};
constexpr TileRect kInHall{{-6, -6}, {6, -4}};
constexpr TilePos kHallDoor{0, -3};
constexpr TilePos kHearth{0, -6};
constexpr TileRect kYard{{-7, -1}, {7, 7}};
constexpr TileRect kStoreRow{{-7, 6}, {7, 6}};
constexpr TilePos kCellarShaft{-4, 2};
constexpr TilePos kCellarEnd{4, 2};
constexpr std::int32_t kDormitoryEnd = -4;
constexpr TilePos kFields{0, 16};
constexpr TilePos kCoppices{16, 16};
constexpr std::int32_t kFieldsReach = 9;

class Homestead {
public:
    explicit Homestead(BotContext& context) : context_(context), owned_(game_.rules.structures.rows.size()) {
        for (const Structure& piece : game_.world.structures)
            owned_[piece.kind.value] += piece.owner.user() == context.side ? 1 : 0;
        for (const Plan& plan : game_.world.plans) {
            if (plan.side != context.side) continue;
            if (plan.work == WorkKind::build) ++owned_[plan.structure.value];
            if (plan.work == WorkKind::cut && plan.stall == Stall::none) ++felling_;
        }
    }

    void keep() {
        const std::int64_t timber_kept = 30 + people_ * (season_ahead_freezes() ? 5 : 2);
        if (felling_ <= people_ / 4) fell_trees(context_, stock_, timber_kept, false);
        if (context_.denial != Denial::trenches) borrow_earth(context_);
        set_up_works();
        sow();
        lodge();
        set_bills();
        if (day_ > 1) lay_out_stores();
        if (day_ > 2) claim_workings();
    }

private:
    [[nodiscard]] bool season_ahead_freezes() const {
        constexpr std::int32_t kDaysAhead = 4;
        const Ref<SeasonDef> ahead = date_of(game_.rules, day_ + kDaysAhead).season;
        return is_frozen(game_) || (ahead && game_.rules[ahead].freezes);
    }

    [[nodiscard]] bool is_vacant(TilePos tile) const {
        if (!game_.on_map(tile) || game_.wading(on_top(tile)) != Wading::dry) return false;
        const auto is_building = [](const Plan& plan) { return plan.work == WorkKind::build; };
        return game_.caches.tiles.built[tile] == 0 && plan_at(game_, on_top(tile), is_building) == nullptr;
    }

    bool build_at(Ref<StructureDef> kind, TilePos tile) {
        if (!kind || std::count(taken_.begin(), taken_.end(), tile) > 0 ||
            !context_.give(order::Build{kind, tile, tile, 0}))
            return false;
        taken_.push_back(tile);
        return true;
    }

    /// On every other tile, so that each can be walked round.
    void build_in_yard(Ref<StructureDef> kind, std::int64_t wanted) {
        if (!kind || owned_[kind.value] >= wanted) return;
        for (const TilePos step : kYard) {
            const bool is_stockpile = std::abs(step.x) <= 3 && step.y == 3;
            if (step.x % 2 == 0 || step.y % 2 == 0 || is_stockpile || !is_vacant(home_ + step)) continue;
            if (build_at(kind, home_ + step)) return;
        }
    }

    void build_near(Ref<StructureDef> kind, TilePos centre, std::int32_t reach) {
        const auto takes_it = [&](TilePos tile) {
            return steps_between(tile, home_) > context_.ring + 2 && is_vacant(tile) && build_at(kind, tile);
        };
        if (kind) std::ignore = nearest_place(game_, on_top(game_.world.bounds().clamp(centre)), reach, takes_it);
    }

    [[nodiscard]] Ref<StructureDef> used_for(Use use) const {
        return context_.structure([&](const StructureDef& def) { return def.use == use; });
    }

    void set_up_works() {
        std::vector<Ref<StructureDef>> stations;
        for (const RecipeDef& recipe : game_.rules.recipes.rows) {
            if (recipe.keep == 0 || !is_available(game_, recipe.availability) ||
                std::count(stations.begin(), stations.end(), recipe.station) > 0)
                continue;
            const auto is_in_store = [&](const Goods& goods) { return stock_[goods.kind.value] >= goods.count; };
            if (!stations.empty() && !std::ranges::all_of(recipe.inputs, is_in_store)) continue;
            stations.push_back(recipe.station);
            build_in_yard(recipe.station, stations.size() <= 2 ? 1 + people_ / (9 * std::ssize(stations)) : 1);
        }
        if (context_.denial != Denial::research)
            build_in_yard(used_for(Use::study), std::min<std::int64_t>(6, 1 + people_ / 4));
        if (day_ < 3) return;
        build_in_yard(used_for(Use::gaol), 1);
        build_in_yard(used_for(Use::dine), 1);
        build_in_yard(used_for(Use::drill), std::min<std::int64_t>(12, people_ / 2));
    }

    /// Three fields to a head, shared among the food crops that it knows and that are in season. Then timber, and a
    /// well.
    void sow() {
        std::int64_t fields = 0;
        Ref<StructureDef> scarcest;
        for (const StructureDef& def : game_.rules.structures.rows) {
            const Ref<StructureDef> kind = game_.rules.structures.ref(def);
            if (def.crop.empty() || game_.rules[def.crop.front().kind].nourishes == Fixed{}) continue;
            fields += owned_[kind.value];
            const bool can_sow = def.cost.empty() && is_available(game_, def.availability) && is_in_season(game_, def);
            if (can_sow && (!scarcest || owned_[kind.value] < owned_[scarcest.value])) scarcest = kind;
        }
        if (fields < 4 + people_ * 3) build_near(scarcest, home_ + kFields, kFieldsReach);
        const Ref<StructureDef> coppice = context_.structure(
            [](const StructureDef& def) { return !def.crop.empty() && def.cost.empty() && def.seasons.empty(); });
        if (coppice && owned_[coppice.value] < people_ * 2 / 3) build_near(coppice, home_ + kCoppices, kFieldsReach);
        const Ref<StructureDef> well = context_.structure([](const StructureDef& def) { return def.waters > 0_mm; });
        if (well && owned_[well.value] == 0) build_near(well, home_ + kFields, kFieldsReach);
    }

    [[nodiscard]] bool may_dig() const {
        return context_.denial != Denial::trenches && context_.denial != Denial::warmth;
    }

    [[nodiscard]] Ref<StructureDef> stove() const {
        return context_.structure([](const StructureDef& def) { return def.warms > 0_mm && def.leisure == Fixed{}; });
    }

    /// A gallery for every six people, each with a stove at its end once the winter is near.
    void lodge_underground(Ref<StructureDef> bed) {
        constexpr std::int32_t kSleepers = 6;
        std::int64_t unlodged = people_;
        for (std::int32_t x = kCellarEnd.x; x > kCellarShaft.x && unlodged > 0; x -= 2, unlodged -= kSleepers) {
            const TilePos mouth = home_ + TilePos{x, kCellarEnd.y - 1};
            const TilePos end = home_ + TilePos{x, kDormitoryEnd};
            if (!game_.is_underground(beneath(end)))
                return static_cast<void>(context_.give(order::Tunnel{mouth, end, {}}));
            context_.give(order::Build{bed, mouth, end + TilePos{0, 1}, 2, false, Storey::under});
            if (season_ahead_freezes()) context_.give(order::Build{stove(), end, end, 2, false, Storey::under});
        }
    }

    void lodge() {
        const Ref<StructureDef> bed = context_.structure([](const StructureDef& def) { return def.rest > Fixed{}; });
        const Place cellar = beneath(home_ + kCellarEnd);
        if (may_dig() && game_.on_map(cellar) && game_.is_underground(cellar) && game_.wading(cellar) == Wading::dry)
            return lodge_underground(bed);
        if (bed && owned_[bed.value] < people_ * 2 / 3) {
            for (const TilePos step : kInHall) {
                if (step.x != kHallDoor.x && is_vacant(home_ + step) && build_at(bed, home_ + step)) break;
            }
        }
        if (context_.denial == Denial::warmth) return put_out_fires();
        if (!season_ahead_freezes()) return;
        const auto is_wall = [](const StructureDef& def) { return def.blocks && def.screen == Screen::obstruction; };
        for (const TilePos step : kHall) {
            if (kInHall.contains(step)) continue;
            build_at(step == kHallDoor ? context_.structure([](const StructureDef& def) { return def.door; })
                                       : context_.structure(is_wall),
                     home_ + step);
        }
        build_at(stove(), home_ + kHearth);
    }

    void put_out_fires() {
        for (const Structure& piece : game_.world.structures) {
            if (game_.rules[piece.kind].warms > 0_mm) context_.give(order::TakeDown{piece.place, piece.place});
        }
    }

    void keep_makings_of(const RecipeDef& recipe) {
        for (const RecipeDef& other : game_.rules.recipes.rows) {
            const auto is_made = [&](const Goods& input) { return input.kind == other.output.kind; };
            if (other.keep == 0 && std::ranges::any_of(recipe.inputs, is_made))
                context_.give(order::Keep{game_.rules.recipes.ref(other), 4});
        }
    }

    /// Coats before the winter, and armour and plenty of cartridges once they can be made.
    void set_bills() {
        for (const RecipeDef& recipe : game_.rules.recipes.rows) {
            const ItemDef& made = game_.rules[recipe.output.kind];
            const Ref<RecipeDef> ref = game_.rules.recipes.ref(recipe);
            const bool is_coat = made.warmth > Fixed{};
            const bool is_wanted =
                is_coat ? season_ahead_freezes() && context_.denial != Denial::warmth : made.layer == Layer::vest;
            if (made.cooks_off && recipe.keep_per_hundred > 0 &&
                colony::bill_for(game_, context_.side, ref).keep < people_ * 2)
                context_.give(order::Keep{ref, static_cast<std::uint16_t>(people_ * 3)});
            if (is_wanted && colony::bill_for(game_, context_.side, ref).keep == 0 &&
                context_.give(order::Keep{ref, 1}))
                keep_makings_of(recipe);
        }
    }

    [[nodiscard]] bool has_store_at(Place place) const {
        for (const Store& store : game_.world.stores) {
            if (store.side == context_.side && store.contains(place)) return true;
        }
        return false;
    }

    void lay_out_stores() {
        if (!has_store_at(on_top(home_ + kStoreRow.low)))
            context_.give(order::Stockpile{home_ + kStoreRow.low, home_ + kStoreRow.high});
        const Place end = beneath(home_ + kCellarEnd);
        if (!may_dig() || day_ < 5 || !game_.on_map(end)) return;
        if (!game_.is_underground(end)) {
            context_.give(order::Tunnel{home_ + kCellarShaft, end, {}, order::Entrance::shaft});
        } else if (!has_store_at(end) &&
                   context_.give(order::Stockpile{home_ + kCellarShaft + TilePos{1, 0}, end, 3, Storey::under})) {
            order::FilterStore imperishables{end, {}, false};
            for (const ItemDef& item : game_.rules.items.rows) {
                if (item.keeps == 0_ticks) imperishables.items.push_back(game_.rules.items.ref(item));
            }
            // It could not be checked before the stockpile exists.
            context_.orders.emplace_back(std::move(imperishables));
        }
    }

    void claim_workings() {
        const Ref<StructureDef> flag = used_for(Use::outpost);
        if (!flag || owned_[flag.value] > std::ssize(game_.world.settlement.outposts) || owned_[flag.value] >= 3)
            return;
        for (const Structure& piece : game_.world.structures) {
            if (game_.rules[piece.kind].use != Use::working || piece.owner != kNobody) continue;
            const TilePos outward = front_toward(home_, piece.place);
            return build_near(flag, piece.place.tile() + outward + outward + outward, 2);
        }
    }

    BotContext& context_;
    const Game& game_ = context_.game;
    TilePos home_ = context_.colony.home;
    std::int64_t people_ = game_.caches.headcount[context_.side.value];
    std::int32_t day_ = day_number(game_.world, game_.rules);
    std::vector<std::int64_t> stock_ = colony::count_stock(game_, context_.side);
    /// For each kind of structure, how many are built or planned.
    std::vector<std::int64_t> owned_;
    std::int64_t felling_ = 0;
    /// The tiles that this round's orders build on.
    std::vector<TilePos> taken_;
};

}  // namespace

void keep_homestead(BotContext& context) {
    if (!context.soldiers.empty()) Homestead(context).keep();
}

}  // namespace gabion::bot
