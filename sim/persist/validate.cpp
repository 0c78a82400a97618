#include "sim/persist/validate.hpp"

#include <set>

namespace gabion::persist {
namespace {

/// Checks each value by its type, then each struct by its own rules. It remembers the first field that fails.
class Validator {
public:
    Validator(const World& world, const Rules& rules) : world_(world), rules_(rules) {}

    template <class T>
    void walk(const T& value) {
        if (failed_) return;
        if constexpr (Listed<T>) {
            for_each_field(
                [&](std::string_view name, const auto& field) {
                    if (failed_) return;
                    walk_field(name, field);
                    if (failed_) path_ = fmt::format(".{}{}", name, path_);
                },
                value);
        } else if constexpr (requires { requires !std::is_integral_v<typename T::value_type>; }) {
            walk_each(value);
        }
        failed_ = failed_ || !is_valid(value);
    }

    // An order is checked when it runs, so it may hold anything until then.
    void walk(const Command& /*command*/) {}

    void walk(const TriggerAction& action) {
        std::visit([this](const auto& kind) { this->walk(kind); }, action);
    }

    // Its grid is empty until it is used.
    template <class T>
    void walk(const PlaceField<T>& field) {
        if (field.is_used()) walk(field.top);
        walk(field.under);
        failed_ =
            failed_ || (!field.is_used() && (field.top.width != 0 || field.top.height != 0 || !field.under.empty()));
    }

    // Its shares may be more than a whole.
    void walk(const Reinforcements& drafts) {
        walk(drafts.units);
        walk(drafts.supplies);
        walk(drafts.period);
        failed_ = failed_ || !is_valid(drafts);
    }

    template <class T>
    void walk(const Pool<T>& pool) {
        std::vector<std::uint32_t> vacant = pool.vacant;
        std::sort(vacant.begin(), vacant.end());
        std::vector<std::uint32_t> unused;
        for (std::uint32_t index = 0; index < pool.slots.size() && !failed_; ++index) {
            const T& slot = pool.slots[index];
            if (slot.id)
                walk(slot);
            else
                unused.push_back(index);
            if constexpr (std::is_same_v<T, Unit>) failed_ = failed_ || (!slot.id && slot.moving());
            failed_ = failed_ || slot.id.index != index;
            if (failed_) path_ = fmt::format("[{}]{}", index, path_);
        }
        failed_ = failed_ || unused != vacant;
    }

    [[nodiscard]] Status verdict() const {
        return failed_ ? fail("world{} holds an impossible value", path_) : Status();
    }

private:
    void walk_field(std::string_view /*name*/, const auto& field) { walk(field); }
    /// Prose may have line breaks, and a name may not.
    void walk_field(std::string_view name, const std::string& text) {
        const bool is_prose = name == "briefing" || name == "text" || name == "ending";
        for (const std::string_view line : is_prose ? split(text, '\n') : std::vector<std::string_view>{text})
            failed_ = failed_ || line != printable(line);
    }

    void walk_each(const auto& list) {
        for (std::size_t index = 0; index < list.size() && !failed_; ++index) {
            walk(list[index]);
            if (failed_) path_ = fmt::format("[{}]{}", index, path_);
        }
    }

    static constexpr std::int32_t kLargest = 1'000'000'000;
    static bool in_range(std::int64_t value, std::int64_t least, std::int64_t most) {
        return value >= least && value <= most;
    }
    template <class T>
    static bool all_within(const Grid<T>& grid, T least, T most) {
        return std::all_of(grid.cells.begin(), grid.cells.end(), [&](T cell) { return in_range(cell, least, most); });
    }
    template <class T>
    static bool all_within(const PlaceField<T>& field, T most) {
        const std::vector<SparseCell<T>>& under = field.under.entries;
        return all_within<T>(field.top, 0, most) &&
               std::all_of(under.begin(), under.end(),
                           [&](const SparseCell<T>& cell) { return in_range(cell.value, 1, most); });
    }

    /// Lines of sight work out heights in 32 bits.
    static bool is_near_ground(Position at) { return in_range(at.z.value, -100'000, 500'000); }
    [[nodiscard]] bool on_map(Position at) const { return at.x >= 0_mm && at.y >= 0_mm && is_valid(at.tile()); }

