#pragma once

#include <string>

#include "language/catalogue.hpp"
#include "language/vocabulary.hpp"

namespace evocard::cardsim::language {

/// Puts the phrases and amounts of one clause into English.
class Phrasing {
 public:
  explicit Phrasing(const Catalogue& catalogue) : catalogue_(catalogue) {}

  /// The first mention of `target` then reads "an enemy minion", and later ones "it".
  void introduce_target(Words words);

  std::string characters(Words words);
  std::string cards(Words words, bool plural = false);
  std::string source(const Expr& expr);
  std::string amount(const Expr& expr);
  std::string pair(const Expr& expr);
  std::string condition(const Expr& expr);
  static std::string keywords(Words words);

 private:
  struct NounPhrase {
    std::string before;
    std::string noun;
    std::string after;
    bool plural = false;
  };

  std::string anchor(const Expr& word);
  void add_word(const Expr& word, bool negated, NounPhrase& phrase);
  NounPhrase noun_phrase(Words words);
  std::string named_value(std::string_view english, Words words);
  [[nodiscard]] std::string card_name(const Expr& name) const;

  const Catalogue& catalogue_;
  std::string target_ = "the target";
  bool target_is_new_ = false;
};

/// Says of the opponent what the text says of "you".
std::string of_the_opponent(std::string text);
/// Replaces {0}, {1} and so on; one with no argument becomes nothing.
std::string fill_in(std::string_view pattern, const std::vector<std::string>& arguments);

}  // namespace evocard::cardsim::language
