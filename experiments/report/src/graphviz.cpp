#include "evocard/report/graphviz.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <system_error>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "evocard/support/text.hpp"

namespace evocard::report {
namespace {

/// A nameless file as one of a child's streams. Unlike a pipe it cannot fill up and block.
class Stream {
 public:
  explicit Stream(std::string_view bytes = "") : file_(std::tmpfile()) {
    if (!file_ || std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
        std::fseek(file_.get(), 0, SEEK_SET) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
    }
  }

  [[nodiscard]] int descriptor() const { return fileno(file_.get()); }

  [[nodiscard]] std::string contents() const {
    std::string bytes(std::max<off_t>(lseek(descriptor(), 0, SEEK_END), 0), '\0');
    bytes.resize(std::max<ssize_t>(pread(descriptor(), bytes.data(), bytes.size(), 0), 0));
    return bytes;
  }

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace

std::optional<std::string> svg_from_dot(std::string_view dot) {
  const Stream input(dot);
  const Stream output;
  const Stream errors;
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, errors.descriptor(), STDERR_FILENO);
  std::string program = "dot";
  std::string format = "-Tsvg";
  const std::array<char*, 3> words{program.data(), format.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &streams, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error == ENOENT) return std::nullopt;
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start dot");

  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  const std::string document = output.contents();
  const std::size_t start = document.find("<svg");
  if (status != 0 || start == std::string::npos) {
    throw std::runtime_error("Graphviz cannot draw the graph: " + excerpt(errors.contents()));
  }
  return document.substr(start);
}

}  // namespace evocard::report