    template <class T>
    static bool is_valid(const T& /*value*/) {
        return true;
    }
    static bool is_valid(const std::string& text) { return text == printable(text); }
    static bool is_valid(const Side& side) { return side <= kLastSide; }
    static bool is_valid(const Owner& owner) { return is_valid(owner.user()); }
    static bool is_valid(const Tick& tick) { return in_range(tick.value, 0, kLargest); }
    static bool is_valid(const Millimetres& length) { return in_range(length.value, -2'000'000, 2'000'000); }
    static bool is_valid(const Health& health) { return in_range(health.value, 0, kLargest); }
    static bool is_valid(const Fixed& number) { return in_range(number.value, 0, Fixed::kScale); }
    [[nodiscard]] bool is_valid(const TilePos& tile) const { return world_.bounds().contains(tile); }
    [[nodiscard]] bool is_valid(const Place& place) const { return is_valid(place.tile()); }
    template <class Def>
    [[nodiscard]] bool is_valid(const Ref<Def>& ref) const {
        return !ref || rules_.table<Def>().holds(ref);
    }
    template <class Def>
    static bool is_valid(const Amount<Def>& amount) {
        return amount.kind ? in_range(amount.count, 1, kLargestPile) : amount.count == 0;
    }
    template <class Def>
    static bool is_valid(const std::vector<Amount<Def>>& list) {
        return std::all_of(list.begin(), list.end(),
                           [](const Amount<Def>& amount) { return static_cast<bool>(amount.kind); });
    }
    template <class T>
    [[nodiscard]] bool is_valid(const Grid<T>& grid) const {
        const TileRect map = world_.bounds();
        const TilePos size = std::is_same_v<T, VoxelChunk> ? TilePos{chunks_for(map.width()), chunks_for(map.height())}
                                                           : TilePos{map.width(), map.height()};
        return grid.width == size.x && grid.height == size.y && std::ssize(grid.cells) == std::int64_t{size.x} * size.y;
    }

    template <class T>
    static bool is_valid(const SparseGrid<T>& grid) {
        const auto is_out_of_order = [](const SparseCell<T>& a, const SparseCell<T>& b) {
            return !comes_earlier_by_rows(a.tile, b.tile);
        };
        return std::adjacent_find(grid.entries.begin(), grid.entries.end(), is_out_of_order) == grid.entries.end();
    }

    /// Only a gallery has water or gas of its own, and each tile that is hollow has one.
    static bool has_sound_fluids(const Land& land) {
        const auto is_in_galleries = [&](const SparseGrid<GridMm>& depths) {
            return std::all_of(depths.entries.begin(), depths.entries.end(), [&](const SparseCell<GridMm>& cell) {
                return land.galleries.find(cell.tile) != nullptr;
            });
        };
        const auto is_hollow = [&](const SparseCell<Gallery>& cell) { return land.voxels.gap(cell.tile).has_value(); };
        return std::all_of(land.galleries.entries.begin(), land.galleries.entries.end(), is_hollow) &&
               is_in_galleries(land.water.under) && is_in_galleries(land.gas.under) &&
               all_within(land.water, kDeepestWater) && all_within(land.gas, kDeepestGas) &&
               all_within(land.mud, kFullMud) && all_within(land.wading, static_cast<std::uint8_t>(Wading::deep)) &&
               all_within(land.mire, static_cast<std::uint8_t>(Mire::bog)) &&
               in_range(land.water_table.value, 0, kDeepestWater) && land.datum <= kDepth;
    }

    static bool is_valid(const Spring& spring) {
        return in_range(spring.flow.value, 0, kDeepestWater) && in_range(spring.level.value, 0, kHighestBase.value);
    }
    static bool is_valid(const Siege& siege) {
        return siege.way < kSides.size() && in_range(siege.length, 0, kLargest);
    }
    static bool is_valid(const Affliction& affliction) { return static_cast<bool>(affliction.effect); }

