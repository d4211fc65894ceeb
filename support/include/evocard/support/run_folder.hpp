#pragma once

#include <filesystem>
#include <functional>
#include <list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/support/interrupt.hpp"
#include "evocard/support/outputs.hpp"

namespace evocard {

/// Names and values, as text.
using RunSettings = std::map<std::string, std::string>;

/// The folder of an evolution or a tournament: its settings, its latest checkpoint and the one
/// before, and its results. At every moment one checkpoint is whole.
/// Under mpirun every rank must make each call; the first touches the files, and all learn the
/// outcome.
class RunFolder {
 public:
  struct Request {
    std::filesystem::path path;
    bool resume = false;
    bool overwrite = false;
    std::vector<std::string> results = {};  ///< The files that the caller adds when the run ends.
    /// What messages call those two choices.
    std::string resume_name = "the option resume";
    std::string overwrite_name = "the option overwrite";
  };

  /// What differs between kinds of run.
  struct Format {
    std::string extension;  ///< Of its checkpoints: ".bin" or ".json".
    std::size_t max_checkpoint_bytes = 0;
    std::string length_name;  ///< Such as "generations".
    /// Throws InputError with the cause if the bytes are not a whole checkpoint.
    std::function<RunSettings(std::string_view checkpoint)> settings_in;
    /// The text of settings.json, which must have a line for each setting.
    std::function<std::string(const RunSettings&)> settings_json;
    /// May rewrite saved settings that an earlier release spelt in another way.
    std::function<void(RunSettings&)> migrate = {};
  };

  /// Locks the folder and claims its files, but changes none. Throws InputError if another run is
  /// using it, if a file cannot be claimed, or if it holds a run that the request does not allow.
  explicit RunFolder(Request request);
  RunFolder(const RunFolder&) = delete;
  RunFolder& operator=(const RunFolder&) = delete;
  ~RunFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return request_.path; }

  /// The settings of the run that is to be resumed, as far as they can be read: those of a sound
  /// checkpoint of that format, or else those of settings.json. Empty for a fresh run.
  [[nodiscard]] RunSettings saved_settings(const Format& format) const;

  /// The newest sound checkpoint, or nothing if the run starts afresh. `settings` are all that
  /// decide the result: throws InputError with each one that the saved run does not share. This
  /// changes no file either.
  std::string load(Format format, RunSettings settings);

  /// Accepts the run, after `load`: removes the one that it overwrites, and writes settings.json.
  /// That also gets the run's length, which may grow when it is resumed.
  void begin(long length);

  /// Only the first rank calls this, from any thread.
  void save(std::string_view checkpoint) const;

  /// What to throw once a run that was told to stop has saved `progress`, such as "3 of 9 games".
  [[nodiscard]] Interrupted stopped_after(std::string_view progress) const;

 private:
  void lock();
  void unlock();
  void check_request() const;
  void require_no_results() const;
  [[nodiscard]] bool holds(std::string_view name) const;
  [[nodiscard]] std::string checkpoint_name(bool previous) const;
  std::string newest_checkpoint(RunSettings& saved);
  void check_unsaved_run() const;
  void require_same(RunSettings saved, const RunSettings& wanted) const;
  void remove_old_run() const;

  Request request_;
  Format format_;
  RunSettings settings_;
  std::list<OutputClaim> claims_;
  Descriptor lock_;
  bool made_folder_ = false;
  bool latest_is_damaged_ = false;
};

}  // namespace evocard
