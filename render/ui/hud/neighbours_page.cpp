// The page of the colony's book for trade, prisoners, the factions and the director's temperament.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/colony/trade.hpp"
#include "sim/describe/chronicle.hpp"
#include "sim/describe/shots.hpp"
#include "sim/game/neighbours.hpp"
#include "sim/people/character.hpp"
#include "sim/scenario/visitors.hpp"

namespace gabion::render {
namespace {

void column_at(float at, std::string_view text, Tint tint = kText) {
    ImGui::SameLine(scaled(at));
    ImGui::AlignTextToFramePadding();
    show_text(text, tint, Font::small);
}

/// Buttons for a small lot and a large one. The smallest lot that is sold is one that fetches something.
void show_deals(HudContext& hud, float at, Goods there, bool sell) {
    const auto price = [&](std::int32_t count) {
        return sell ? colony::selling_price(hud.game, {there.kind, count})
                    : colony::asking_price(hud.game, {there.kind, count});
    };
    const std::int32_t few = price(1) > 0 ? 1 : 2;
    for (const std::int32_t count : {few, std::min(10, there.count)}) {
        if (count > there.count || price(count) == 0) return;
        ImGui::SameLine(scaled(std::exchange(at, at + 112)));
        if (button(fmt::format("{} {} for {}", sell ? "Sell" : "Buy", count, price(count)), 108))
            hud.requests.issue(hud.frame, order::Trade{there.kind, static_cast<std::uint16_t>(count), sell});
        if (there.count <= few) return;
    }
}

void show_caravan(HudContext& hud) {
    const Game& game = hud.game;
    const Caravan& caravan = game.world.settlement.caravan;
    const Ref<ItemDef> money = game.tuning().money;
    if (!caravan.has_arrived || !money) {
        show_text(caravan.faction ? fmt::format("{}: a caravan is on its way.", game.rules[caravan.faction].name)
                                  : "No caravan is here.",
                  kAccent);
        return show_text(
            fmt::format("A road runs {} of the way to the edge of the map. The farther it goes, the more they bring.",
                        describe::percent(scenario::survey_road_out(game).share)),
            kFaintText, Font::small);
    }
    show_text(fmt::format("{}, for another {}. {}: ours {}, theirs {}.", game.rules[caravan.faction].name,
                          duration_text(std::max(0_ticks, caravan.until - game.world.tick)), game.rules[money].name,
                          colony::count_to_hand(game, hud.frame.side, money), colony::wares_left(caravan, money)),
              kAccent);
    for (const ItemDef& def : game.rules.items.rows) {
        const Ref<ItemDef> item = game.rules.items.ref(def);
        const auto ours = static_cast<std::int32_t>(
            std::min<std::int64_t>(kLargestPile, colony::count_to_hand(game, hud.frame.side, item)));
        const std::int32_t theirs = colony::wares_left(caravan, item);
        if (item == money || def.price == 0 || ours + theirs == 0) continue;
        icon(hud.icons.of(item), 20);
        column_at(26, def.name);
        column_at(112, fmt::format("We have {}", ours), kFaintText);
        show_deals(hud, 186, {item, ours}, true);
        show_deals(hud, 424, {item, theirs}, false);
        if (theirs > 0) column_at(650, fmt::format("of {}", theirs), kFaintText);
    }
}

void show_prisoners(HudContext& hud) {
    const Game& game = hud.game;
    for (const Captive& captive : game.world.settlement.captives) {
        const Unit* prisoner = game.world.units.find(captive.unit);
        if (prisoner == nullptr) continue;
        ImGui::AlignTextToFramePadding();
        show_text_line(
            fmt::format("{}, a prisoner{}", people::name_of(game, *prisoner), prisoner->downed ? ", wounded" : ""),
            210);
        ImGui::SameLine(scaled(220));
        progress_bar(real(captive.trust), kHealthy, "Won over", 150);
        tooltip("Won over",
                "Doctors visit him with a meal. When the bar is full he joins you. A good gaol makes it quicker, and "
                "with no gaol post he may escape.");
        ImGui::SameLine();
        if (button(fmt::format("Ransom for {}", colony::ransom_for(game, *prisoner)), 130))
            hud.requests.issue(hud.frame, order::Release{captive.unit, true});
        ImGui::SameLine();
        if (button("Set free", 90)) hud.requests.issue(hud.frame, order::Release{captive.unit, false});
        tooltip("Set free", "His people will remember it.");
    }
}

void show_factions(const HudContext& hud) {
    const Game& game = hud.game;
    for (const FactionDef& def : game.rules.factions.rows) {
        const std::int32_t goodwill = neighbour_of(game, game.rules.factions.ref(def)).goodwill;
        ImGui::AlignTextToFramePadding();
        show_text(def.name, tint_of(def.banner));
        tooltip(def.name, def.description);
        ImGui::SameLine(scaled(220));
        progress_bar(real(goodwill + kHighestGoodwill) / real(2 * kHighestGoodwill), goodwill < 0 ? kDanger : kHealthy,
                     fmt::format("{:+}", goodwill), 150);
        tooltip("Goodwill",
                fmt::format("Trade and mercy raise it. From {} they do not attack.", game.tuning().truce_goodwill));
        column_at(380, capitalised(describe::goodwill(game, goodwill)), kFaintText);
    }
}

}  // namespace

void show_temperaments(HudContext& hud) {
    const Table<TemperamentDef>& temperaments = hud.game.rules.temperaments;
    const Ref<TemperamentDef> now = hud.game.world.settlement.director.temperament;
    if (!now) return;
    ImGui::AlignTextToFramePadding();
    show_text("Fate is");
    for (const TemperamentDef& def : temperaments.rows) {
        ImGui::SameLine();
        if (button(def.name, 0, temperaments.ref(def) == now))
            hud.requests.issue(hud.frame, order::Temper{temperaments.ref(def)});
        tooltip(def.name, def.description);
    }
}

void show_neighbours(HudContext& hud) {
    show_caravan(hud);
    ImGui::Separator();
    show_prisoners(hud);
    show_factions(hud);
    ImGui::Separator();
    show_temperaments(hud);
}

}  // namespace gabion::render
