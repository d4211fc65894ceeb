#include <fmt/core.h>

#include "evocard/cardsim/notation.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardsim {
namespace {

std::string character_text(const GameState& game, Slot slot) {
  const Side side = side_of(slot);
  const char letter = side == game.active() ? 'f' : 'e';
  if (is_hero(slot)) return {letter, 'h'};
  return fmt::format("{}{}", letter, game.character(slot).place());
}

std::string play_text(const GameState& game, Move move) {
  std::string text = fmt::format("play {}", move.index());
  if (move.place() != Move::far_right) text += fmt::format(" @{}", move.place());
  if (game.mover().hand()[move.index()].card().choose_one)
    text += fmt::format(" #{}", move.option());
  return text;
}

std::string mulligan_text(Move move) {
  if (move.index() == 0) return "keep";
  std::string text = "mulligan";
  for (int card = 0; card < max_hand; ++card) {
    if ((move.index() >> card & 1) != 0) text += fmt::format(" {}", card);
  }
  return text;
}

std::string without_spaces(std::string text) {
  std::erase_if(text, [](unsigned char c) { return c <= ' '; });
  return text;
}

}  // namespace

std::string move_text(const GameState& game, Move move) {
  const std::string target = move.has_target() ? " >" + character_text(game, move.target()) : "";
  switch (move.kind()) {
    case Move::Kind::end: return "end";
    case Move::Kind::play: return play_text(game, move) + target;
    case Move::Kind::power: return "power" + target;
    case Move::Kind::attack: return "attack " + character_text(game, move.index()) + target;
    case Move::Kind::pick: return fmt::format("pick {}", move.index());
    case Move::Kind::mulligan: return mulligan_text(move);
  }
  return "";
}

std::vector<std::string> legal_move_texts(const GameState& game) {
  MoveList moves;
  game.legal_moves(moves);
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (const Move move : moves) texts.push_back(move_text(game, move));
  std::ranges::sort(texts);
  return texts;
}

std::optional<Move> parse_move(const GameState& game, std::string_view text) {
  std::string wanted = without_spaces(lower_case(text));
  std::optional<int> place;
  if (const std::size_t at = wanted.find('@'); at != std::string::npos) {
    const std::size_t length = wanted.find_first_of("#>", at) - at;
    place = parse_number<int>(std::string_view(wanted).substr(at + 1, length - 1));
    if (!place) return std::nullopt;
    wanted.erase(at, length);
  }
  if (wanted.starts_with("mulligan"))
    std::sort(wanted.begin() + std::string_view("mulligan").size(), wanted.end());

  MoveList moves;
  game.legal_moves(moves);
  for (const Move move : moves) {
    if (without_spaces(move_text(game, move)) != wanted) continue;
    if (!place) return move;
    if (*place >= 0 && *place < game.places(move)) return move.placed_at(*place);
  }
  return std::nullopt;
}

}  // namespace evocard::cardsim
