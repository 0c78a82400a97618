// All that a window shows of a session besides its world. It is a copy, which may be handed to another thread.
#pragma once

#include "app/runner/game_runner.hpp"

namespace gabion::runner {

struct SessionStatus {
    bool has_game = false;
    bool is_online = false;
    net::Session::Phase phase = net::Session::Phase::joining;
    std::string failure{};
    std::optional<Fixed> download{};
    Access access{};
    // The rest need a game.
    Match match{};
    Seat seat = kNoSeat;
    Side side = kFirstSide;
    std::uint32_t world_generation = 0;
    std::vector<Pointer> pointers{};
    std::vector<std::uint16_t> latencies{};
    std::optional<Seat> awaited{};
    net::Path path = net::Path::direct;
    bool is_saved = false;
    /// The path of this game's replay, once that is whole.
    std::string replay{};
    /// The file that holds it as far as it has got, if any does.
    std::string replay_so_far{};
    HostArt host_art{};
};

[[nodiscard]] inline SessionStatus status_of(const GameRunner& runner) {
    const net::Session& session = runner.session();
    SessionStatus status{.has_game = session.has_game(),
                         .is_online = session.is_online(),
                         .phase = session.phase(),
                         .failure = session.failure(),
                         .download = session.download(),
                         .access = runner.access()};
    if (!status.has_game) return status;
    status.match = session.match();
    status.seat = session.seat();
    status.side = session.side();
    status.world_generation = session.figures().world_generation;
    status.pointers = session.pointers();
    status.latencies = session.latencies();
    status.awaited = session.awaited();
    status.path = session.path();
    status.is_saved = runner.is_saved();
    status.replay = runner.whole_replay();
    status.replay_so_far = runner.replay_so_far();
    status.host_art = runner.host_art();
    return status;
}

}  // namespace gabion::runner
