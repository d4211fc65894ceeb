#include <fmt/format.h>
#include <fmt/ranges.h>

#include "evocard/cardsim/notation.hpp"
#include "evocard/cardsim/record.hpp"
#include "evocard/support/error.hpp"
#include "records/difference.hpp"
#include "records/steering.hpp"

namespace evocard::cardsim {
namespace {

/// Empty if the cards cannot make a deck.
std::optional<Deck> deck_of(std::span<const std::string> ids, HeroClass hero_class,
                            const CardPool& cards) {
  if (ids.size() > max_deck || hero_class == HeroClass::neutral) return std::nullopt;
  Deck deck{"", hero_class, {}};
  for (const std::string& id : ids) {
    const std::optional<CardId> card = cards.find_id(id);
    if (!card || !is_playable(cards[*card].type)) return std::nullopt;
    deck.cards.push_back(*card);
  }
  return deck;
}

/// The deal that a record without one implies: the opening hands, less the Coin, and then the rest.
Record::Deal implied_deal(const Position& start) {
  Record::Deal deal;
  deal.shuffled = false;
  for (const Side side : {0, 1}) {
    const Position::Player& player = start.players[side];
    std::vector<std::string>& ids = deal.cards[side];
    for (const Position::HandCard& card : player.hand) ids.push_back(card.id);
    if (side == 1 && !ids.empty()) ids.pop_back();
    ids.insert(ids.end(), player.deck.begin(), player.deck.end());
  }
  return deal;
}

/// Empty unless the record's deal leads to its start.
std::optional<Game> dealt_game(const Record& record, const CardPool& cards) {
  const Record::Deal deal = record.deal ? *record.deal : implied_deal(record.start);
  const auto first = deck_of(deal.cards[0], record.start.players[0].hero_class, cards);
  const auto second = deck_of(deal.cards[1], record.start.players[1].hero_class, cards);
  if (!first || !second) return std::nullopt;
  detail::Script script;
  script.outcomes = deal.chance;
  Chance chance(script);
  Game game(cards, *first, *second, chance,
            {.mulligan = !deal.mulligans.empty() || record.start.turn == 0,
             .shuffle = deal.shuffled,
             .turn_limit = record.turn_limit});
  for (const std::string& text : deal.mulligans) {
    const std::optional<Move> move = parse_move(game, text);
    if (!move) return std::nullopt;
    game.play(*move, chance);
  }
  if (detail::recorded_part(position_of(game)) != detail::recorded_part(record.start))
    return std::nullopt;
  return game;
}

/// A deal is the better start, since it keeps what a position cannot show. Throws InputError.
Game starting_game(const Record& record, const CardPool& cards) {
  if (const std::optional<Game> dealt = dealt_game(record, cards)) return *dealt;
  detail::State state = detail::state_of(game_from(record.start, cards));
  if (state.turn < record.turn_limit) state.turn_limit = record.turn_limit;
  return Game(detail::game_of(cards, state));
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
  game = detail::steer_towards(game, *move, after, step.chance);
  return compare(after, game);
}

}  // namespace

Replay replay(const Record& record, const CardPool& cards,
              const std::function<void(const Game&, Move)>& before_move) {
  std::optional<Game> started;
  try {
    started = starting_game(record, cards);
  } catch (const InputError& error) {
    return {0, Mismatch{0, "start", "a position that can be played", error.what()}};
  }
  Game& game = *started;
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
