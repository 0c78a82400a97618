// The threads among which a large game shares its ticks.
#pragma once

#include <memory>

#include "sim/core/executor.hpp"

namespace gabion::platform {

constexpr std::size_t kMostThreads = 64;

/// One for each core, up to the number beyond which a tick has too little to share.
[[nodiscard]] std::size_t usual_threads();

/// The thread that calls `run` is one of the workers. The others are started the first time that there is work for
/// them. Only one thread may use a pool at a time.
class WorkerPool final : public Executor {
public:
    explicit WorkerPool(std::size_t threads = usual_threads());
    ~WorkerPool() override;

    [[nodiscard]] std::size_t workers() const override { return threads_; }
    void run(std::size_t count, const Task& task) override;
    [[nodiscard]] bool has_started() const { return helpers_ != nullptr; }

private:
    class Helpers;

    std::size_t threads_;
    std::unique_ptr<Helpers> helpers_;
};

}  // namespace gabion::platform
