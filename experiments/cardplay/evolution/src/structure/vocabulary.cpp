#include "structure/vocabulary.hpp"

#include <algorithm>
#include <set>

#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardplay {

using agents::Word;
using agents::Zone;

namespace {

std::vector<const cardsim::Card*> cards_of_decks(const cardsim::CardPool& cards,
                                                 const Training& training) {
  std::vector<const cardsim::Card*> found;
  std::set<cardsim::CardId> seen;
  for (const auto* decks : {&training.decks, &training.against}) {
    for (const cardsim::Deck& deck : *decks) {
      for (const cardsim::CardId card : deck.cards) {
        if (seen.insert(card).second) found.push_back(&cards[card]);
      }
    }
  }
  return found;
}

std::shared_ptr<const agents::Language> language_for(const cardsim::CardPool& cards,
                                                     const Training& training) {
  const agents::Language own(training.definitions);
  own.require_cards(cards);
  std::vector<agents::Definition> definitions = training.definitions;
  std::vector<std::string> names;
  for (const cardsim::Card* card : cards_of_decks(cards, training)) {
    if (cards.find_name(card->name) == card->index) names.push_back(card->name);
  }
  if (!training.start) return std::make_shared<agents::Language>(definitions, names);

  const agents::Language& of_start = *training.start->language;
  std::ranges::copy(agents::cards_named_in(training.start->formula()), std::back_inserter(names));
  for (agents::Definition& needed : of_start.definitions_for({&training.start->tree, 1})) {
    const std::optional<gp::Node> same = own.primitives().find(needed.name);
    if (!same) {
      definitions.push_back(std::move(needed));
    } else if (const gp::Node theirs = of_start.primitives().find(needed.name).value_or(*same);
               lower_case(own.formula(own.expanded({*same}))) !=
               lower_case(of_start.formula(of_start.expanded({theirs})))) {
      throw InputError("the starting policy defines '{}' in another way than --features does",
                       needed.name);
    }
  }
  return std::make_shared<agents::Language>(definitions, names);
}

/// The name by which a user chooses a word: `class` and `is` each stand for many.
std::string group_of(const Word& word) {
  if (word.kind == Word::Kind::card_name) return "is";
  return word.kind == Word::Kind::feature && word.is_condition ? "class" : lower_case(word.name);
}

bool belongs_to(Primitives primitives, const Word& word) {
  if (word.kind == Word::Kind::definition) return true;
  const bool is_feature = word.kind == Word::Kind::feature;
  switch (primitives) {
    case Primitives::thesis: return is_feature && word.index < agents::thesis_feature_count;
    case Primitives::basic: return !word.is_judgement;
    case Primitives::linear:
      return (is_feature && word.index < agents::classic_feature_count) ||
             word.kind == Word::Kind::worth || group_of(word) == "class";
    case Primitives::full: break;
  }
  return true;
}

std::set<std::string> chosen_groups(std::span<const std::string> typed,
                                    std::span<const Word> words) {
  std::vector<std::string> known{"is"};
  for (const Word& word : words) {
    if (word.kind != Word::Kind::zone && group_of(word) != known.back())
      known.push_back(group_of(word));
  }
  std::set<std::string> chosen;
  for (const std::string& list : typed) {
    for (const std::string_view piece : split(list, ',')) {
      std::string name = lower_case(trim(piece));
      if (name == "my_class" || name == "enemy_class") name = "class";
      if (name.empty()) continue;
      if (std::ranges::count(known, name) == 0)
        throw InputError("no feature is called '{}'{}", excerpt(name), did_you_mean(name, known));
      chosen.insert(name);
    }
  }
  return chosen;
}

bool can_vary(const Word& word, Zone zone, const std::set<std::string_view>& absent_traits) {
  const auto is_among = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, word.name) > 0;
  };
  if (absent_traits.contains(word.name)) return false;
  if (is_among({"minion", "spell", "weapon", "secret"})) return zone == Zone::hand;
  if (is_among({"damage_taken", "silenced", "frozen"})) return zone != Zone::hand;
  return word.name != "can_attack" || zone == Zone::my_board;
}

