// The rules keep no log, so what a move did is read from the positions on either side of it.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "evocard/cardplay/detail/table.hpp"
#include "evocard/support/detail/text.hpp"
#include "table/card_text.hpp"

namespace evocard::cardplay::tabletop {

using namespace cardsim;

namespace {

/// Takes out of both lists, and returns, the pairs that have the same key.
template <class Item>
std::vector<std::pair<Item, Item>> take_pairs(std::vector<Item>& before, std::vector<Item>& after,
                                              auto key) {
  std::vector<std::pair<Item, Item>> pairs;
  std::vector<Item> unpaired;
  for (const Item& item : before) {
    if (const auto match = std::ranges::find(after, std::invoke(key, item), key);
        match != after.end()) {
      pairs.emplace_back(item, *match);
      after.erase(match);
    } else {
      unpaired.push_back(item);
    }
  }
  before = std::move(unpaired);
  return pairs;
}

bool is_flagged(const Position::Character& character, std::string_view flag) {
  return std::ranges::count(character.flags, flag) > 0;
}

/// Tells what changed on one side.
class Chronicle {
 public:
  Chronicle(const CardPool& cards, bool is_listener, std::vector<std::string>& sentences)
      : cards_(cards),
        is_listener_(is_listener),
        whose_(is_listener ? "Your" : "The enemy"),
        sentences_(sentences) {}

  void secrets(std::vector<std::string> before, std::vector<std::string> after) {
    take_pairs(before, after, std::identity());
    for (const std::string& id : before) say("Secret {} is revealed", card_name(cards_, id));
  }

  void hero(const Position::Player& before, const Position::Player& after) {
    if (after.hero.health != before.hero.health)
      say("hero goes from {} to {} Health", before.hero.health, after.hero.health);
    if (after.armor != before.armor)
      say("hero goes from {} to {} Armor", before.armor, after.armor);
    states(before.hero, after.hero, "hero");
    if (before.weapon && !after.weapon) say("{} is gone", card_name(cards_, before.weapon->id));
    if (after.weapon && (!before.weapon || before.weapon->id != after.weapon->id)) {
      say("hero equips {} ({}/{})", card_name(cards_, after.weapon->id), after.weapon->attack,
          after.weapon->durability);
    }
  }

  /// A position does not tell two copies of a minion apart, so those that look the same pair first.
  void minions(std::vector<Position::Character> before, std::vector<Position::Character> after) {
    using Minion = Position::Character;
    take_pairs(before, after, std::identity());
    const auto looks = [&](const Minion& minion) { return minion_text(cards_, minion); };
    for (const auto& [was, now] : take_pairs(before, after, looks)) states(was, now, looks(now));
    for (const auto& [was, now] : take_pairs(before, after, &Minion::id)) {
      say("{} is now {}/{}", looks(was), now.attack, now.health);
      states(was, now, looks(now));
    }
    for (const Minion& minion : before) say("{} is gone", looks(minion));
    for (const Minion& minion : after) say("{} arrives", looks(minion));
  }

  void hand(std::vector<Position::HandCard> before, std::vector<Position::HandCard> after) {
    if (!is_listener_) {
      // Even how many of its cards changed would tell something about them.
      if (after.size() > before.size())
        say("gets {}", counted(after.size() - before.size(), "card"));
      if (after.size() < before.size())
        say("loses {}", counted(before.size() - after.size(), "card"));
      return;
    }
    take_pairs(before, after, &Position::HandCard::id);
    if (!before.empty()) sentences_.push_back(fmt::format("You lose {}.", names(before)));
    if (!after.empty()) sentences_.push_back(fmt::format("You get {}.", names(after)));
  }

 private:
  template <class... Args>
  void say(fmt::format_string<Args...> format, Args&&... args) {
    sentences_.push_back(
        fmt::format("{} {}.", whose_, fmt::format(format, std::forward<Args>(args)...)));
  }

  void states(const Position::Character& was, const Position::Character& now,
              std::string_view name) {
    for (const std::string_view flag : {"frozen", "silenced"}) {
      if (!is_flagged(was, flag) && is_flagged(now, flag)) say("{} is {}", name, flag);
    }
    if (is_flagged(was, "divine_shield") && !is_flagged(now, "divine_shield"))
      say("{} loses its Divine Shield", name);
  }

  [[nodiscard]] std::string names(const std::vector<Position::HandCard>& held) const {
    std::string text;
    for (const Position::HandCard& card : held)
      text += (text.empty() ? "" : ", ") + card_name(cards_, card.id);
    return text;
  }

  const CardPool& cards_;
  bool is_listener_;
  std::string_view whose_;
  std::vector<std::string>& sentences_;
};

/// The card that a move plays leaves the hand without that being news.
std::vector<Position::HandCard> unplayed(std::vector<Position::HandCard> hand,
                                         std::string_view move) {
  const std::vector<std::string_view> words = split_words(move);
  if (words.size() < 2 || words[0] != "play") return hand;
  if (const auto index = parse_number<unsigned>(words[1]); index && *index < hand.size())
    hand.erase(hand.begin() + *index);
  return hand;
}

}  // namespace

std::vector<std::string> changes_in_words(const Position& before, std::string_view move,
                                          const Position& after, Side listener,
                                          const CardPool& cards) {
  std::vector<std::string> sentences;
  for (const Side side : {other(before.active), before.active}) {
    const Position::Player& was = before.players[side];
    const Position::Player& now = after.players[side];
    Chronicle chronicle(cards, side == listener, sentences);
    chronicle.secrets(was.secrets, now.secrets);
    chronicle.minions(was.board, now.board);
    chronicle.hero(was, now);
    chronicle.hand(side == before.active ? unplayed(was.hand, move) : was.hand, now.hand);
  }
  return sentences;
}

}  // namespace evocard::cardplay::tabletop
