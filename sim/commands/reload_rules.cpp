#include "sim/commands/reload_rules.hpp"

namespace gabion::commands {
namespace {

class Remapper {
public:
    Remapper(const Rules& from, const Rules& to) : from_(from), to_(to) {}

    [[nodiscard]] Verdict verdict() const { return verdict_; }

    template <class Def>
    void walk(Ref<Def>& ref) {
        if (!from_.table<Def>().holds(ref)) return;
        const auto [known, is_new] = found_.try_emplace({Def::kTable, ref.value});
        if (is_new) known->second = to_.table<Def>().find(from_[ref].id).value;
        if (known->second == Ref<Def>::kNone)
            verdict_ =
                refuse({.cause = RefusalCause::row_removed, .table = Def::kTable, .detail = in_quotes(from_[ref].id)});
        ref.value = known->second;
    }

    template <class... Kinds>
    void walk(std::variant<Kinds...>& choice) {
        std::visit([this](auto& kind) { this->walk(kind); }, choice);
    }

    void walk(Land& land) {
        for (const TilePos tile : land.bounds()) {
            VoxelColumn column = land.voxels.column(tile);
            const VoxelColumn before = column;
            for (std::size_t level = 0; level < column.size(); ++level) {
                if (level > 0 && before[level] == before[level - 1])
                    column[level] = column[level - 1];
                else
                    walk(column[level]);
            }
            if (!verdict_) return;
            if (column != before) land.voxels.set_column(tile, column);
        }
    }

    template <class T>
    void walk(T& value) {
        if constexpr (std::is_same_v<T, Store>)
            std::erase_if(value.refuses, [&](Ref<ItemDef> item) { return !to_.items.find(from_[item].id); });
        if constexpr (std::is_same_v<T, Structure>) {
            const Ref<StructureDef> twin = value.kind ? to_.structures.find(from_[value.kind].id) : Ref<StructureDef>{};
            if (twin && to_[twin].slot != from_[value.kind].slot)
                verdict_ = refuse({.cause = RefusalCause::slot_changed, .detail = in_quotes(to_[twin].id)});
        }
        if constexpr (Listed<T>) {
            for_each_field([&](std::string_view /*name*/, auto& field) { walk(field); }, value);
        } else if constexpr (requires { requires !std::is_integral_v<typename T::value_type>; }) {
            for (auto& item : value) walk(item);
        }
    }

private:
    const Rules& from_;
    const Rules& to_;
    std::map<std::pair<std::string_view, std::uint16_t>, std::uint16_t> found_;
    Verdict verdict_;
};

OrRefusal<std::pair<Rules, World>> with_new_rules(const Game& game, const order::ReloadRules& reload) {
    auto rules = load_rules(reload.tables);
    if (!rules) return refuse({.cause = RefusalCause::tables_unusable, .detail = rules.error().front().text()});
    if (rules->fingerprint != reload.fingerprint) return refuse(RefusalCause::tables_mismatch);
    if (rules->fingerprint == game.rules.fingerprint) return refuse(RefusalCause::tables_unchanged);
    World world = game.world;
    Remapper remapper(game.rules, *rules);
    remapper.walk(world);
    GABION_TRY(remapper.verdict());
    for (Unit& unit : world.units) unit.health = std::min(unit.health, (*rules)[unit.kind].health);
    for (Structure& piece : world.structures) piece.health = std::min(piece.health, (*rules)[piece.kind].health);
    return std::pair(std::move(*rules), std::move(world));
}

}  // namespace

Verdict check_kind(const Game& game, Side /*side*/, const order::ReloadRules& reload) {
    GABION_TRY(with_new_rules(game, reload));
    return {};
}

void apply_kind(Game& game, Side /*side*/, const order::ReloadRules& reload) {
    std::tie(game.rules, game.world) = with_new_rules(game, reload).value();
    game.caches = Caches(game.world, game.rules);
    game.apply_given_names();
    game.events.clear();
    game.tell(kFirstSide, game.world.colony(kFirstSide).home, notice::RulesReloaded{});
}

}  // namespace gabion::commands
