// Contiguous storage with generational ids: an id to something removed finds nothing, even once its slot is reused.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <utility>
#include <vector>

#include "sim/core/assert.hpp"
#include "sim/core/fields.hpp"
#include "sim/core/units.hpp"

namespace gabion {

constexpr std::size_t kCacheLine = 64;
/// The grain of a pass over a pool that is shared among threads.
constexpr std::size_t kSlotsToARange = 512;

template <class T>
struct Id {
    std::uint32_t index = 0;
    /// Odd while its slot is in use, so the default id refers to nothing.
    std::uint32_t generation = 0;
    GABION_FIELDS(index, generation);

    constexpr auto operator<=>(const Id&) const = default;
    constexpr explicit operator bool() const { return generation % 2 == 1; }
};

/// `T` has a member `id`, which the pool sets. A free slot holds a default `T` with an even generation.
template <class T>
struct Pool {
    std::vector<T> slots;
    std::vector<std::uint32_t> vacant;
    GABION_FIELDS(slots, vacant);

    /// A large pool does not fit the processor's cache, so a walk asks for what it will soon read: the first fields.
    static constexpr std::ptrdiff_t kAhead = 10;
    static constexpr std::size_t kHotBytes = 3 * kCacheLine;
    /// g++ drops a call that does nothing but prefetch, so these are inlined first.
    [[gnu::always_inline]] static void prefetch(const T* item, std::size_t bytes) {
        for (std::size_t at = 0; at < std::min(bytes, sizeof(T)); at += kCacheLine)
            __builtin_prefetch(reinterpret_cast<const char*>(item) + at);
    }

    [[gnu::always_inline]] void prefetch(Id<T> id) const {
        if (id.index < slots.size()) __builtin_prefetch(&slots[id.index]);
    }
    /// The slot that a walk now at `item` will soon reach, or the last. What it refers to can be asked for in time.
    [[nodiscard]] const T& ahead_of(const T& item, std::ptrdiff_t steps = kAhead / 2) const {
        return (&item)[std::min(steps, &slots.back() - &item)];
    }

    template <class Item>
    struct Walker {
        Item* at;
        Item* last;
        Walker(Item* first, Item* end) : at(first), last(end) { skip_vacant(); }
        void skip_vacant() {
            while (at != last && !at->id) ++at;
        }
        Item& operator*() const { return *at; }
        void operator++() {
            ++at;
            if (last - at > kAhead) prefetch(at + kAhead, kHotBytes);
            skip_vacant();
        }
        bool operator!=(const Walker& other) const { return at != other.at; }
    };

    /// Invalidates references and walks over the pool.
    T& add(T item) {
        if (vacant.empty()) {
            vacant.push_back(static_cast<std::uint32_t>(slots.size()));
            slots.emplace_back();
        }
        T& slot = slots[vacant.back()];
        item.id = {vacant.back(), slot.id.generation + 1};
        vacant.pop_back();
        return slot = std::move(item);
    }

    /// Safe during a walk over the pool.
    void remove(Id<T> id) {
        T& slot = (*this)[id];
        slot = T{};
        slot.id = {id.index, id.generation + 1};
        vacant.push_back(id.index);
    }

    [[nodiscard]] bool holds(Id<T> id) const { return id && id.index < slots.size() && slots[id.index].id == id; }
    [[nodiscard]] T* find(Id<T> id) { return holds(id) ? &slots[id.index] : nullptr; }
    [[nodiscard]] const T* find(Id<T> id) const { return holds(id) ? &slots[id.index] : nullptr; }
    T& operator[](Id<T> id) {
        GABION_ASSERT(holds(id));
        return slots[id.index];
    }
    const T& operator[](Id<T> id) const {
        GABION_ASSERT(holds(id));
        return slots[id.index];
    }
    /// Those for whom `is_due(now, period, id.index)`, without looking at the rest.
    template <class Visit>
    void for_each_due(Tick now, Tick period, Visit&& visit) {
        for (auto slot = static_cast<std::size_t>(((period - now % period) % period).value); slot < slots.size();
             slot += static_cast<std::size_t>(period.value)) {
            if (slots[slot].id) visit(slots[slot]);
        }
    }

    [[nodiscard]] std::size_t size() const { return slots.size() - vacant.size(); }

    Walker<T> begin() { return {slots.data(), slots.data() + slots.size()}; }
    Walker<T> end() { return {slots.data() + slots.size(), slots.data() + slots.size()}; }
    [[nodiscard]] Walker<const T> begin() const { return {slots.data(), slots.data() + slots.size()}; }
    [[nodiscard]] Walker<const T> end() const { return {slots.data() + slots.size(), slots.data() + slots.size()}; }
};

}  // namespace gabion
