#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>

#include "evocard/cardsim/record.hpp"

namespace evocard::cardplay {

/// A file of records that grows as games end. Only the first rank touches it.
class RecordWriter {
 public:
  /// Keeps the first `kept_bytes` of the file, and writes after them. Throws InputError.
  RecordWriter(std::filesystem::path path, std::uintmax_t kept_bytes);

  /// A game as the file holds it. Each is compressed by itself, so any thread may do it, and the
  /// file can be cut after any game.
  [[nodiscard]] std::string encode(const cardsim::Record& record) const;
  void append(const std::string& bytes);

 private:
  void check_written();

  std::filesystem::path path_;
  std::ofstream file_;
};

}  // namespace evocard::cardplay