/// The keywords and races that no card of the decks has, and that cards seldom grant.
std::set<std::string_view> absent_traits(std::span<const cardsim::Card* const> cards) {
  using cardsim::Keyword;
  std::set<std::string_view> absent;
  for (int index = 0; index < cardsim::keyword_count; ++index) {
    const auto keyword = static_cast<Keyword>(index);
    if (keyword != Keyword::frozen && keyword != Keyword::taunt &&
        std::ranges::none_of(cards, [&](const auto* card) { return card->has(keyword); }))
      absent.insert(name_of(keyword));
  }
  for (int index = 0; index < cardsim::race_count; ++index) {
    const auto race = static_cast<cardsim::Race>(index);
    if (std::ranges::none_of(cards, [&](const auto* card) { return card->is(race); }))
      absent.insert(name_of(race));
  }
  return absent;
}

}  // namespace

Vocabulary::Vocabulary(const cardsim::CardPool& cards, const Training& training)
    : language(language_for(cards, training)),
      has_subtrees(training.primitives != Primitives::linear) {
  choose_words(training);
  sort_words(cards, training);
  const auto has_leaves = [](const Leaves& leaves) {
    return !leaves.numbers.empty() || !leaves.conditions.empty();
  };
  if (position.numbers.empty() && card_names.empty() && std::ranges::none_of(in_zone, has_leaves))
    throw InputError("--only and --without leave no feature to build a policy from");
}

void Vocabulary::choose_words(const Training& training) {
  const std::set<std::string> only = chosen_groups(training.only, language->words());
  const std::set<std::string> without = chosen_groups(training.without, language->words());
  for (const Word& word : language->words()) {
    const std::string group = group_of(word);
    const bool is_in = only.empty() ? belongs_to(training.primitives, word) : only.contains(group);
    allowed_.push_back(word.kind == Word::Kind::zone || (is_in && !without.contains(group)));
  }
}

void Vocabulary::sort_words(const cardsim::CardPool& cards, const Training& training) {
  const std::set<std::string_view> absent = absent_traits(cards_of_decks(cards, training));
  std::set<cardsim::HeroClass> classes;
  for (const auto* decks : {&training.decks, &training.against}) {
    for (const cardsim::Deck& deck : *decks) classes.insert(deck.hero_class);
  }
  for (std::size_t index = 0; index < allowed_.size(); ++index) {
    const Word& word = language->words()[index];
    const gp::Node node = gp::variable_node(index);
    const auto add_to = [&](Leaves& leaves) {
      (word.is_condition ? leaves.conditions : leaves.numbers).push_back(node);
    };
    if (!allowed_[index] || word.kind == Word::Kind::zone) continue;
    if (word.kind == Word::Kind::card_name) {
      if (const auto card = cards.find_name(language->card_names()[word.index]))
        card_names.emplace_back(node, &cards[*card]);
    } else if (group_of(word) == "class") {
      has_class_weights = classes.size() > 1;
      // The class weights do all that `my_class` could, and in a mirror all that `enemy_class`
      // could.
      if (word.name.starts_with("enemy") && !training.against.empty()) add_to(position);
    } else if (word.subject == agents::Subject::position) {
      add_to(position);
    } else {
      has_worths |= word.kind == Word::Kind::worth;
      for (const Zone zone : agents::all_zones) {
        if (can_vary(word, zone, absent)) add_to(in_zone[static_cast<std::size_t>(zone)]);
      }
    }
  }
}

bool Vocabulary::allows(const gp::Tree& tree) const {
  return std::ranges::all_of(gp::variables_read(tree),
                             [&](std::size_t word) { return allowed_[word]; });
}

agents::Policy translated(agents::Policy policy, std::shared_ptr<const agents::Language> language) {
  policy.tree = language->parse(policy.formula());
  policy.front.clear();
  for (const auto& [term, offsets] : std::exchange(policy.class_weights, {}))
    policy.class_weights[language->formula(language->parse(term))] = offsets;
  policy.language = std::move(language);
  return policy;
}

}  // namespace evocard::cardplay
