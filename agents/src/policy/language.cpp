#include "evocard/agents/language.hpp"

#include <algorithm>
#include <set>

#include "evocard/gp/tree_io.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"
#include "policy/card_facts.hpp"
#include "policy/features.hpp"

namespace evocard::agents {
namespace {

constexpr std::array<const char*, 3> aggregate_names{"sum", "count", "highest"};

/// The zones come last, after `worth`.
const std::vector<Word>& built_in_words() {
  static const std::vector<Word> words = [] {
    std::vector<Word> all = feature_words();
    std::ranges::move(card_fact_words(), std::back_inserter(all));
    all.push_back({"worth", "its worth", Word::Kind::worth, 0, Subject::card});
    constexpr std::array meanings{"your minions", "the enemy's minions", "the cards in your hand"};
    for (const Zone zone : all_zones) {
      const auto index = static_cast<std::size_t>(zone);
      all.push_back(
          {std::string(name_of(zone)), meanings[index], Word::Kind::zone, index, Subject::zone});
    }
    return all;
  }();
  return words;
}

std::size_t first_zone_word() { return built_in_words().size() - all_zones.size(); }

gp::PrimitiveSet primitives_of(std::span<const Word> words) {
  std::vector<std::string> names;
  for (const Word& word : words) names.push_back(word.name);
  gp::PrimitiveSet primitives(std::move(names), {});
  for (const char* name : aggregate_names) primitives.declare(name, 2);
  return primitives;
}

std::string place_of(const Definition& definition) {
  return definition.place.empty() ? fmt::format("the feature '{}'", excerpt(definition.name))
                                  : definition.place;
}

void check_names(std::span<const Definition> definitions) {
  if (definitions.size() > max_definitions)
    throw InputError("more than the limit of {} named features", max_definitions);
  if (definitions.empty()) return;
  std::set<std::string> taken{"is", "my_class", "enemy_class", "class", "and", "or", "not"};
  for (const std::string& name : Language::built_in()->primitives().names()) taken.insert(name);
  std::set<std::string> defined;
  for (const Definition& definition : definitions) {
    at_place(place_of(definition), [&] {
      const std::string& name = definition.name;
      const auto is_allowed = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
      if (name.empty() || !std::ranges::all_of(name, is_allowed) || std::isdigit(name[0]) != 0)
        throw InputError("'{}' cannot name a feature: use letters, digits and _", excerpt(name));
      if (taken.contains(lower_case(name)))
        throw InputError("'{}' is built in, so choose another name", excerpt(name));
      if (!defined.insert(lower_case(name)).second)
        throw InputError("'{}' is defined twice", excerpt(name));
    });
  }
}

std::vector<std::string> distinct_card_names(std::vector<std::string> names,
                                             std::span<const Definition> definitions) {
  for (const Definition& definition : definitions)
    std::ranges::move(cards_named_in(definition.formula), std::back_inserter(names));
  // With one name always there, a misuse of `is` gets an example.
  names.emplace_back("The Coin");
  std::set<std::string> seen;
  for (std::string& name : names) std::erase(name, '"');
  std::erase_if(names, [&](const auto& name) { return !seen.insert(lower_case(name)).second; });
  constexpr std::size_t most_names = 5000;
  if (names.size() > most_names) throw InputError("more than {} cards are named", most_names);
  return names;
}

std::vector<Word> words_with(std::span<const Definition> definitions,
                             std::span<const std::string> card_names) {
  check_names(definitions);
  std::vector<Word> words = built_in_words();
  for (std::size_t index = 0; const Definition& definition : definitions) {
    words.push_back({definition.name, "your feature " + std::string(trim(definition.formula)),
                     Word::Kind::definition, index++});
  }
  for (std::size_t index = 0; const std::string& name : card_names) {
    words.push_back({"is(\"" + name + "\")", "it is " + name, Word::Kind::card_name, index++,
                     Subject::card, true});
  }
  return words;
}

}  // namespace

std::string_view name_of(Zone zone) {
  switch (zone) {
    case Zone::my_board: return "my_board";
    case Zone::enemy_board: return "enemy_board";
    case Zone::hand: break;
  }
  return "hand";
}

Language::Language(std::vector<Definition> definitions, std::vector<std::string> card_names)
    : definitions_(std::move(definitions)),
      card_names_(distinct_card_names(std::move(card_names), definitions_)),
      words_(words_with(definitions_, card_names_)),
      primitives_(primitives_of(words_)),
      expansions_(definitions_.size()) {
  for (const Definition& definition : definitions_) {
    defined_trees_.push_back(at_place(
        place_of(definition), [&] { return gp::parse_formula(primitives_, definition.formula); }));
  }
  std::vector<std::size_t> in_progress;
  for (std::size_t index = 0; index < definitions_.size(); ++index)
    expand_definition(index, in_progress);
}

const std::shared_ptr<const Language>& Language::built_in() {
  static const auto language = std::make_shared<const Language>();
  return language;
}

std::size_t Language::word_of_definition(std::size_t index) const {
  return words_.size() - card_names_.size() - definitions_.size() + index;
}

void Language::expand_definition(std::size_t index, std::vector<std::size_t>& in_progress) {
  if (!expansions_[index].empty()) return;
  const Definition& definition = definitions_[index];
  if (std::ranges::count(in_progress, index) > 0)
    throw InputError("{}: '{}' is defined by itself", place_of(definition), definition.name);
  in_progress.push_back(index);
  for (const std::size_t word : gp::variables_read(defined_trees_[index])) {
    if (words_[word].kind == Word::Kind::definition)
      expand_definition(words_[word].index, in_progress);
  }
  in_progress.pop_back();
  at_place(place_of(definition), [&] {
    words_[word_of_definition(index)].subject = subject_of(defined_trees_[index]);
    expansions_[index] = expanded(defined_trees_[index]);
  });
}

gp::Tree Language::parse(std::string_view formula) const {
  gp::Tree tree = gp::parse_formula(primitives_, formula);
  if (subject_of(tree) == Subject::card) {
    // The outermost word about a card is one that no aggregate holds.
    std::size_t at = tree.size() - 1;
    while (tree[at].op != gp::Op::variable || words_[tree[at].index].subject != Subject::card)
      at = (tree[at].op == gp::Op::custom ? gp::subtree_start(tree, at) : at) - 1;
    throw InputError(
        "formula: '{0}' is about one card, so it belongs inside sum, count or highest, as in "
        "sum(my_board, {0})",
        excerpt(words_[tree[at].index].name));
  }
  (void)expanded(tree);
  return tree;
}

std::string Language::formula(const gp::Tree& tree) const {
  return gp::to_formula(primitives_, tree);
}

Subject Language::subject_of(const gp::Tree& tree) const {
  const auto refuse_zone = [] {
    throw InputError(
        "formula: my_board, enemy_board and hand are sets of cards, and only the first argument "
        "of sum, count or highest may be one");
  };
  std::vector<Subject> waiting;
  for (const gp::Node node : tree) {
    auto arguments = std::span(waiting).last(node.arity);
    const bool is_aggregate = node.op == gp::Op::custom;
    if (is_aggregate && arguments[0] != Subject::zone) {
      throw InputError("formula: the first argument of {} must be my_board, enemy_board or hand",
                       aggregate_names.at(node.index));
    }
    if (std::ranges::count(arguments.subspan(is_aggregate ? 1 : 0), Subject::zone) > 0)
      refuse_zone();
    Subject subject = node.op == gp::Op::variable ? words_[node.index].subject : Subject::position;
    if (!is_aggregate && std::ranges::count(arguments, Subject::card) > 0) subject = Subject::card;
    waiting.resize(waiting.size() - node.arity);
    waiting.push_back(subject);
  }
  if (waiting.back() == Subject::zone) refuse_zone();
  return waiting.back();
}

gp::Tree Language::expanded(const gp::Tree& tree) const {
  const auto is_defined = [&](gp::Node node) {
    return node.op == gp::Op::variable && words_[node.index].kind == Word::Kind::definition;
  };
  if (std::ranges::none_of(tree, is_defined)) return tree;
  gp::Tree whole;
  for (const gp::Node node : tree) {
    if (is_defined(node)) {
      const gp::Tree& expansion = expansions_[words_[node.index].index];
      whole.insert(whole.end(), expansion.begin(), expansion.end());
    } else {
      whole.push_back(node);
    }
    if (std::ssize(whole) > gp::largest_tree.nodes) break;
  }
  if (std::ssize(whole) > gp::largest_tree.nodes || gp::depth(whole) > gp::largest_tree.depth) {
    throw InputError("with its features written out, it passes the limit of {} nodes or depth {}",
                     gp::largest_tree.nodes, gp::largest_tree.depth);
  }
  return whole;
}

std::vector<Definition> Language::definitions_for(std::span<const gp::Tree> trees) const {
  std::set<std::size_t> needed;
  std::vector<const gp::Tree*> unread;
  for (const gp::Tree& tree : trees) unread.push_back(&tree);
  while (!unread.empty()) {
    const std::vector<std::size_t> read = gp::variables_read(*unread.back());
    unread.pop_back();
    for (const std::size_t index : read) {
      const Word& word = words_[index];
      if (word.kind == Word::Kind::definition && needed.insert(word.index).second)
        unread.push_back(&defined_trees_[word.index]);
    }
  }
  std::vector<Definition> found;
  found.reserve(needed.size());
  for (const std::size_t index : needed)
    found.push_back({definitions_[index].name, formula(defined_trees_[index])});
  return found;
}

void Language::require_cards(const cardsim::CardPool& cards) const {
  const auto require = [&](const std::string& name) {
    if (cards.find_name(name)) return;
    std::vector<std::string> names;
    for (const cardsim::Card& card : cards.cards()) names.push_back(card.name);
    throw InputError("formula: no card is called '{}'{}", excerpt(name), did_you_mean(name, names));
  };
  for (const Definition& definition : definitions_) {
    at_place(place_of(definition),
             [&] { std::ranges::for_each(cards_named_in(definition.formula), require); });
  }
  std::ranges::for_each(card_names_, require);
}

std::vector<std::string> cards_named_in(std::string_view formula) {
  return gp::quoted_texts(formula, "is");
}

gp::Node node_of(Zone zone) {
  return gp::variable_node(first_zone_word() + static_cast<std::size_t>(zone));
}

gp::Node node_of(Aggregate aggregate) {
  return {.op = gp::Op::custom, .arity = 2, .index = static_cast<std::uint16_t>(aggregate)};
}

gp::Node worth_node() { return gp::variable_node(first_zone_word() - 1); }

Zone zone_of(gp::Node node) { return static_cast<Zone>(node.index - first_zone_word()); }

gp::Tree aggregate_of(Aggregate aggregate, Zone zone, const gp::Tree& body) {
  return gp::applied(node_of(aggregate), std::array{gp::Tree{node_of(zone)}, body});
}

}  // namespace evocard::agents
