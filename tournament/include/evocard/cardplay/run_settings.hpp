#pragma once

#include <span>
#include <string>

#include "evocard/cardsim/cards.hpp"
#include "evocard/support/run_folder.hpp"

namespace evocard::cardplay {

/// What decides the result of an evolution or a tournament. No value depends on which cards are
/// built in, so that a run can be resumed by a release that has more, and none holds a secret.
class CardRunSettings {
 public:
  explicit CardRunSettings(const cardsim::CardPool& cards);

  void set(const std::string& name, std::string value) { settings_[name] = std::move(value); }
  /// With the files of their programs.
  void set_agents(const std::string& name, std::span<const std::string> agents);
  /// Each deck by a hash, since there may be thousands.
  void set_deck_hashes(std::span<const cardsim::Deck> decks);

  [[nodiscard]] const RunSettings& all() const { return settings_; }

  /// Brings settings that were saved with a checkpoint of version 1 into today's form.
  void migrate(RunSettings& saved) const;

 private:
  const cardsim::CardPool* cards_;
  RunSettings settings_;
  RunSettings typed_agents_;
  std::span<const cardsim::Deck> decks_;
};

/// The class and the cards' ids.
std::string deck_contents(const cardsim::Deck& deck, const cardsim::CardPool& cards);

}  // namespace evocard::cardplay
