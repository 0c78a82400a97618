#include "tests/support/process.hpp"

#include <chrono>
#include <csignal>
#include <thread>

#include <arpa/inet.h>
#include <doctest/doctest.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gabion::test {

Scratch::Scratch() {
    std::string pattern = (std::filesystem::temp_directory_path() / "gabion-test-XXXXXX").string();
    REQUIRE(mkdtemp(pattern.data()) != nullptr);
    path_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    REQUIRE(files::write_file(path_ / name, bytes).has_value());
    return *this / name;
}

bool Ended::refused(std::string_view cause, int with_status) const {
    const bool as_expected = status == with_status && err.find(cause) != std::string::npos;
    if (!as_expected) MESSAGE("status " << status << ": " << err);
    return as_expected;
}

Process::Process(const Words& words, const Words& settings) {
    Words line{"env", "XDG_DATA_HOME=" + home / "data", "XDG_CONFIG_HOME=" + home / "config",
               "XDG_CACHE_HOME=" + home / "cache", "ALSOFT_DRIVERS=null"};
    line.insert(line.end(), settings.begin(), settings.end());
    line.insert(line.end(), words.begin(), words.end());
    std::vector<char*> pointers(line.size() + 1);
    std::transform(line.begin(), line.end(), pointers.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (home / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (home / "err").c_str(), O_WRONLY | O_CREAT, 0600);
    const int failure = posix_spawnp(&id_, "env", &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    REQUIRE(failure == 0);
}

Process::~Process() {
    if (id_ == 0) return;
    signal(SIGTERM);
    if (eventually(5, [&] { return waitpid(id_, nullptr, WNOHANG) != 0; })) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
    if (id_ != 0) kill(id_, number);
}

std::string Process::output() const { return files::read_file(home / "out", SIZE_MAX).value_or(""); }
std::string Process::errors() const { return files::read_file(home / "err", SIZE_MAX).value_or(""); }

Ended Process::wait(int seconds) {
    int status = 0;
    const bool ended = eventually(seconds, [&] { return waitpid(id_, &status, WNOHANG) != 0; });
    REQUIRE_MESSAGE(ended, "it hung, after saying: " << errors());
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), output(), errors()};
}

Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

Words in_shell(const std::string& setup, const Words& words, const std::string& redirection) {
    return Words{"sh", "-c", fmt::format("{}\nexec \"$@\" {}", setup, redirection), "sh"} + words;
}

bool has_said(const Process& process, std::string_view words) {
    return eventually(60, [&] { return process.errors().find(words) != std::string::npos; });
}

Json ending_of(Process& process) {
    const Ended ended = process.wait();
    REQUIRE_MESSAGE(ended.status == 0, ended.err);
    return ended.json();
}

std::string contents(const files::Path& path) {
    auto bytes = files::read_file(path, SIZE_MAX);
    REQUIRE_MESSAGE(bytes.has_value(), path.string());
    return std::move(*bytes);
}
Words cli_words(const Words& arguments) {
    Words words{GABION_BUILD "/gabion-cli"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
}

Ended cli(const Words& arguments) { return Process(cli_words(arguments)).wait(); }

Json cli_json(Words arguments) {
    arguments.emplace_back("--json");
    const Ended ended = cli(arguments);
    REQUIRE_MESSAGE(ended.status == 0, ended.err);
    return ended.json();
}

std::uint16_t free_udp_port() {
    const int handle = socket(AF_INET, SOCK_DGRAM, 0);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t length = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    REQUIRE(bind(handle, general, length) == 0);
    REQUIRE(getsockname(handle, general, &length) == 0);
    close(handle);
    return ntohs(address.sin_port);
}

void run_in_namespace(const std::string& wiring, const std::string& test) {
    const std::string setup =
        "set -e; PATH=$PATH:/usr/sbin:/sbin:" GABION_BUILD "/coturn/usr/bin; ip link set lo up; " + wiring;
    const Words shell{"unshare", "-Urnm", "sh", "-c"};
    if (const Ended trial = Process(shell + Words{setup}).wait(); trial.status != 0) {
        MESSAGE("SKIPPED: that network namespace cannot be made here: " << trial.err);
        return;
    }
    const Ended ended =
        Process(shell + Words{setup + R"(; exec "$0" --test-suite=namespace "--test-case=$1" --no-skip)",
                              GABION_BUILD "/tests/gabion-tests", test})
            .wait(300);
    CHECK_MESSAGE(ended.status == 0, ended.out);
    CHECK_MESSAGE(ended.out.find(" 1 passed | 0 failed") != std::string::npos, ended.out);
}

bool eventually(int seconds, const std::function<bool()>& is_so) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
    while (!is_so()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(3));
    }
    return true;
}

std::optional<files::Path> public_data(const std::string& name) {
    files::Path path = files::Path(GABION_SOURCE "/../shared/data") / name;
    if (std::filesystem::exists(path)) return path;
    MESSAGE("SKIPPED: the public test data is absent");
    return std::nullopt;
}

}  // namespace gabion::test