    [[nodiscard]] bool is_valid(const Land& land) const {
        if (!land.voxels.well_formed(rules_.materials.rows.size())) return false;
        const Grid<Voxels::Top> tops = land.voxels.tops();
        for (const TilePos tile : land.bounds()) {
            if (tops[tile].level == 0 || (tops[tile].is_hollow && land.galleries.find(tile) == nullptr)) return false;
        }
        return has_sound_fluids(land) && all_within<std::uint8_t>(land.grade, 1, kDepth) &&
               all_within<GridMm>(land.debris, 0, kDeepestDebris) && all_within<GridMm>(land.fog, 0, kDeepestFog) &&
               all_within<std::uint8_t>(land.grass, 0, kFullGrown) &&
               all_within<std::uint8_t>(land.vines, 0, kFullGrown);
    }
    static bool is_valid(const Arm& arm) {
        return arm.weapon && in_range(arm.loaded, 0, kLargest) && in_range(arm.spare, 0, kLargest);
    }
    template <class Def>
    static bool is_valid(const std::vector<Ref<Def>>& list) {
        return std::find(list.begin(), list.end(), Ref<Def>{}) == list.end();
    }
    static bool is_valid(const Hold& hold) { return in_range(hold.burst, 0, 100); }
    static bool is_valid(const Character& character) {
        return character.traits.size() <= kMostTraits &&
               std::all_of(character.practice.begin(), character.practice.end(),
                           [](std::int32_t seconds) { return in_range(seconds, 0, kLargest); });
    }
    [[nodiscard]] bool is_valid(const Unit& unit) const {
        const Vehicle* ride = world_.vehicles.find(unit.vehicle);
        const bool seated = ride != nullptr ? std::count(ride->crew.begin(), ride->crew.end(), unit.id) == 1
                                            : unit.vehicle == Id<Vehicle>{};
        return unit.kind && seated && unit.is_afflicted == !unit.effects.empty() &&
               (ride == nullptr || unit.storey == Storey::top) && unit.health > Health{} && on_map(unit.at) &&
               is_near_ground(unit.at) && in_range(unit.bleeding, 0, kWorstBleeding) &&
               in_range(unit.job.count, 0, kLargestPile) &&
               (unit.job.personal != PersonalJob::dress || unit.job.patient != unit.id) &&
               (!unit.job.lifted || unit.job.patient != unit.id);
    }
    bool is_valid(const Structure& piece) {
        return piece.kind && piece.health > Health{} && in_range(piece.base.value, 0, kHighestBase.value) &&
               piece.facing < kAround.size() && filled_slots_.emplace(piece.place, rules_[piece.kind].slot).second;
    }
    [[nodiscard]] bool is_valid(const Vehicle& vehicle) const {
        return vehicle.kind && vehicle.health > Health{} && on_map(vehicle.at) && is_near_ground(vehicle.at) &&
               in_range(vehicle.speed.value, 0, kFastestVehicle.value) && vehicle.arms.size() <= 1 &&
               std::all_of(vehicle.crew.begin(), vehicle.crew.end(), [&](Id<Unit> id) {
                   return !world_.units.holds(id) || world_.units[id].vehicle == vehicle.id;
               });
    }
    static bool is_valid(const Stretch& stretch) {
        return in_range(steps_between(stretch.from, stretch.to), 1, kLongestStretch);
    }
    static bool is_valid(const Store& store) {
        return store.area().area() > 0 && in_range(store.priority, 1, kTopStore);
    }
    static bool is_valid(const Corpse& corpse) { return static_cast<bool>(corpse.kind); }
    static bool is_valid(const Bill& bill) {
        return bill.recipe && in_range(bill.keep, 0, kLargestPile) && in_range(bill.make, 0, kLargestPile) &&
               in_range(bill.priority, 1, kLastPriority);
    }
    static bool is_valid(const DeathRecord& death) { return static_cast<bool>(death.victim); }
    static bool is_valid(const GivenName& given) {
        return given.row && !given.text.empty() && given.text.size() <= kLongestGivenName && is_valid(given.text);
    }
    static bool is_valid(const Band& band) { return in_range(band.mustered, 0, kLargest); }
    static bool is_valid(const Ruin& ruin) { return static_cast<bool>(ruin.kind); }
    static bool is_valid(const Cause& cause) {
        return (cause.harm != Harm::weapon || cause.weapon) && (cause.harm != Harm::barbs || cause.structure) &&
               (cause.harm != Harm::effect || cause.effect);
    }
    static bool is_valid(const Tally& tally) {
        return tally.with_fields([](auto... count) { return (in_range(count, 0, kLargest) && ...); });
    }
    static bool is_valid(const Epitaph& epitaph) { return static_cast<bool>(epitaph.kind); }
    static bool is_valid(const Army& army) { return !army.mix.empty() && in_range(army.strength, 1, kMostUnits); }
    static bool is_valid(const Wave& wave) { return in_range(wave.night, 0, kLargestPile); }
    static bool is_valid(const Colony& colony) {
        return in_range(colony.tickets, 0, kLargest) && in_range(colony.enemies_killed, 0, kLargest) &&
               in_range(colony.fallen, 0, kLargest) && in_range(colony.reinforced, 0, kLargest) &&
               in_range(colony.points_taken, 0, kLargest) && colony.history.size() <= kMostStandings;
    }
    static bool is_valid(const Reinforcements& drafts) {
        const auto is_share = [](Fixed share) { return share >= Fixed{} && share <= kOne * 20; };
        return is_share(drafts.per_point) && is_share(drafts.home_guard) && is_share(drafts.comeback) &&
               in_range(drafts.most, 0, kLargestPile) && drafts.home_reach >= 0_mm &&
               drafts.home_reach <= kTileSide * kLargestMap;
    }
    static bool is_valid(const Pile& pile) { return static_cast<bool>(pile.goods.kind); }
    static bool is_valid(const Plan& plan) {
        return (plan.work != WorkKind::build || plan.structure) && (plan.work != WorkKind::craft || plan.recipe) &&
               in_range(plan.level, plan.work == WorkKind::dig || plan.work == WorkKind::tunnel ? 1 : 0, kDepth) &&
               (plan.work != WorkKind::tunnel || plan.place.is_under()) &&
               (plan.work != WorkKind::road || plan.level > 1) && plan.facing < kAround.size();
    }
    [[nodiscard]] bool is_valid(const Projectile& flying) const {
        return flying.weapon && on_map(flying.at) && is_near_ground(flying.at);
    }
    [[nodiscard]] bool is_valid(const Index<Area>& index) const {
        return !index || index.value < world_.script.areas.size();
    }
    [[nodiscard]] bool is_valid(const Index<Tag>& index) const {
        return !index || index.value < world_.script.tags.size();
    }
    [[nodiscard]] bool is_valid(const Index<Counter>& index) const {
        return !index || index.value < world_.script.counters.size();
    }
    [[nodiscard]] bool is_valid(const Index<Objective>& index) const {
        return !index || index.value < world_.script.objectives.size();
    }
    static bool is_valid(const Area& area) { return area.low.x <= area.high.x && area.low.y <= area.high.y; }
    static bool is_valid(const Counter& counter) { return in_range(counter.count, -kLargestCount, kLargestCount); }
    static bool is_valid(const Condition& it) {
        const auto has_for = [&](Measure measure, auto subject) {
            return it.measure != measure || static_cast<bool>(subject);
        };
        return has_for(Measure::gone, it.tag) && has_for(Measure::beaten, it.tag) &&
               has_for(Measure::counter, it.counter) && has_for(Measure::objective, it.objective) &&
               has_for(Measure::stock, it.item) && has_for(Measure::structures, it.structure) &&
               has_for(Measure::material, it.material) && has_for(Measure::goodwill, it.faction);
    }
    /// Each condition is followed by as many parts as it says that it has.
    static bool is_valid(const Trigger& trigger) {
        std::int32_t owed = 0;
        for (const Condition& condition : trigger.when) owed = std::max(0, owed - 1) + condition.parts;
        return owed == 0 && trigger.when.size() <= kMostConditions;
    }
    static bool is_valid(const Question& question) { return question.counter && !question.options.empty(); }
    static bool is_valid(const action::Ask& ask) { return ask.counter && !ask.options.empty(); }
    static bool is_valid(const action::Spawn& spawn) { return static_cast<bool>(spawn.area); }
    static bool is_valid(const action::SetObjective& set) { return static_cast<bool>(set.objective); }
    static bool is_valid(const action::Count& count) { return static_cast<bool>(count.counter); }
    static bool is_valid(const action::SetWeather& set) { return static_cast<bool>(set.weather); }
    static bool is_valid(const action::Welcome& welcome) { return in_range(welcome.count, 1, kLargestSpawn); }
    static bool is_valid(const action::SendCaravan& send) { return static_cast<bool>(send.faction); }
    static bool is_valid(const action::Attack& attack) { return attack.plan && attack.faction; }

