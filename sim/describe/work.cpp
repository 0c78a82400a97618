#include "sim/describe/work.hpp"

#include <fmt/ranges.h>

#include "sim/colony/sites.hpp"
#include "sim/game/research.hpp"

namespace gabion::describe {

std::string work_in_hand(const Game& game, const Unit& unit, const Plan& plan) {
    if (unit.moving())
        return unit.carrying.kind ? "carrying " + lowered(game.rules[unit.carrying.kind].name) : "going to work";
    const Structure* piece =
        is_chore(plan.work) ? game.world.structures.find(plan.piece) : colony::removable(game, plan);
    const std::string thing = piece != nullptr ? "the " + lowered(game.rules[piece->kind].name) : "vines";
    switch (plan.work) {
        case WorkKind::dig: return plan.category == WorkCategory::mine ? "mining" : "digging";
        case WorkKind::tunnel: return "tunnelling";
        case WorkKind::fill: return "filling in";
        case WorkKind::build: return "building: " + lowered(game.rules[plan.structure].name);
        case WorkKind::cut: return "cutting " + thing;
        case WorkKind::take_down: return "taking down " + thing;
        case WorkKind::repair: return "repairing " + thing;
        case WorkKind::farm: return piece != nullptr && !piece->is_sown() ? "sowing" : "reaping";
        case WorkKind::craft: return "making " + lowered(game.rules[plan.recipe].name);
        case WorkKind::road: return "laying a road";
        case WorkKind::service: return "seeing to a vehicle";
        case WorkKind::unload: return "unloading a vehicle";
        case WorkKind::douse: return "putting out a fire";
        case WorkKind::study: return "studying";
        case WorkKind::drill: return "drilling";
        case WorkKind::stoke: return "stoking " + thing;
        case WorkKind::bury: break;
    }
    return "seeing to the dead";
}

std::string_view tile_refusal(TileRefusal cause) {
    switch (cause) {
        case TileRefusal::already_planned: return "That is already planned.";
        case TileRefusal::holds_up_beacon: return "That would bring down the beacon.";
        case TileRefusal::deep_enough: return "It is already that deep.";
        case TileRefusal::road_is_sound: return "The road is sound here.";
        case TileRefusal::no_hole: return "There is no hole to fill.";
        case TileRefusal::inside_walls: return "That is inside the walls.";
        case TileRefusal::one_vehicle: return "One vehicle is built at a time.";
        case TileRefusal::no_room_for_vehicle: return "It needs level ground, with room all round.";
        case TileRefusal::slot_taken: return "Something is already there.";
        case TileRefusal::slot_planned: return "Something is already planned there.";
        case TileRefusal::in_the_way: return "Something is in the way.";
        case TileRefusal::barren: return "Nothing will grow in that ground.";
        case TileRefusal::needs_trench: return "That goes in a trench.";
        case TileRefusal::nothing_to_cut: return "There is nothing to cut.";
        case TileRefusal::nothing_to_take_down: return "There is nothing of yours to take down.";
        case TileRefusal::no_place_under: return "There is no gallery there, and no deck to be beneath.";
        case TileRefusal::not_under: return "That needs the open sky.";
        case TileRefusal::only_under: return "That goes in a gallery.";
        case TileRefusal::nothing_to_cancel: return "There is no plan to cancel.";
    }
    return {};
}

std::string stall(const Game& game, const Plan& plan) {
    return stall(game.rules, plan.stall, colony::missing_goods(game, plan));
}

std::string stall(const Rules& rules, Stall cause, std::span<const Goods> missing) {
    switch (cause) {
        case Stall::none: break;
        case Stall::unreachable: return "nobody can get to it";
        case Stall::lacks_goods: {
            std::string lacks;
            for (const Goods& goods : missing)
                lacks += fmt::format("{}{} {}", lacks.empty() ? "it lacks " : " and ", goods.count,
                                     lowered(rules[goods.kind].name));
            return lacks;
        }
        case Stall::unsupported: return "it has nothing to rest on yet";
        case Stall::awaits_digging: return "the digging comes first";
        case Stall::occupied: return "somebody is standing there";
        case Stall::would_trap: return "it would cut off a colonist or other work";
        case Stall::would_flood: return "its worker would be in a flood";
        case Stall::awaits_props: return "the props come first";
        case Stall::no_progress: return "its worker could get nowhere with it";
    }
    return {};
}

std::string bill_stall(const Game& game, Side side, const RecipeDef& recipe, const colony::Demand& demand) {
    if (demand.shortfall(recipe) == 0) return {};
    bool has_station = false;
    for (const Structure& piece : game.world.structures)
        has_station = has_station || (piece.owner.user() == side && piece.kind == recipe.station);
    if (!has_station) return "needs a " + lowered(game.rules[recipe.station].name);
    const Ref<ItemDef> lacking = demand.lacking_input(recipe);
    return lacking ? "lacks " + lowered(game.rules[lacking].name) : "";
}

std::string sources_of(const Game& game, Ref<ItemDef> item) {
    const Rules& rules = game.rules;
    constexpr std::size_t kMostNamed = 2;
    const auto gives = [&](const std::vector<Goods>& list) {
        return std::any_of(list.begin(), list.end(), [&](const Goods& goods) { return goods.kind == item; });
    };
    std::vector<std::string> ways;
    const auto add = [&](bool is_source, std::string_view format, const Definition& thing) {
        if (is_source && ways.size() < kMostNamed)
            ways.push_back(fmt::format(fmt::runtime(format), fmt::arg("thing", lowered(thing.name))));
    };
    for (const RecipeDef& recipe : rules.recipes.rows)
        add(recipe.output.kind == item && is_available(game, recipe.availability), "make it in a {thing}",
            rules[recipe.station]);
    for (const StructureDef& def : rules.structures.rows) add(def.plant && gives(def.salvage), "cut a {thing}", def);
    for (const StructureDef& def : rules.structures.rows)
        add(def.buildable && is_available(game, def.availability) && gives(def.crop), "build a {thing}", def);
    for (const MaterialDef& def : rules.materials.rows) {
        const bool is_found = std::any_of(rules.maps.rows.begin(), rules.maps.rows.end(), [&](const MapDef& map) {
            const Ref<MaterialDef> ref = rules.materials.ref(def);
            return map.topsoil == ref || map.bedrock == ref || map.ore == ref;
        });
        add(is_found && gives(def.yield), "dig {thing}", def);
    }
    for (const StructureDef& def : rules.structures.rows)
        add(!def.plant && !def.buildable && gives(def.salvage), "take down a {thing}", def);
    return ways.empty() ? "" : fmt::format("For more, {ways}.", fmt::arg("ways", fmt::join(ways, " or ")));
}

}  // namespace gabion::describe
