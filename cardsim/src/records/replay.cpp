#include <fmt/format.h>
#include <fmt/ranges.h>

#include "evocard/cardsim/notation.hpp"
#include "evocard/cardsim/record.hpp"
#include "evocard/support/detail/text.hpp"
#include "evocard/support/error.hpp"
#include "records/difference.hpp"
#include "records/steering.hpp"

namespace evocard::cardsim {
namespace {

/// The deck in the order of its deal: the opening hand, without the Coin, and then the rest.
Deck dealt_deck(const Record& record, Side side, const CardPool& cards) {
  const Position::Player& player = record.start.players[side];
  std::vector<std::string> ids;
  ids.reserve(player.hand.size() + player.deck.size());
  for (const Position::HandCard& card : player.hand) ids.push_back(card.id);
  if (side == 1 && !ids.empty()) ids.pop_back();
  ids.insert(ids.end(), player.deck.begin(), player.deck.end());
  Deck deck{record.decks[side], player.hero_class, {}};
  for (const std::string& id : ids) {
    const std::optional<CardId> card = cards.find_id(id);
    if (!card || cards[*card].type > CardType::weapon)
      throw InputError("no card of a deck has the id '{}'", excerpt(id));
    deck.cards.push_back(*card);
  }
  return deck;
}

std::optional<Mismatch> compare(const Position& recorded, const Game& game) {
  const Position actual = detail::recorded_part(position_of(game));
  if (actual == recorded) return std::nullopt;
  return detail::first_difference(recorded, actual);
}

std::string moves_only_in(const std::vector<std::string>& list,
                          const std::vector<std::string>& others) {
  std::vector<std::string> extra;
  std::ranges::set_difference(list, others, std::back_inserter(extra));
  return extra.empty() ? "no further move" : fmt::format("{}", fmt::join(extra, ", "));
}

std::string result_text(bool over, std::optional<Side> winner) {
  if (!over) return "the game goes on";
  return winner ? std::to_string(*winner) : "a draw";
}

std::optional<Mismatch> replay_step(const Record::Step& step, Game& game,
                                    const std::function<void(const Game&, Move)>& before_move) {
  std::vector<std::string> recorded = step.legal;
  std::ranges::sort(recorded);
  if (const std::vector<std::string> legal = legal_move_texts(game); legal != recorded) {
    return Mismatch{0, "legal", moves_only_in(recorded, legal), moves_only_in(legal, recorded)};
  }
  const std::optional<Move> move = parse_move(game, step.move);
  if (!move) return Mismatch{0, "move", step.move, "not a legal move"};
  if (before_move) before_move(game, *move);
  const Position after = detail::recorded_part(step.after);
  game = detail::steer_towards(game, *move, after);
  return compare(after, game);
}

}  // namespace

Replay replay(const Record& record, const CardPool& cards,
              const std::function<void(const Game&, Move)>& before_move) {
  Chance chance(0);
  std::optional<Game> dealt;
  try {
    const GameOptions options{.mulligan = false, .shuffle = false, .turn_limit = record.turn_limit};
    dealt.emplace(cards, dealt_deck(record, 0, cards), dealt_deck(record, 1, cards), chance,
                  options);
  } catch (const InputError& error) {
    return {0, Mismatch{0, "start", "decks that can be dealt", error.what()}};
  }
  Game& game = *dealt;
  Replay result{0, compare(detail::recorded_part(record.start), game)};
  if (result.mismatch) result.mismatch->field.insert(0, "start.");
  for (const Record::Step& step : record.steps) {
    if (!result.mismatch) result.mismatch = replay_step(step, game, before_move);
    if (result.mismatch) {
      result.mismatch->step = result.steps;
      return result;
    }
    ++result.steps;
  }
  if (!result.mismatch && !record.cut && (!game.over() || game.winner() != record.winner)) {
    result.mismatch = {std::max(0, result.steps - 1), "winner", result_text(true, record.winner),
                       result_text(game.over(), game.winner())};
  }
  return result;
}

}  // namespace evocard::cardsim
