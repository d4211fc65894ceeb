#include "common/fixtures.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/catch.hpp"

namespace evocard::testing {

std::filesystem::path source_file(std::string_view path) {
  return std::filesystem::path(EVOCARD_SOURCE_DIR) / path;
}

std::filesystem::path shared_file(std::string_view path, const std::filesystem::path& folder) {
  std::filesystem::path file = folder / path;
  if (!std::filesystem::exists(file))
    throw std::runtime_error("the reference data lacks " + file.string());
  return file;
}

bool skip_without_shared(const std::filesystem::path& folder) {
  // A link that leads nowhere is a broken copy of the data, not an absent one.
  if (std::filesystem::exists(std::filesystem::symlink_status(folder))) return false;
  WARN("skipped: there is no reference data in " << folder.string());
  return true;
}

std::string contents(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "evocard-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::file(std::string_view name, std::string_view bytes) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
  return folder_ / name;
}

std::string program_path() { return EVOCARD_PROGRAM; }

Finished run_process(const std::vector<std::string>& words, std::string_view input) {
  const Scratch scratch;
  const std::string in = scratch.file("in", input);
  const std::string out = scratch.file("out", "");
  const std::string err = scratch.file("err", "");
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, err.c_str(), O_WRONLY, 0);

  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (const std::string& word : words) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &streams, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::runtime_error("cannot start " + words[0]);

  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contents(out),
          contents(err)};
}

Finished run_evocard(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), program_path());
  return run_process(arguments, input);
}

}  // namespace evocard::testing
