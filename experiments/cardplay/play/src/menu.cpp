#include "menu.hpp"

#include <fmt/core.h>

#include "card_text.hpp"
#include "evocard/cardsim/notation.hpp"

namespace evocard::cardplay::play {

using namespace cardsim;

namespace {

Move unaimed(Move move) { return move.aimed_at(cardsim::no_slot); }

/// What tells a card from another of its name in the hand, whose cost or stats differ.
std::string which_copy(const Game& game, Move move) {
  if (move.kind() != Move::Kind::play) return "";
  const Hand hand = game.mover().hand();
  const HeldCardRef held = hand[move.index()];
  const auto is_namesake = [&](HeldCardRef each) {
    return each != held && each.card().name == held.card().name;
  };
  if (std::ranges::none_of(hand, is_namesake)) return "";
  return fmt::format(" (card {} of your hand)", move.index() + 1);
}

std::string words_without_target(const Game& game, Move move) {
  if (move.kind() != Move::Kind::attack)
    return move_in_words(game, unaimed(move)) + which_copy(game, move);
  if (cardsim::is_hero(move.index())) return "Attack with your hero";
  const Position::Player player = position_of(game).players[game.active()];
  const int place = game.character(move.index()).place();
  return fmt::format("Attack with your {} in place {}",
                     minion_text(game.cards(), player.board[place]), place + 1);
}

std::vector<Move> moves_to_offer(const Game& game) {
  MoveList legal;
  game.legal_moves(legal);
  const Hand hand = game.mover().hand();
  std::vector<Move> moves(legal.begin(), legal.end());
  std::erase_if(moves, [&](Move move) {
    return move.kind() == Move::Kind::play && hand.first_copy_of(move.index()) != move.index();
  });
  if (std::erase(moves, Move::end()) > 0) moves.push_back(Move::end());
  return moves;
}

}  // namespace

Menu menu_of(const Game& game, const std::vector<Move>& moves) {
  Menu menu;
  for (const Move move : moves) {
    std::string words = move_in_words(game, move) + which_copy(game, move);
    if (move.kind() == Move::Kind::pick)
      words = "Pick " + card_text(game.cards(), game.offer()[move.index()]);
    menu.push_back({words, {move}});
  }
  return menu;
}

Menu menu_of(const Game& game) {
  constexpr std::size_t longest_plain_menu = 15;
  Menu plain = menu_of(game, moves_to_offer(game));
  if (plain.size() <= longest_plain_menu) return plain;
  Menu folded;
  for (const MenuEntry& entry : plain) {
    const Move move = entry.moves.front();
    const auto shared = std::ranges::find(
        folded, unaimed(move), [](const MenuEntry& each) { return unaimed(each.moves.front()); });
    if (shared == folded.end()) {
      folded.push_back(entry);
    } else {
      shared->moves.push_back(move);
      shared->words = fmt::format("{} ... ({} targets)", words_without_target(game, move),
                                  shared->moves.size());
    }
  }
  return folded;
}

std::string menu_text(const Menu& menu) {
  std::string text;
  for (int number = 0; const MenuEntry& entry : menu)
    text += paragraph(fmt::format("{:>4}. ", ++number), entry.words);
  return text;
}

}  // namespace evocard::cardplay::play
