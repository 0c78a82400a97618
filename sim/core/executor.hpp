// How a tick shares its work among threads, without knowing of them.
//
// Work is cut into ranges whose bounds depend only on its amount. A range may read anything that no other range writes,
// and leaves its results in a place of its own, to be taken up in order. So the number of threads changes nothing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace gabion {

/// This one runs everything on the calling thread.
class Executor {
public:
    /// No two tasks that run at once have the same `worker`, so it may index scratch space.
    using Task = std::function<void(std::size_t number, std::size_t worker)>;

    Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    virtual ~Executor() = default;

    [[nodiscard]] virtual std::size_t workers() const { return 1; }
    /// Runs each task from 0 to `count - 1` once, in any order, and returns when all have.
    virtual void run(std::size_t count, const Task& task) {
        for (std::size_t number = 0; number < count; ++number) task(number, 0);
    }

    /// It has no state, so any thread may use it.
    static Executor& serial() {
        static Executor executor;
        return executor;
    }
};

struct WorkRange {
    std::size_t number = 0;
    std::size_t first = 0;
    /// One past the last.
    std::size_t end = 0;
    std::size_t worker = 0;
};

constexpr std::size_t count_ranges(std::size_t count, std::size_t grain) { return (count + grain - 1) / grain; }

/// Cuts `count` items into ranges of `grain`. A lone range is run here, so a small game never starts a thread.
template <class Visit>
void for_each_range(Executor& executor, std::size_t count, std::size_t grain, Visit&& visit) {
    const auto task = [&](std::size_t number, std::size_t worker) {
        visit(WorkRange{number, number * grain, std::min(count, (number + 1) * grain), worker});
    };
    if (count > grain)
        executor.run(count_ranges(count, grain), std::ref(task));
    else if (count > 0)
        task(0, 0);
}

}  // namespace gabion
