// One vehicle, in the selection panel: its state, its cargo, and the panels to fit.
#include "render/ui/hud.hpp"
#include "render/ui/wording.hpp"
#include "sim/space/hulls.hpp"
#include "sim/vehicles/carting.hpp"

namespace gabion::render {
namespace {

void show_flank(Desk& desk, const Vehicle& vehicle, Flank flank) {
    const Rules& rules = desk.game.rules;
    const Part& panel = vehicle[static_cast<Mount>(flank)];
    const Ref<PartDef> wanted = vehicle.wanted[static_cast<std::size_t>(flank)];
    ImGui::AlignTextToFramePadding();
    say(cat(capitalised(name_of(flank)),
            panel.works()
                ? cat(' ', real(share(panel.health, rules[panel.kind].health)) < 1 ? cat(panel.health.value) : "")
                : ""),
        kText, Face::small);
    for (std::int32_t column = 0; const PartDef& def : rules.parts.rows) {
        if (!def.fits) continue;
        const Ref<PartDef> kind = rules.parts.ref(def);
        if (column == 0 || column % 3 > 0)
            ImGui::SameLine(scaled(76 + 55 * real(column % 3)));
        else
            ImGui::SetCursorPosX(scaled(76));
        ++column;
        const bool awaited = wanted == kind && (!panel.works() || panel.kind != kind);
        if (tile_button(
                desk.atlas,
                {"", fitted(split(def.name, ' ').front(), scaled(50), Face::small), awaited ? "!" : "", wanted == kind},
                {52, 20}))
            desk.controls.give(desk.frame, order::Fit{vehicle.id, flank, kind, wanted != kind});
        tip(def.name, cat(def.description, '\n', def.mass.value, " kg. Costs ", amounts_text(rules, def.cost),
                          ". Fitted while it stands still; ! marks what is still to fit."));
    }
}

}  // namespace

void show_vehicle(Desk& desk, const Vehicle& vehicle) {
    const Rules& rules = desk.game.rules;
    const VehicleDef& def = rules[vehicle.kind];
    const Kilograms mass = space::mass_of(rules, vehicle);
    say(def.name, kText, Face::heading);
    gauge(real(share(vehicle.health, def.health)), kHealthy,
          cat("Hull ", vehicle.health.value, " of ", def.health.value));
    if (!vehicle.can_roll())
        say(cat("A ", lowered(rules[def.gear].name), " is broken, so it cannot move."), kDanger, Face::small);
    say(cat("Crew ", vehicle.crew.size(), " of ", def.seats, ". ", mass.value, " kg, ",
            metres_text({space::top_speed(rules, def, mass).value}), " m/s on the level."),
        kFaintText, Face::small);
    if (vehicle.side != desk.frame.side) return;
    if (vehicle.crew.empty()) say("Select colonists and right click it to send them aboard.", kAccent, Face::small);
    if (const std::int32_t room = vehicles::capacity_of(rules, vehicle); room > 0) {
        const std::string cargo = amounts_text(rules, vehicles::cargo_of(vehicle));
        say(cargo.empty() ? cat("Room for ", room, " loads. Right click goods to cart them.") : "Carrying " + cargo,
            kText, Face::small);
    }
    say("Panels", kAccent, Face::small);
    for (std::size_t flank = 0; flank < kFlankCount; ++flank) show_flank(desk, vehicle, static_cast<Flank>(flank));
}

}  // namespace gabion::render
