// Digging a tile of gallery, a voxel at a time from its floor up; and laying out the tiles of a tunnel order.
#pragma once

#include "sim/game/game.hpp"
#include "sim/terrain/ceilings.hpp"

namespace gabion::colony {

struct TunnelLayout {
    /// Each with the level of its floor. The cuts are open to the sky: the head of the stairs, or the shaft.
    terrain::Excavation galleries;
    terrain::Excavation cuts;
};

/// What the order would dig, leaving out what is dug already. It does not ask whether that is safe.
[[nodiscard]] TunnelLayout lay_out_tunnel(const Game& game, Side side, const order::Tunnel& tunnel);
/// Refuses a tunnel that is too shallow, would flood or has no way in.
[[nodiscard]] Verdict check_tunnel(const Game& game, Side side, const order::Tunnel& tunnel);
void plan_tunnel(Game& game, Side side, const order::Tunnel& tunnel);

/// Plans on after the ore from each tile that was finished in this tick.
void follow_veins(Game& game);

/// The tiles whose ceilings would fall once the layout, and the side's other tunnels near it, are dug.
[[nodiscard]] std::vector<TilePos> forecast_falls(const Game& game, Side side, const TunnelLayout& layout);

}  // namespace gabion::colony
