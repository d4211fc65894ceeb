#pragma once

#include <filesystem>
#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/support/descriptor.hpp"

namespace evocard {

/// The right to write one file, taken before any work starts. Taking it changes no file, and a
/// folder that was made for it goes again if it stays empty.
/// Under mpirun every rank must take it, and the first holds it for all.
class OutputClaim {
 public:
  /// Throws InputError unless the file can be written, and is not an input, another output, or an
  /// output of another process that is still running. Devices and pipes may be shared.
  explicit OutputClaim(const std::filesystem::path& path);
  OutputClaim(const OutputClaim&) = delete;
  OutputClaim& operator=(const OutputClaim&) = delete;
  ~OutputClaim() { release(); }

 private:
  void acquire(const std::filesystem::path& path);
  void release();

  std::filesystem::path file_;
  std::filesystem::path oldest_folder_;  ///< The folders below it were made for this file.
  Descriptor lock_;
};

/// The outputs of a command, standard output among them. One may live at a time. While it does, no
/// claimed file can be read as an input, no input can be claimed, and a closed pipe or a file size
/// limit fails a write instead of ending the program.
class CommandOutputs {
 public:
  CommandOutputs();
  CommandOutputs(const CommandOutputs&) = delete;
  CommandOutputs& operator=(const CommandOutputs&) = delete;
  ~CommandOutputs();

  /// Holds an OutputClaim until the command ends.
  void claim(const std::filesystem::path& path) { claims_.emplace_back(path); }

  /// Flushes standard output, and gives a message for each of the command's writes that failed.
  [[nodiscard]] std::vector<std::string> failed_writes() const;

 private:
  std::list<OutputClaim> claims_;
};

/// Whatever reads a user's file calls this first. Throws InputError if it is one of the command's
/// outputs.
void note_input(const std::filesystem::path& path);

/// Like write_file, but a failure waits for CommandOutputs::failed_writes, so that the command's
/// other results are not lost with this one. Returns false if it failed.
bool write_result(const std::filesystem::path& path, std::string_view bytes);

}  // namespace evocard
