#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/cardsim/cards.hpp"
#include "evocard/gp/tree.hpp"

// The language in which policies are written; docs/policies.md describes it.
namespace evocard::agents {

/// The sets of cards that `sum`, `count` and `highest` go over.
enum class Zone : std::uint8_t { my_board, enemy_board, hand };
constexpr std::array all_zones{Zone::my_board, Zone::enemy_board, Zone::hand};
std::string_view name_of(Zone zone);

/// In the order of their custom functions in a language's primitives.
enum class Aggregate : std::uint8_t { sum, count, highest };

/// What a subtree stands for.
enum class Subject : std::uint8_t {
  position,  ///< A number that a position has.
  card,      ///< A number that needs a card too, and so belongs inside an aggregate.
  zone,
};

/// A leaf of a formula that is not a constant.
struct Word {
  enum class Kind : std::uint8_t { feature, card_fact, worth, card_name, zone, definition };

  std::string name;
  /// A noun phrase, such as "the mana that you have left". For a condition it is a clause, such as
  /// "it has Taunt".
  std::string meaning;
  Kind kind = Kind::feature;
  std::size_t index = 0;  ///< Among the words of its kind.
  Subject subject = Subject::position;
  bool is_condition = false;  ///< It is 1 or 0.
  bool is_judgement = false;  ///< Someone's idea of what matters, rather than a basic fact.
};

/// Checkpoints store the indices of the first words. They are the thesis's features, and then the
/// others of the 36 that make up `--primitives linear`.
constexpr std::size_t thesis_feature_count = 13;
constexpr std::size_t classic_feature_count = 36;

/// A user's own feature.
struct Definition {
  std::string name;
  std::string formula;
  std::string place = {};  ///< For messages, such as "mine.txt:3".
};
constexpr std::size_t max_definitions = 500;

/// A file with one `name = formula` a line. Throws InputError.
std::vector<Definition> read_definitions(const std::filesystem::path& file);

/// The built-in words, some definitions, and an `is("NAME")` for each of some cards. Word i is
/// variable i of the primitives, and the built-in words have the same indices in every language.
/// A language never changes, and does not depend on a pool of cards.
class Language {
 public:
  /// The cards that the definitions name are added to `card_names`. Throws InputError for a
  /// definition that is wrong, that uses itself, or whose name is taken.
  explicit Language(std::vector<Definition> definitions = {},
                    std::vector<std::string> card_names = {});

  /// Without definitions, and with `is` for The Coin alone.
  static const std::shared_ptr<const Language>& built_in();

  [[nodiscard]] const gp::PrimitiveSet& primitives() const { return primitives_; }
  [[nodiscard]] std::span<const Word> words() const { return words_; }
  [[nodiscard]] std::span<const Definition> definitions() const { return definitions_; }
  [[nodiscard]] std::span<const std::string> card_names() const { return card_names_; }

  /// A formula that scores a position. Throws InputError with the place and the cause.
  [[nodiscard]] gp::Tree parse(std::string_view formula) const;
  [[nodiscard]] std::string formula(const gp::Tree& tree) const;

  /// Throws InputError with the cause if the tree is ill typed.
  [[nodiscard]] Subject subject_of(const gp::Tree& tree) const;
  /// The tree with each definition written out. Throws InputError if that passes gp::largest_tree.
  [[nodiscard]] gp::Tree expanded(const gp::Tree& tree) const;
  /// Those that the tree needs, directly or through others.
  [[nodiscard]] std::vector<Definition> definitions_for(std::span<const gp::Tree> trees) const;

  /// Throws InputError unless the pool has a card of each name.
  void require_cards(const cardsim::CardPool& cards) const;

 private:
  void expand_definition(std::size_t index, std::vector<std::size_t>& in_progress);
  [[nodiscard]] std::size_t word_of_definition(std::size_t index) const;

  std::vector<Definition> definitions_;
  std::vector<std::string> card_names_;
  std::vector<Word> words_;
  gp::PrimitiveSet primitives_;
  std::vector<gp::Tree> defined_trees_;
  std::vector<gp::Tree> expansions_;
};

/// The names in each `is("NAME")` of a formula.
std::vector<std::string> cards_named_in(std::string_view formula);

// These are the same in every language.
gp::Node node_of(Zone zone);
gp::Node node_of(Aggregate aggregate);
gp::Node worth_node();
/// The zone that a node of the subject `zone` names.
Zone zone_of(gp::Node node);
/// Such as `sum(hand, body)`.
gp::Tree aggregate_of(Aggregate aggregate, Zone zone, const gp::Tree& body);

}  // namespace evocard::agents
