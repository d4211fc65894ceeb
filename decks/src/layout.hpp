#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "card_line.hpp"

namespace evocard::decks {

bool is_comment(std::string_view line);

/// What only a whole list can tell about its lines: whether they are numbered, and which columns of
/// a table hold the names and the counts.
class Layout {
 public:
  enum class Of : std::uint8_t { deck, collection };

  Layout(std::span<const std::string_view> lines, const cardsim::CardPool& cards,
         Of contents = Of::deck);

  /// The line as a card, or as several that stand side by side. Throws InputError with the cause.
  [[nodiscard]] std::vector<CardLine> read(std::string_view line) const;

 private:
  void find_names(std::span<const std::string_view> lines);
  void find_counts(std::span<const std::string_view> lines);
  void find_owned_counts(std::span<const std::string_view> lines);
  [[nodiscard]] std::optional<CardLine> read_row(std::string_view line,
                                                 const CardLine& whole) const;

  const cardsim::CardPool& cards_;
  bool numbered_ = false;
  std::string_view separator_;  ///< Empty unless the list is a table.
  std::size_t name_column_ = 0;
  std::optional<std::size_t> count_column_;
  std::optional<std::size_t> golden_column_;  ///< Its copies add to those of the count column.
  bool row_is_copy_ = false;
  bool counts_are_ambiguous_ = false;
};

}  // namespace evocard::decks
