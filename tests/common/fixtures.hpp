#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace evocard::testing {

/// A file of the project, from its root.
std::filesystem::path source_file(std::string_view path);

/// A file or folder of the reference data. Throws if it is missing, which fails the test.
std::filesystem::path shared_file(std::string_view path,
                                  const std::filesystem::path& folder = source_file("../shared"));

/// True, with a message, only if the reference data's folder does not exist at all, so that an
/// incomplete copy fails instead of skipping. Use it as `if (skip_without_shared()) return;`.
bool skip_without_shared(const std::filesystem::path& folder = source_file("../shared"));

/// The file's bytes, or nothing if it is missing.
std::string contents(const std::filesystem::path& path);

/// A new folder that is removed with this object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string operator/(std::string_view name) const { return folder_ / name; }
  /// Writes a file here and returns its path.
  [[nodiscard]] std::string file(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

struct Finished {
  int status;
  std::string out;
  std::string err;
};

std::string program_path();

/// Runs any program to its end; the first word names it.
Finished run_process(const std::vector<std::string>& words, std::string_view input = {});

/// Runs the evocard program as a user would.
Finished run_evocard(std::vector<std::string> arguments, std::string_view input = {});

}  // namespace evocard::testing
