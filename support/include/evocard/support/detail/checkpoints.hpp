#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace evocard {

/// The latest checkpoint in a run's folder and the one before it. At every moment one is whole.
/// Under mpirun, only the first rank may call these.
class Checkpoints {
 public:
  /// Throws InputError with the cause if the bytes are not a whole checkpoint.
  using Check = std::function<void(std::string_view)>;

  /// `extension` is such as ".bin".
  Checkpoints(std::filesystem::path folder, std::string_view extension, std::size_t limit);

  /// For a run that starts afresh. Throws InputError if the folder holds a run of any kind, unless
  /// it may be overwritten.
  void start_anew(bool overwrite) const;
  /// The bytes of the newest sound checkpoint, or nothing if none was saved yet.
  [[nodiscard]] std::string resume(const Check& check) const;
  void save(std::string_view bytes) const;

 private:
  [[nodiscard]] std::string read(const std::filesystem::path& path, const Check& check) const;

  std::filesystem::path folder_;
  std::filesystem::path latest_;
  std::filesystem::path previous_;
  std::size_t limit_;
};

/// Throws InputError with each setting that differs between a saved run and the one asked for.
void require_same_settings(const std::filesystem::path& folder,
                           std::map<std::string, std::string> saved,
                           std::map<std::string, std::string> wanted);

}  // namespace evocard
