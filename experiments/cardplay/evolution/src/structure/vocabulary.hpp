#pragma once

#include <array>
#include <memory>
#include <vector>

#include "evocard/cardplay/evolution.hpp"

namespace evocard::cardplay {

/// The words that a run may use.
class Vocabulary {
 public:
  /// The leaves of one scope, by their type.
  struct Leaves {
    std::vector<gp::Node> numbers;
    std::vector<gp::Node> conditions;
  };

  /// Throws InputError for a wrong definition or name, or if no word is left.
  Vocabulary(const cardsim::CardPool& cards, const Training& training);

  /// It has the user's features and the start's, and names each card of the decks.
  std::shared_ptr<const agents::Language> language;
  // These leave out what cannot vary in that place with the run's cards.
  Leaves position;
  std::array<Leaves, agents::all_zones.size()> in_zone;
  /// Each `is("NAME")`, with its card.
  std::vector<std::pair<gp::Node, const cardsim::Card*>> card_names;
  bool has_worths = false;
  bool has_class_weights = false;
  bool has_subtrees = true;  ///< Without them, each term is one word.

  [[nodiscard]] bool allows(const gp::Tree& tree) const;

 private:
  void choose_words(const Training& training);
  void sort_words(const cardsim::CardPool& cards, const Training& training);

  std::vector<bool> allowed_;  ///< By word.
};

/// The policy with its trees in another language, which must have all its words.
agents::Policy translated(agents::Policy policy, std::shared_ptr<const agents::Language> language);

}  // namespace evocard::cardplay
