// The command lines of a game hosted on loopback, and of those who join it.
#pragma once

#include "tests/support/process.hpp"

namespace gabion::test {

struct Evening {
    std::string scenario = "skirmish";
    std::string port = fmt::to_string(free_udp_port());
    Scratch folder{};

    [[nodiscard]] Words host(const Words& more) const {
        return cli_words(Words{"host", scenario, "--size", "64", "--bind", "127.0.0.1", "--port", port, "--bot",
                               "steady", "--json"} +
                         more);
    }
    [[nodiscard]] Words join(const Words& more = {}) const {
        return cli_words(Words{"join", "127.0.0.1:" + port, "--bind", "127.0.0.1", "--bot", "steady", "--json"} + more);
    }
    /// A user folder that outlives one process.
    [[nodiscard]] Words home(const std::string& name = "data") const { return {"XDG_DATA_HOME=" + folder / name}; }
};

}  // namespace gabion::test