    [[nodiscard]] bool is_valid(const Index<Incident>& index) const {
        return !index || index.value < world_.settlement.director.incidents.size();
    }
    static bool is_valid(const Incident& incident) {
        return incident.counter && in_range(incident.weight, 1, kHeaviestIncident);
    }
    static bool is_valid(const Memory& memory) { return static_cast<bool>(memory.kind); }
    static bool is_valid(const Bond& bond) { return in_range(bond.regard, -kHighestRegard, kHighestRegard); }
    static bool is_valid(const Deeds& deeds) {
        return in_range(deeds.kills, 0, kLargest) && in_range(deeds.wounds_dressed, 0, kLargest) &&
               in_range(deeds.attacks_survived, 0, kLargest);
    }
    static bool is_valid(const Progress& progress) { return static_cast<bool>(progress.project); }
    static bool is_valid(const Neighbour& neighbour) {
        return neighbour.faction && in_range(neighbour.goodwill, -kHighestGoodwill, kHighestGoodwill);
    }
    static bool is_valid(const Caravan& caravan) {
        return in_range(caravan.turnover, 0, kLargestPile) && (caravan.faction || !caravan.has_arrived);
    }
    static bool is_valid(const Offensive& offensive) {
        return (!offensive.plan || offensive.faction) && in_range(offensive.budget, 0, kLargestPile) &&
               in_range(offensive.stage, 0, kLargestPile);
    }
    static bool is_valid(const Settlement& settlement) {
        return settlement.chronicle.size() <= kLongestChronicle && settlement.censuses.size() <= kMostCensuses &&
               settlement.director.incidents.size() <= kMostIncidents &&
               in_range(settlement.flood.value, 0, kDeepestWater);
    }
    static bool is_valid(const SmokeSource& source) { return static_cast<bool>(source.weapon); }

