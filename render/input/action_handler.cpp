#include "render/input/action_handler.hpp"

#include "sim/colony/hauling.hpp"
#include "sim/combat/firing.hpp"

namespace gabion::render {
namespace {

/// The value that follows in the enum's list of names, and the first after the last.
template <class Enum>
Enum next_in_cycle(Enum value) {
    return static_cast<Enum>((static_cast<std::size_t>(value) + 1) % kNamesOf<Enum>.size());
}

}  // namespace

void ActionHandler::perform(const Frame& frame, Action action) {
    const Squad own = selection_.squad(frame);
    Tool& tool = controls_.tool();
    const bool is_covered = panels_.modal != Modal::none || panels_.menu_open;
    if (is_covered && action != Action::back && action != Action::manual && action != Action::quick_save) return;
    // In the lobby a stray letter was most likely meant for the chat.
    if (!frame.match.started && action != Action::chat && action != Action::back && action != Action::pause) return;
    switch (action) {
        case Action::pause: toggle_pause(frame); break;
        case Action::speed_1: requests_.set_speed(frame, 1); break;
        case Action::speed_2: requests_.set_speed(frame, 2); break;
        case Action::speed_3: requests_.set_speed(frame, 4); break;

        case Action::draft: toggle_draft(frame); break;
        case Action::stance: cycle_stance(frame); break;
        case Action::retreat: requests_.issue(frame, order::Retreat{own}); break;
        case Action::hold_fire:
            requests_.issue(frame,
                            order::HoldFire{own, !own.empty() && !frame.game.world.units[own.front()].holds_fire});
            break;
        case Action::post: requests_.issue(frame, order::Post{own}); break;
        case Action::alight: requests_.issue(frame, order::Alight{own, controls_.input().modifiers().shift}); break;
        case Action::alarm: requests_.issue(frame, order::Alarm{!frame.game.world.colony(frame.side).alarm}); break;

        case Action::attack_move: toggle_tool(Tool::Kind::attack_move); break;
        case Action::assault: toggle_tool(Tool::Kind::assault); break;
        case Action::fall_back_line: toggle_tool(Tool::Kind::fall_back_line); break;
        case Action::throw_weapon: cycle_thrown_weapon(frame); break;
        case Action::face: toggle_tool(Tool::Kind::face); break;
        case Action::stockpile: toggle_tool(Tool::Kind::stockpile); break;
        case Action::build: toggle_build_tool(frame.game.rules); break;
        case Action::dig: toggle_tool(Tool::Kind::dig); break;
        case Action::tunnel: toggle_tool(Tool::Kind::tunnel); break;
        case Action::under:
            show_storey(frame, panels_.cutaway.storey == Storey::top ? Storey::under : Storey::top);
            break;
        case Action::road: toggle_tool(Tool::Kind::road); break;
        case Action::fill: toggle_tool(Tool::Kind::fill); break;
        case Action::cut: toggle_tool(Tool::Kind::cut); break;
        case Action::take_down: toggle_tool(Tool::Kind::take_down); break;
        case Action::cancel: toggle_tool(Tool::Kind::cancel); break;
        case Action::turn_left:
        case Action::turn_right:
            if (tool.can_turn())
                tool.facing = static_cast<std::uint8_t>((tool.facing + (action == Action::turn_left ? 7 : 1)) % 8);
            break;

        case Action::plan_view: camera_.toggle_plan_view(); break;
        case Action::reset_view:
            camera_.reset_orbit();
            panels_.cutaway = {};
            break;
        case Action::cut_away_down: move_cut_away(frame, -2); break;
        case Action::cut_away_up: move_cut_away(frame, 2); break;
        case Action::latest_fight: go_to_fight(frame); break;

        case Action::previous:
        case Action::next:
        case Action::next_idle: step_selection(frame, action); break;
        case Action::follow: controls_.toggle_following(); break;
        case Action::group_4: use_group(frame, 4); break;
        case Action::group_5: use_group(frame, 5); break;
        case Action::group_6: use_group(frame, 6); break;
        case Action::group_7: use_group(frame, 7); break;
        case Action::group_8: use_group(frame, 8); break;
        case Action::group_9: use_group(frame, 9); break;

        case Action::colony_book:
            panels_.book_page = panels_.book_page ? std::nullopt : std::optional(BookPage::work);
            break;
        case Action::log: panels_.log_open = !panels_.log_open; break;
        case Action::chat: panels_.is_chatting = frame.net.has_value(); break;
        case Action::signal:
            if (frame.net) toggle_tool(Tool::Kind::signal);
            break;
        case Action::players: panels_.players_open = !panels_.players_open && frame.net; break;
        case Action::overlay: panels_.overlay = next_in_cycle(panels_.overlay); break;
        case Action::dead_ground: toggle_overlay(MapOverlay::dead_ground); break;
        case Action::section: toggle_overlay(MapOverlay::section); break;
        case Action::manual: panels_.modal = panels_.modal == Modal::manual ? Modal::none : Modal::manual; break;
        case Action::back: go_back(frame); break;

        case Action::quick_save: requests_.queued().save_as = kQuickSave; break;
        case Action::quick_load: requests_.queued().quick_load = true; break;
        case Action::reload_tables: requests_.queued().reload_tables = true; break;

        // These act for as long as they are held, through `InputState`.
        case Action::pan_east:
        case Action::pan_south:
        case Action::pan_west:
        case Action::pan_north:
        case Action::orbit_left:
        case Action::orbit_right:
        case Action::tilt_down:
        case Action::tilt_up:
        case Action::field_of_fire: break;
    }
}

void ActionHandler::toggle_tool(Tool::Kind kind) {
    controls_.set_tool(controls_.tool().kind == kind ? Tool::Kind::select : kind);
}

void ActionHandler::toggle_overlay(MapOverlay overlay) {
    panels_.overlay = panels_.overlay == overlay ? MapOverlay::none : overlay;
}

void ActionHandler::move_cut_away(const Frame& frame, Level change) {
    // The first step down takes off the roofs of the place looked at.
    const Level over_heads =
        frame.game.world.land.grade[frame.game.world.bounds().clamp(tile_at(camera_.centre()))] + 6;
    Cutaway& cutaway = panels_.cutaway;
    const Tuning& tuning = frame.game.tuning();
    const Level wanted = cutaway.level == kDepth && change < 0 ? over_heads : cutaway.level + change;
    const Level lowest =
        std::max(2, over_heads - 8 - nearest_level(std::max(tuning.deepest_dig, tuning.deepest_tunnel)));
    cutaway.level = wanted > over_heads + 4 ? kDepth : std::clamp(wanted, std::min(lowest, kDepth), kDepth);
    if (cutaway.level == kDepth) cutaway = {};
}

void ActionHandler::show_storey(const Frame& frame, Storey storey) {
    constexpr std::int32_t kNear = 20;
    if (storey == panels_.cutaway.storey) return;
    panels_.cutaway = {};
    if (storey == Storey::top) return;
    // The cut is level with the nearest gallery or underpass, or else with where a tunnel would run.
    const Game& game = frame.game;
    const TilePos centre = game.world.bounds().clamp(tile_at(camera_.centre()));
    Level floor = game.world.land.grade[centre] - nearest_level(game.tuning().tunnel_depth);
    std::int32_t least = kNear + 1;
    game.caches.tiles.hollows.for_each_in(game.near(centre, kNear), [&](TilePos tile, const Hollow& /*hollow*/) {
        const bool is_known = !frame.viewer() || sight::is_known(game, frame.side, beneath(tile));
        if (!is_known || steps_between(centre, tile) >= least) return;
        least = steps_between(centre, tile);
        floor = game.level(beneath(tile));
    });
    panels_.cutaway = {std::clamp(floor + kOpenedWalls, 1, kDepth - 1), Storey::under};
}

void ActionHandler::go_to_fight(const Frame& frame) {
    if (const auto place = fights_.latest(frame))
        camera_.look_at(*place);
    else
        requests_.refuse("There has been no fighting.");
}

void ActionHandler::toggle_build_tool(const Rules& rules) {
    Tool& tool = controls_.tool();
    for (const StructureDef& def : rules.structures.rows) {
        if (!tool.structure && def.buildable) tool.structure = rules.structures.ref(def);
    }
    if (tool.structure) toggle_tool(Tool::Kind::build);
}

void ActionHandler::toggle_pause(const Frame& frame) {
    if (frame.match.started)
        requests_.request(frame, match_request::Pause{!frame.match.paused});
    else if (frame.seat == frame.match.host)
        requests_.request(frame, match_request::Start{});
    else
        requests_.request(frame, match_request::Ready{});
}

void ActionHandler::toggle_draft(const Frame& frame) {
    const Squad own = selection_.squad(frame);
    const bool any_undrafted =
        std::any_of(own.begin(), own.end(), [&](Id<Unit> id) { return !frame.game.world.units[id].drafted; });
    requests_.issue(frame, order::Draft{own, any_undrafted});
}

void ActionHandler::go_back(const Frame& frame) {
    const auto place = selection_.chosen_place();
    const bool has_panel = selection_.chosen_vehicle(frame) != nullptr || selection_.chosen_device(frame) != nullptr ||
                           (place && colony::store_at(frame.game, frame.side, *place) != nullptr);
    if (panels_.modal != Modal::none) {
        panels_.modal = Modal::none;
    } else if (panels_.menu_open) {
        panels_.menu_open = false;
    } else if (panels_.players_open) {
        panels_.players_open = false;
    } else if (panels_.book_page) {
        panels_.book_page.reset();
    } else if (controls_.tool().kind != Tool::Kind::select) {
        controls_.set_tool(Tool::Kind::select);
    } else if (panels_.overlay != MapOverlay::none) {
        panels_.overlay = MapOverlay::none;
    } else if (selection_.units().empty() && has_panel) {
        selection_.choose();
    } else if (panels_.cutaway != Cutaway{}) {
        panels_.cutaway = {};
    } else if (!selection_.units().empty()) {
        selection_.set_units({});
        selection_.choose();
    } else {
        panels_.menu_open = true;
    }
}

void ActionHandler::cycle_stance(const Frame& frame) {
    const Squad own = selection_.squad(frame);
    const StanceOrder now = own.empty() ? StanceOrder::automatic : frame.game.world.units[own.front()].stance_order;
    requests_.issue(frame, order::TakeStance{own, next_in_cycle(now)});
}

void ActionHandler::cycle_thrown_weapon(const Frame& frame) {
    const Game& game = frame.game;
    const Squad own = selection_.squad(frame);
    const Tool& tool = controls_.tool();
    const bool throwing = tool.kind == Tool::Kind::throw_weapon;
    for (const WeaponDef& def : game.rules.weapons.rows) {
        const Ref<WeaponDef> weapon = game.rules.weapons.ref(def);
        const auto has_one = [&](Id<Unit> id) {
            return combat::usable_arm(game, game.world.units[id], weapon) != nullptr;
        };
        if (def.delivery != Delivery::thrown || (throwing && weapon <= tool.weapon) ||
            std::none_of(own.begin(), own.end(), has_one))
            continue;
        return controls_.set_tool(Tool::Kind::throw_weapon, weapon);
    }
    if (throwing)
        controls_.set_tool(Tool::Kind::select);
    else
        requests_.refuse("Nobody selected has anything to throw.");
}

void ActionHandler::step_selection(const Frame& frame, Action action) {
    std::vector<const Unit*> colonists;
    for (const Unit& unit : frame.game.world.units) {
        const bool idle = unit.able() && !unit.drafted && !unit.job && !unit.aim;
        if (unit.side == frame.side && (idle || action != Action::next_idle)) colonists.push_back(&unit);
    }
    if (colonists.empty()) return requests_.refuse("Nobody is idle.");
    if (action == Action::previous) std::reverse(colonists.begin(), colonists.end());
    const auto current = std::find_if(colonists.begin(), colonists.end(), [&](const Unit* unit) {
        return !selection_.units().empty() && unit->id == selection_.units().front();
    });
    const Unit& chosen =
        current == colonists.end() || current + 1 == colonists.end() ? *colonists.front() : **(current + 1);
    selection_.select(chosen, false);
    if (!chosen.place().is_under()) show_storey(frame, Storey::top);
    camera_.look_at(point_of(chosen.at));
}

void ActionHandler::use_group(const Frame& frame, std::size_t number) {
    if (controls_.input().modifiers().control) return selection_.store_group(frame, number);
    const Squad& group = selection_.recall_group(frame, number);
    if (group.empty()) return requests_.refuse(fmt::format("Group {} is empty. Ctrl+{} sets it.", number, number));
    // A second press moves the camera to the group.
    if (selection_.units() == group) camera_.look_at(point_of(frame.game.world.units[group.front()].at));
    selection_.set_units(group);
}

}  // namespace gabion::render
