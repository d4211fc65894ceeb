#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "evocard/cardsim/detail/program.hpp"
#include "language/syntax.hpp"

namespace evocard::cardsim::language {

/// A card's header, read, and its abilities, still as they are written.
struct Entry {
  Card card;
  std::string label;
  std::string_view file;
  int line = 0;
  detail::TraitSet traits = 0;
  int overload = 0;
  int spell_damage = 0;
  std::string group;
  std::optional<Expr> power;  ///< A starting hero's.
  bool is_coin = false;
  std::span<const Clause> clauses;
  std::string_view clause_file;  ///< A patch may keep the abilities from another file.
};

constexpr int max_cards = 8000;

/// Every card's name and numbers. It is complete before any ability is compiled, so a card may
/// name one that is defined later.
class Catalogue {
 public:
  Catalogue();

  /// Adds the card, or replaces or patches the one with its id or name. Throws CardError.
  CardId add(const Definition& definition, std::string_view file);
  /// From now on, to replace one of the present cards by its name alone earns a warning.
  void mark_as_built_in() { built_in_count_ = entries_.size(); }

  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::optional<CardId> find_id(std::string_view id) const;
  [[nodiscard]] std::optional<CardId> find_label(std::string_view label) const;
  [[nodiscard]] std::optional<CardId> find_dbf_id(int dbf_id) const;
  /// The card that quoted text names by label or id. Throws CardError with the nearest names.
  [[nodiscard]] CardId named(const Expr& name) const;
  const Entry& operator[](CardId card) const { return entries_[static_cast<std::size_t>(card)]; }

 private:
  std::optional<CardId> replaced_by(const Definition& definition, std::string_view file);
  [[nodiscard]] std::string new_id(std::string_view label) const;
  void store(Entry entry, std::optional<CardId> replaced);

  std::vector<Entry> entries_;
  std::unordered_map<std::string, CardId> by_id_;
  std::unordered_map<std::string, CardId> by_spelling_;
  std::unordered_map<std::string, CardId> by_loose_name_;  ///< The first card with each.
  std::unordered_map<int, CardId> by_dbf_id_;
  std::size_t built_in_count_ = 0;
  std::vector<std::string> warnings_;
};

}  // namespace evocard::cardsim::language
