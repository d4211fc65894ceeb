#pragma once

#include <filesystem>
#include <string>

#include "evocard/cardplay/tournament_state.hpp"
#include "evocard/cardsim/record.hpp"
#include "evocard/support/descriptor.hpp"

namespace evocard::cardplay {

/// A game as a file of that name holds it: a line, as gzip if the name ends in .gz. Each game is
/// compressed by itself, so any thread may do it, and the file can be cut after any game.
std::string encode_record(const cardsim::Record& record, const std::filesystem::path& file);

/// Throws InputError unless the file holds what a tournament has recorded, and no game after that
/// but those which it was about to add. Fills in a checksum that is missing.
void check_recorded(const std::filesystem::path& file, RecordedGames& recorded);

/// A file of records that grows as games end. Only the first rank touches it.
class RecordWriter {
 public:
  /// Cuts the file to what `recorded` describes, which it then keeps up to date.
  RecordWriter(std::filesystem::path path, RecordedGames& recorded);

  void append(const std::string& bytes);

 private:
  void require(bool written) const;

  std::filesystem::path path_;
  RecordedGames& recorded_;
  Descriptor file_;
};

}  // namespace evocard::cardplay