    const World& world_;
    const Rules& rules_;
    std::set<std::pair<Place, Slot>> filled_slots_;
    std::string path_;
    bool failed_ = false;
};

}  // namespace

Status validate(const World& world, const Rules& rules) {
    const Grid<std::uint8_t>& map = world.land.grade;
    if (map.width < 1 || map.height < 1 || map.width > kLargestMap || map.height > kLargestMap)
        return fail("its map is {} by {} tiles", map.width, map.height);
    Validator validator(world, rules);
    validator.walk(world);
    return validator.verdict();
}

Status validate(const Match& match) {
    bool valid = match.lobby.is_well_formed() && is_text(match.relay, kLongestAddress) && match.opening_speed >= 1 &&
                 match.opening_speed <= kFastestSpeed &&
                 (match.leader == kNoSeat || match.find(match.leader) != nullptr) && match.speed >= 1 &&
                 match.speed <= kFastestSpeed && match.banned.size() <= kMostBanned &&
                 match.roster.size() <= kMostSeats && (match.roster.empty() || match.find(match.host) != nullptr) &&
                 match.count([](const Player& each) { return each.holds_side(); }) <= kMostPlayers &&
                 match.count([](const Player& each) { return each.role == Role::spectator; }) <= kMostSpectators;
    for (std::size_t seat = 0; const Player& player : match.roster) {
        valid = valid && player.seat.value == seat++ && player.side >= kFirstSide && player.side <= kLastSide &&
                player.speed <= kFastestSpeed && is_text(player.name, kLongestName) &&
                player.claims.size() <= kMostClaims && player.addresses.size() <= kMostAddresses;
        for (const std::string& address : player.addresses) valid = valid && is_text(address, kLongestAddress);
    }
    return valid ? Status() : fail("its match holds an impossible value");
}

Status validate(const ChatMessage& message) {
    const bool valid = message.side <= kLastSide && is_text(message.name, kLongestName) &&
                       is_text(message.text, kLongestChat) && message.line.size() <= kLongestLine &&
                       TileRect{{0, 0}, {kLargestMap, kLargestMap}}.contains(message.tile);
    return valid ? Status() : fail("a line of chat holds an impossible value");
}

}  // namespace gabion::persist
