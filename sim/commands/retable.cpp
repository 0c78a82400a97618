#include "sim/commands/retable.hpp"

namespace gabion::commands {
namespace {

class Remapper {
public:
    Remapper(const Rules& from, const Rules& to) : from_(from), to_(to) {}

    [[nodiscard]] Status verdict() const { return fault_.empty() ? Status() : fail(fault_); }

    template <class Def>
    void walk(Ref<Def>& ref) {
        if (!from_.table<Def>().holds(ref)) return;
        const auto [known, is_new] = found_.try_emplace({Def::kTable, ref.value});
        if (is_new) known->second = to_.table<Def>().find(from_[ref].id).value;
        if (known->second == Ref<Def>::kNone)
            fault_ = cat("The new tables have no ", in_quotes(from_[ref].id), " in ", Def::kTable,
                         ", and this game uses it.");
        ref.value = known->second;
    }

    void walk(Command& command) {  // NOLINT(readability-convert-member-functions-to-static): the lambda needs `this`
        std::visit([this](auto& kind) { this->walk(kind); }, command);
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
            if (!fault_.empty()) return;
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
                fault_ =
                    cat("The new tables move ", in_quotes(to_[twin].id), " to another slot, and some are standing.");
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
    std::string fault_;
};

Result<std::pair<Rules, World>> retabled(const Context& game, const order::Retable& retable) {
    auto rules = load_rules(retable.tables);
    if (!rules) return fail("The new tables are unusable: ", rules.error().front().text());
    if (rules->fingerprint != retable.fingerprint) return fail("The new tables do not match their fingerprint.");
    if (rules->fingerprint == game.rules.fingerprint)
        return fail("No table has changed. Is the file saved, and its mod on?");
    World world = game.world;
    Remapper remapper(game.rules, *rules);
    remapper.walk(world);
    GABION_TRY(remapper.verdict());
    for (Unit& unit : world.units) unit.health = std::min(unit.health, (*rules)[unit.kind].health);
    for (Structure& piece : world.structures) piece.health = std::min(piece.health, (*rules)[piece.kind].health);
    return std::pair(std::move(*rules), std::move(world));
}

}  // namespace

Status check_kind(const Context& game, Side /*side*/, const order::Retable& retable) {
    GABION_TRY(retabled(game, retable));
    return {};
}

void apply_kind(Context& game, Side /*side*/, const order::Retable& retable) {
    std::tie(game.rules, game.world) = retabled(game, retable).value();
    game.caches = Caches(game.world, game.rules);
    game.events.clear();
    game.announce(kFirstSide, game.world.colony(kFirstSide).home, "The tables have been reloaded.");
}

}  // namespace gabion::commands
