// What each key and button does.
#include "render/input/controls.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/combat/firing.hpp"

namespace gabion::render {

void Controls::act(const Frame& frame, Action action) {
    const auto toggle = [&](Tool::Kind kind) { take_up(tool_.kind == kind ? Tool::Kind::select : kind); };
    const Squad own = squad(frame);
    // In the lobby a stray letter was most likely meant for the chat.
    if (!frame.match.started && action != Action::chat && action != Action::back && action != Action::pause) return;
    switch (action) {
        case Action::pause:
            ask(frame, frame.match.started              ? Wish(wish::Pause{!frame.match.paused})
                       : frame.seat == frame.match.host ? Wish(wish::Start{})
                                                        : wish::Ready{});
            break;
        case Action::speed_1: set_speed(frame, 1); break;
        case Action::speed_2: set_speed(frame, 2); break;
        case Action::speed_3: set_speed(frame, 4); break;
        case Action::draft:
            give(frame, order::Draft{own, std::any_of(own.begin(), own.end(), [&](Id<Unit> id) {
                                         return !frame.game.world.units[id].drafted;
                                     })});
            break;
        case Action::stance: next_stance(frame); break;
        case Action::attack_move: toggle(Tool::Kind::attack_move); break;
        case Action::throw_weapon: next_thrown(frame); break;
        case Action::retreat: give(frame, order::Retreat{own}); break;
        case Action::hold_fire:
            give(frame, order::HoldFire{own, !own.empty() && !frame.game.world.units[own.front()].holds_fire});
            break;
        case Action::post: give(frame, order::Post{own}); break;
        case Action::face: toggle(Tool::Kind::face); break;
        case Action::alarm: give(frame, order::Alarm{!frame.game.world.colony(frame.side).alarm}); break;
        case Action::colony_book: page = page ? std::nullopt : std::optional(Page::work); break;
        case Action::log: log_open = !log_open; break;
        case Action::stockpile: toggle(Tool::Kind::stockpile); break;
        case Action::build:
            for (const StructureDef& def : frame.game.rules.structures.rows) {
                if (!tool_.structure && def.buildable) tool_.structure = frame.game.rules.structures.ref(def);
            }
            if (tool_.structure) toggle(Tool::Kind::build);
            break;
        case Action::dig: toggle(Tool::Kind::dig); break;
        case Action::road: toggle(Tool::Kind::road); break;
        case Action::alight: give(frame, order::Alight{own, hands_.modifiers().shift}); break;
        case Action::fill: toggle(Tool::Kind::fill); break;
        case Action::cut: toggle(Tool::Kind::cut); break;
        case Action::take_down: toggle(Tool::Kind::take_down); break;
        case Action::cancel: toggle(Tool::Kind::cancel); break;
        case Action::turn_left: tool_.facing = static_cast<std::uint8_t>((tool_.facing + 7) % 8); break;
        case Action::turn_right: tool_.facing = static_cast<std::uint8_t>((tool_.facing + 1) % 8); break;
        case Action::previous:
        case Action::next:
        case Action::next_idle: step_selection(frame, action); break;
        case Action::quick_save: requests.save_as = kQuickSave; break;
        case Action::chat: is_chatting = frame.company.has_value(); break;
        case Action::company: company_open = !company_open && frame.company; break;
        case Action::follow:
            follows = !follows && !selection_.empty();
            if (selection_.empty()) refuse("Select somebody to follow.");
            break;
        case Action::quick_load: requests.quick_load = true; break;
        case Action::overlay:
            overlay = static_cast<Overlay>((static_cast<std::size_t>(overlay) + 1) % kNamesOf<Overlay>.size());
            break;
        case Action::manual: leaf = leaf == Leaf::manual ? Leaf::none : Leaf::manual; break;
        case Action::reload_tables: requests.reload_tables = true; break;
        case Action::back: go_back(frame); break;
        default:
            if (action >= Action::group_4)
                use_group(frame, 4 + static_cast<std::size_t>(action) - static_cast<std::size_t>(Action::group_4));
    }
}

void Controls::set_speed(const Frame& frame, std::uint8_t speed) {
    if (!ask(frame, wish::SetSpeed{speed})) return;
    if (frame.match.paused) ask(frame, wish::Pause{false});
    const Player* slower = frame.match.first([&](const Player& each) {
        return each.is_playing() && each.seat != frame.seat && each.speed > 0 && each.speed < speed;
    });
    if (slower != nullptr) refuse(slower->name + " has chosen a slower speed, and the slowest wins.");
}

void Controls::go_back(const Frame& frame) {
    const bool has_panel = chosen_vehicle(frame) != nullptr ||
                           (chosen_tile_ && colony::store_at(frame.game, frame.side, *chosen_tile_) != nullptr);
    if (leaf != Leaf::none) {
        leaf = Leaf::none;
    } else if (menu_open) {
        menu_open = false;
    } else if (company_open) {
        company_open = false;
    } else if (page) {
        page.reset();
    } else if (tool_.kind != Tool::Kind::select) {
        take_up(Tool::Kind::select);
    } else if (overlay != Overlay::none) {
        overlay = Overlay::none;
    } else if (!selection_.empty() || has_panel) {
        selection_.clear();
        chosen_tile_.reset();
    } else {
        menu_open = true;
    }
}

void Controls::next_stance(const Frame& frame) {
    const Squad own = squad(frame);
    const StanceOrder now = own.empty() ? StanceOrder::automatic : frame.game.world.units[own.front()].stance_order;
    give(frame, order::TakeStance{
                    own, static_cast<StanceOrder>((static_cast<std::size_t>(now) + 1) % kNamesOf<StanceOrder>.size())});
}

void Controls::next_thrown(const Frame& frame) {
    const Context& game = frame.game;
    const Squad own = squad(frame);
    const bool throwing = tool_.kind == Tool::Kind::throw_weapon;
    for (const WeaponDef& def : game.rules.weapons.rows) {
        const Ref<WeaponDef> weapon = game.rules.weapons.ref(def);
        const auto has_one = [&](Id<Unit> id) {
            return combat::usable_arm(game, game.world.units[id], weapon) != nullptr;
        };
        if (def.delivery != Delivery::thrown || (throwing && weapon <= tool_.weapon) ||
            std::none_of(own.begin(), own.end(), has_one))
            continue;
        return take_up(Tool::Kind::throw_weapon, weapon);
    }
    if (throwing)
        take_up(Tool::Kind::select);
    else
        refuse("Nobody selected has anything to throw.");
}

void Controls::step_selection(const Frame& frame, Action action) {
    std::vector<const Unit*> colonists;
    for (const Unit& unit : frame.game.world.units) {
        const bool idle = unit.able() && !unit.drafted && !unit.job && !unit.aim;
        if (unit.side == frame.side && (idle || action != Action::next_idle)) colonists.push_back(&unit);
    }
    if (colonists.empty()) return refuse("Nobody is idle.");
    if (action == Action::previous) std::reverse(colonists.begin(), colonists.end());
    const auto current = std::find_if(colonists.begin(), colonists.end(), [&](const Unit* unit) {
        return !selection_.empty() && unit->id == selection_.front();
    });
    const Unit& chosen =
        current == colonists.end() || current + 1 == colonists.end() ? *colonists.front() : **(current + 1);
    select(chosen, false);
    camera_.look_at(point_of(chosen.at));
}

void Controls::use_group(const Frame& frame, std::size_t number) {
    Squad& group = groups_[number];
    if (hands_.modifiers().control) {
        group = squad(frame);
        return;
    }
    std::erase_if(group, [&](Id<Unit> id) { return !frame.game.world.units.holds(id); });
    if (group.empty()) return refuse(cat("Group ", number, " is empty. Ctrl+", number, " sets it."));
    // A second call goes to them.
    if (selection_ == group) camera_.look_at(point_of(frame.game.world.units[group.front()].at));
    selection_ = group;
}

}  // namespace gabion::render
