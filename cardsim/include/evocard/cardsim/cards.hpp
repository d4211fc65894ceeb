#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/cardsim/basics.hpp"
#include "evocard/cardsim/detail/program.hpp"

namespace evocard::cardsim {

/// What is printed on a card.
struct Card {
  CardId index = CardId::none;
  std::string id;  ///< As in positions: "CS2_029".
  std::string name;
  int dbf_id = 0;  ///< As in deck codes; 0 for a custom card without one.
  CardType type = CardType::spell;
  HeroClass hero_class = HeroClass::neutral;
  std::vector<HeroClass> only_for;  ///< For a neutral card that only some classes may use.
  std::string race;                 ///< In lower case, or empty; several are joined by "/".
  int cost = 0;
  int attack = 0;
  int health = 0;  ///< A weapon's durability.
  bool collectible = false;
  bool legendary = false;
  bool secret = false;
  std::vector<CardId> ingredients;  ///< Of a mixed potion.

  [[nodiscard]] bool usable_by(HeroClass user) const;
};

/// Text in the card language of docs/cards.md. `name` is for messages.
struct CardFile {
  std::string name;
  std::string text;
};
constexpr std::size_t max_card_file_bytes = std::size_t{1} << 20;

/// The cards that games are played with. It must outlive them, and threads may share it.
class CardPool {
 public:
  /// The built-in cards, then those of `custom`, which add to them or replace them. If
  /// `random_cards` lists card ids, effects that make a random card draw only from those.
  /// Throws InputError with the file, the line and the cause.
  explicit CardPool(std::span<const CardFile> custom = {},
                    std::span<const std::string> random_cards = {});
  CardPool(const CardPool&) = delete;
  CardPool& operator=(const CardPool&) = delete;
  ~CardPool();

  static const CardPool& built_in();

  /// Every card that a file defines, tokens included.
  [[nodiscard]] std::span<const Card> cards() const;
  const Card& operator[](CardId card) const { return cards_[static_cast<std::size_t>(card)]; }

  [[nodiscard]] std::optional<CardId> find_id(std::string_view id) const;
  [[nodiscard]] std::optional<CardId> find_dbf_id(int dbf_id) const;
  /// Letter case and spaces do not matter, and punctuation only where it tells two cards apart.
  /// Where cards share a name, the plain name is the collectible one, and the others go by their
  /// label: "Treant (Taunt)".
  [[nodiscard]] std::optional<CardId> find_name(std::string_view name) const;

  /// The card's text, generated from its definition.
  [[nodiscard]] std::string description(CardId card) const;
  /// The text of one option of a Choose One card.
  [[nodiscard]] std::string option_description(CardId card, int option) const;

  /// What the custom files do that their writer may not have meant, each with its file and line.
  [[nodiscard]] std::span<const std::string> warnings() const;

  /// A hash of what the custom files define, or zero without any. The built-in cards are no part
  /// of it, so it stays the same when a release adds some.
  [[nodiscard]] std::uint64_t fingerprint() const;

  [[nodiscard]] const detail::Program& program() const { return program_; }

 private:
  struct Definitions;

  detail::Program program_;
  std::vector<Card> cards_;
  std::unique_ptr<Definitions> definitions_;
};

struct Deck {
  std::string name;
  HeroClass hero_class = HeroClass::neutral;
  std::vector<CardId> cards;  ///< One entry for each copy.
};

}  // namespace evocard::cardsim
