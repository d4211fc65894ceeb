#include "evocard/support/child_process.hpp"

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/support/executor.hpp"
#include "evocard/support/interrupt.hpp"

using namespace evocard;
using namespace std::chrono_literals;
using IoStatus = ChildProcess::IoStatus;

namespace {

ChildProcess::Deadline in(std::chrono::milliseconds time) {
  return ChildProcess::Clock::now() + time;
}

/// A named pipe that a grandchild holds open for as long as it lives.
struct Grandchild {
  Grandchild() {
    REQUIRE(mkfifo(path.c_str(), 0600) == 0);
    reader = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  }
  Grandchild(const Grandchild&) = delete;
  ~Grandchild() { close(reader); }

  [[nodiscard]] std::string command() const {
    return "exec 3>'" + path + "'; trap '' TERM; sleep 60 & echo started; wait";
  }
  [[nodiscard]] bool ends_within(std::chrono::milliseconds time) const {
    pollfd hang_up{reader, POLLIN, 0};
    return poll(&hang_up, 1, static_cast<int>(time.count())) == 1;
  }

  testing::Scratch scratch;
  std::string path = scratch / "alive";
  int reader;
};

}  // namespace

TEST_CASE("A child's lines come back without their endings") {
  ChildProcess child(R"(read -r word; printf '%s\r\n\nlast' "$word")");
  CHECK(child.write_line("hello", in(20s)) == IoStatus::ok);
  CHECK(child.read_line(in(20s), 5).text == "hello");
  CHECK(child.read_line(in(20s), 5).status == IoStatus::ok);
  CHECK(child.read_line(in(20s), 5).text == "last");
  CHECK(child.read_line(in(20s), 5).status == IoStatus::closed);
}

TEST_CASE("A child that is silent, deaf or endless cannot hold us up") {
  ChildProcess asleep("sleep 60");
  CHECK(asleep.read_line(in(20ms), 100).status == IoStatus::timed_out);
  CHECK(asleep.write_line(std::string(4'000'000, 'x'), in(20ms)) == IoStatus::timed_out);
  CHECK(ChildProcess("cat /dev/zero").read_line(in(20s), 100'000).status == IoStatus::too_long);
  CHECK(ChildProcess("echo 123456").read_line(in(20s), 5).status == IoStatus::too_long);
}

TEST_CASE("Writing to a child that has ended raises no signal") {
  ChildProcess child("exit 3");
  CHECK(child.write_line(std::string(4'000'000, 'x'), in(20s)) == IoStatus::closed);
  CHECK(child.read_line(in(20s), 100).status == IoStatus::closed);
}

TEST_CASE("A child that a stop signal ends is not blamed, but one that crashes is") {
  const auto read_from = [](const char* script) {
    return ChildProcess(script).read_line(ChildProcess::Clock::now() + 60s, 99).status;
  };
  CHECK_THROWS_AS(read_from("kill -TERM $$"), Interrupted);
  CHECK_THROWS_AS(read_from("sh -c 'kill -TERM $$'; exit $?"), Interrupted);
  CHECK(read_from("kill -KILL $$") == IoStatus::closed);
  CHECK(read_from("exit 2") == IoStatus::closed);
}

TEST_CASE("Threads each talk to a child of their own") {
  const auto echoes = Executor(4).map(12, [](std::size_t index) {
    ChildProcess child("cat");
    if (child.write_line(std::to_string(index), in(20s)) != IoStatus::ok) return std::string();
    return child.read_line(in(20s), 100).text;
  });
  for (std::size_t index = 0; index < echoes.size(); ++index) {
    CHECK(echoes[index] == std::to_string(index));
  }
}

TEST_CASE("Destroying a child ends its whole group and leaves no zombie") {
  const Grandchild grandchild;
  {
    ChildProcess child(grandchild.command());
    REQUIRE(child.read_line(in(20s), 100).text == "started");
    CHECK_FALSE(grandchild.ends_within(0ms));
  }
  CHECK(grandchild.ends_within(20s));
  CHECK(waitpid(-1, nullptr, WNOHANG) == -1);
}

TEST_CASE("A child's group ends when our program is killed") {
  const Grandchild grandchild;
  const pid_t program = fork();
  if (program == 0) {
    ChildProcess child(grandchild.command());
    if (child.read_line(in(20s), 100).text == "started") raise(SIGKILL);
    _exit(1);
  }
  int status = 0;
  waitpid(program, &status, 0);
  CHECK(WIFSIGNALED(status));
  CHECK(grandchild.ends_within(20s));
}

TEST_CASE("The processor time of a child's group is counted") {
  const ChildProcess busy("(while :; do :; done) & wait");
  const ChildProcess idle("sleep 60");
  const auto deadline = in(20s);
  while (busy.cpu_seconds() < 0.05 && in(0s) < deadline) std::this_thread::sleep_for(10ms);
  CHECK(busy.cpu_seconds() >= 0.05);
  CHECK(idle.cpu_seconds() < 0.05);
}
