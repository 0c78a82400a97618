// What passes between the game and the window each frame: a const world in, and requests out.
#pragma once

#include <optional>
#include <span>

#include "render/paint/measure.hpp"
#include "sim/game/game.hpp"
#include "sim/match/match_request.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::render {

/// How a shared game stands on the network.
struct NetStatus {
    std::vector<Pointer> pointers;
    /// Each seat's round trip to the host, in milliseconds.
    std::span<const std::uint16_t> latencies;
    /// For the host: the invite, unless it is still being made, and the addresses that may be typed in its place.
    std::string_view invite;
    std::span<const std::string> addresses;
    /// Whether friends outside can get in, in words.
    std::string_view reach;
    bool is_open_to_internet = false;
    bool takes_replies = false;
    bool is_relayed = false;
    /// The seat for which the game is held up.
    std::optional<Seat> awaited;
    bool is_searching = false;
    bool is_stranded = false;
    std::optional<Fixed> download;
    /// The game as it stands is on disk.
    bool is_saved = false;
    /// In bytes, of the host's art that is on its way.
    std::size_t art_received = 0;
    std::size_t art_size = 0;
};

struct Timeline {
    Tick first;
    Tick last;
    std::span<const Tick> battles;
    std::span<const Tick> repairs;
    std::string verdict;
    std::optional<Tick> first_bad;
};

struct Frame {
    const Game& game;
    const Match& match;
    Seat seat;
    Side side;
    /// How far the real time has got from the last turn toward the next, from 0 to 1.
    float turn_fraction = 1;
    /// Real time since the last frame.
    Seconds elapsed{};
    /// Changes when the world has been replaced, by a seek or a snapshot.
    std::uint32_t world_generation = 0;
    /// A spectator or a replay gives no orders, and may look through any side's eyes or all.
    bool watches = false;
    bool sees_all = false;
    std::optional<Timeline> replay{};
    std::optional<NetStatus> net{};
    /// Why play has stopped short, if it has.
    std::string stoppage{};
    /// The game was saved with other tables than those of the mods now enabled.
    bool offers_update = false;
    /// The game is over, and its replay can be watched.
    bool has_replay = false;
    /// This replay is being watched from a lobby, to which leaving goes back.
    bool returns_to_lobby = false;
    /// This replay was opened from the chronicle of a game that is still going on.
    bool returns_to_game = false;
    /// What has been played so far can be watched.
    bool has_replay_so_far = false;
    /// The game is being tried out from the editor, to which leaving goes back.
    bool returns_to_editor = false;
    /// The id of the campaign's next mission, once this one is won.
    std::string_view next_mission{};

    /// A player is shown only what their side knows of, until their game is over. Empty when all is shown.
    [[nodiscard]] std::optional<Side> viewer() const {
        return sees_all || game.world.colony(side).outcome != Outcome::running ? std::nullopt : std::optional(side);
    }
    [[nodiscard]] bool shows(const Unit& unit) const { return !viewer() || sight::is_in_sight(game, side, unit); }
    /// An empty vehicle is known to all, as a structure is.
    [[nodiscard]] bool shows(const Vehicle& vehicle) const {
        return vehicle.crew.empty() || std::any_of(vehicle.crew.begin(), vehicle.crew.end(), [&](Id<Unit> id) {
                   return game.world.units.holds(id) && shows(game.world.units[id]);
               });
    }
    /// Digging in a gallery that the viewer has not found is neither shown nor sounded.
    [[nodiscard]] bool is_secret(const Event& event) const {
        const auto* dug = std::get_if<event::Spadeful>(&event);
        return dug != nullptr && viewer() && game.on_map(dug->at.tile()) &&
               !sight::is_known(game, side, game.place_at(dug->at));
    }
    /// The game's own time, which stands still in a pause.
    [[nodiscard]] Seconds now() const {
        return seconds(game.world.tick) - seconds(1_ticks) * ((1 - turn_fraction) * real(match.speed));
    }
    /// What the button that leaves the game says.
    [[nodiscard]] std::string_view way_out(std::string_view usual) const {
        if (returns_to_game) return "Back to the game";
        if (returns_to_lobby) return "Back to your friends";
        return returns_to_editor ? "Back to the editor" : usual;
    }
    [[nodiscard]] bool is_in_lobby() const { return net && !match.started; }
    /// Whether another person has a seat in this colony.
    [[nodiscard]] bool has_allies() const {
        return match.count([&](const Player& each) { return each.role == Role::player && each.side == side; }) > 1;
    }
};

/// What has happened since the last frame.
struct FrameEvents {
    std::vector<Event> events;
    std::vector<ChatMessage> chat;

    void add(FrameEvents later) {
        events.insert(events.end(), std::make_move_iterator(later.events.begin()),
                      std::make_move_iterator(later.events.end()));
        chat.insert(chat.end(), later.chat.begin(), later.chat.end());
    }
};

constexpr std::string_view kQuickSave = "Quick save";

/// Whose sight a spectator or a replay is shown.
struct Vantage {
    /// Empty for that of all sides.
    std::optional<Side> side;
};

/// What the player has asked for since the last frame.
struct Requests {
    std::vector<Command> commands;
    std::vector<MatchRequest> match_requests;
    std::optional<Pointer> pointer;
    /// The name of the save. An empty one takes the date and time.
    std::optional<std::string> save_as;
    /// The path of a save to play instead.
    std::optional<std::string> load;
    bool quick_load = false;
    bool load_latest = false;
    /// The same scenario and seed, from the start.
    bool restart = false;
    bool next_mission = false;
    bool reload_tables = false;
    bool keep_tables = false;
    bool leave = false;
    bool go_on_alone = false;
    bool decline_art = false;
    /// Ask the router, and the servers of the settings, for a way in from the internet.
    bool open_to_internet = false;
    /// A guest's reply, as it was pasted.
    std::optional<std::string> reply;
    bool watch_replay = false;
    /// Leaves the game waiting, and opens its replay there.
    std::optional<Tick> watch_from;
    std::optional<Vantage> vantage;
    std::optional<Tick> seek;
    bool play_from_here = false;
};

}  // namespace gabion::render
