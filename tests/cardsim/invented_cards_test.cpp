// Cards made up at random from the whole vocabulary compile, read as English, and play soundly.
#include <fmt/core.h>

#include "cardsim/json.hpp"
#include "cardsim/playouts.hpp"
#include "cardsim/scenario.hpp"
#include "common/catch.hpp"
#include "language/vocabulary.hpp"

namespace evocard::cardsim::testing {

namespace {

constexpr int invented_count = 12;

class Inventor {
 public:
  explicit Inventor(Seed seed) : random_(seed) {}

  std::string file() {
    std::string text;
    for (int card = 0; card < invented_count; ++card) {
      const std::string name = fmt::format("\"C{}\", cost {}", card, random_.below(4));
      if (card % 6 == 3) {
        text += "spell " + name + "\ncast on " + certain_characters() + ": ";
      } else if (card % 6 == 4) {
        text += "secret " + name + "\n" + event() + ": ";
      } else {
        text += (card % 6 == 5 ? "weapon " : "minion ") + name + ", 2/3, " + keyword() + "\n";
        text += ability() + "\nbattlecry: ";
      }
      text += effects(2) + "\n";
    }
    return text;
  }

 private:
  std::string any(std::initializer_list<const char*> choices) { return random_.pick(choices); }
  std::string word_of(const auto& table) { return std::string(random_.pick(table).word); }
  std::string keyword() { return word_of(language::keyword_words()); }
  std::string card() { return fmt::format("\"C{}\"", random_.below(invented_count)); }

  std::string certain_characters() {
    return any({"characters", "minions", "friendly minions", "enemy characters", "other minions",
                "damaged minions", "heroes", "you", "opponent", "not taunt minions"});
  }
  std::string characters() {
    if (random_.chance(0.4)) return any({"self", "target", "it", "minions adjacent(target)"});
    const std::string lead = any({"", "random ", "random 2 "});
    return lead + certain_characters();
  }
  std::string source() {
    if (random_.chance(0.5)) return card();
    return any({"take deck", "take hand(minion)", "enemy hand", "graveyard", "that_card",
                "copy(random minion)", "copy(self)", "random card", "\"Lord Jaraxxus (Hero)\"",
                "group(basic_powers)", "missing(basic_totems)", "died_this_turn or \"Wisp\""});
  }
  std::string certain_amount() {
    return any({"0", "1", "1", "2", "3", "-1", "-9999", "9999", "count(hand)", "enemy armor",
                "mana", "attack(minions)", "health(self) * 2", "amount", "card_cost", "no weapon"});
  }
  std::string amount() { return random_.chance(0.1) ? "between(-1, 3)" : certain_amount(); }

  std::string event() {
    const auto events = language::event_words();
    const language::EventWord& verb = random_.pick(events);
    const std::string timing = verb.after && random_.chance(0.5) ? "after " : "when ";
    return timing + certain_characters() + " " + std::string(verb.word);
  }

  std::string ability() {
    if (random_.chance(0.7)) {
      const std::string head =
          random_.chance(0.7) ? event() : any({"deathrattle", "when_discarded", "start_of_game"});
      return head + ": " + effects(1);
    }
    const std::string who = certain_characters();
    const std::string by = certain_amount();
    const std::array auras{"buff(" + who + ", " + by + "/" + by + ")",
                           "give(" + who + ", " + keyword() + ")", "change_cost(cards, " + by + ")",
                           "set_attack(" + who + ", " + by + ")"};
    return "aura: " + random_.pick(auras);
  }

  std::string argument(char letter) {
    if (letter == 'S') return characters();
    if (letter == 'C') return source();
    if (letter == 'F') return any({"minions", "random card"});
    if (letter == 'K' || letter == 'k') return keyword();
    const std::string number = amount();
    return letter == 'P' ? number + "/" + amount() : number;
  }

  std::string effect(int depth) {
    const auto words = language::effect_words();
    const language::EffectWord& word = random_.pick(words);
    if (word.op >= detail::Op::change_cost || word.word == "mix") {
      if (depth == 0) return "enemy " + effect(0);
      const std::string head = random_.chance(0.5) ? "each " + characters() : "repeat " + amount();
      return head + " { " + effects(depth - 1) + " }";
    }
    std::string text = std::string(word.word) + "(";
    for (const char letter : word.signature.substr(0, word.signature.find_first_of("+tn@{")))
      text += (text.ends_with('(') ? "" : ", ") + argument(letter);
    if (word.word != "buff" && word.signature.find('t') != std::string_view::npos)
      text += any({"", ", this_turn"});
    if (word.word == "grant") {
      const std::string trigger = event();
      return text + ") { " + trigger + ": " + effect(0) + "\n}";
    }
    return text + (depth > 0 && word.signature.ends_with('{') ? ") { " + effects(0) + " }" : ")");
  }

  std::string effects(int depth) {
    std::string text = effect(depth);
    while (random_.chance(0.4)) text += "; " + effect(depth);
    return text;
  }

  Random random_;
};

void check_invented_cards(Seed seed) {
  const std::string text = Inventor(seed).file();
  CAPTURE(seed, text);
  const auto cards = pool_with(text);
  Deck deck{"", HeroClass::mage, {}};
  for (const Card& card : cards->cards().last(invented_count)) {
    REQUIRE(cards->description(card.index).ends_with('.'));
    deck.cards.insert(deck.cards.end(), 2, card.index);
  }
  for (Seed game = 0; game < 20; ++game) {
    Chance chance(game);
    const Game end = play_out({*cards, deck, deck, chance}, game, [](const Game& before, Move) {
      if (const std::string_view fault = broken_invariant(before); !fault.empty()) FAIL(fault);
    });
    const Position position = position_of(end);
    REQUIRE(parse_position(position_text(position)) == position);
  }
}

}  // namespace

TEST_CASE("invented cards never hang, overflow or break the state") {
  for (Seed seed = 0; seed < 100; ++seed) check_invented_cards(seed);
}

TEST_CASE("many more invented cards", "[.invented]") {
  for (Seed seed = 100; seed < 2000; ++seed) check_invented_cards(seed);
}

}  // namespace evocard::cardsim::testing
