// Real programs, run in a folder that is thrown away.
#pragma once

#include <nlohmann/json.hpp>
#include <sys/types.h>

#include "app/files/disk.hpp"

namespace gabion::test {

using Words = std::vector<std::string>;
using Json = nlohmann::json;

/// For `in_shell`. A sanitizer needs far more addresses than any cap would leave it.
#ifdef __SANITIZE_ADDRESS__
constexpr const char* kMemoryCap = "";
#else
constexpr const char* kMemoryCap = "ulimit -v 1000000";
#endif
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string operator/(const std::string& name) const { return (path_ / name).string(); }
    /// Returns its path.
    std::string write(const std::string& name, std::string_view bytes) const;  // NOLINT(modernize-use-nodiscard)

private:
    files::Path path_;
};

struct Ended {
    /// Negative for the signal that killed it.
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] Json json() const { return Json::parse(out); }
    /// Whether it failed in good order, with those words on standard error.
    [[nodiscard]] bool refused(std::string_view cause, int with_status = 2) const;
};

/// It is ended, if it still runs, when this goes.
class Process {
public:
    /// `settings` are `NAME=value`, laid over the environment. The XDG folders are always scratch ones.
    explicit Process(const Words& words, const Words& settings = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    Ended wait(int seconds = 120);
    void signal(int number) const;
    [[nodiscard]] std::string output() const;
    [[nodiscard]] std::string errors() const;

    Scratch home;

private:
    pid_t id_ = 0;
};

Words operator+(Words words, const Words& more);
/// A shell runs `setup` and then the program. `redirection` follows the program's words.
Words in_shell(const std::string& setup, const Words& words, const std::string& redirection = "");
/// Whether the program writes that to standard error within a minute.
bool has_said(const Process& process, std::string_view words);
/// Its JSON. It must succeed.
Json ending_of(Process& process);
/// The whole of a file, which must be there.
std::string contents(const files::Path& path);
Words cli_words(const Words& arguments);
Ended cli(const Words& arguments);
/// With `--json`; it must succeed.
Json cli_json(Words arguments);

std::uint16_t free_udp_port();

/// Runs a test of the suite "namespace" in a network namespace of its own, which the shell commands have wired. If that
/// cannot be done here, the calling test is marked as skipped.
void run_in_namespace(const std::string& wiring, const std::string& test);

/// Polls until it is so, and returns whether it came to be.
bool eventually(int seconds, const std::function<bool()>& is_so);

/// A file of the public test data that may lie beside the project. If it does not, the test is marked as skipped.
std::optional<files::Path> public_data(const std::string& name);

}  // namespace gabion::test
