#include "evocard/connect6/game.hpp"

#include "evocard/support/error.hpp"

namespace evocard::connect6 {

Game::Game(std::span<const Move> moves) {
  for (const Move move : moves) play(move);
}

void Game::play(Move move) {
  Game next = *this;
  next.place(move, board_.to_move());
  const bool opens = board_.stone_count() == 0;
  if (opens && !move.is_lone()) {
    throw InputError("{} is two stones, and a game opens with one", to_string(move));
  }
  if (!opens && move.is_lone() && !next.is_over()) {
    throw InputError("{} is one stone, and this turn takes two", to_string(move));
  }
  *this = std::move(next);
}

void Game::place(Move move, Colour colour) {
  require_unfinished();
  for (const Point point : {move.first, move.second}) {
    if (board_.at(point)) throw InputError("{} is taken", to_string(Move(point)));
  }
  board_.give_turn_to(colour);
  board_.play(move);
  moves_.push_back(move);
}

std::optional<Colour> Game::winner() const {
  const Colour moved_last = other(board_.to_move());
  return board_.has_six(moved_last) ? std::optional(moved_last) : std::nullopt;
}

bool Game::is_dead_draw() const {
  for (int index = 0; index < line_count; ++index) {
    for (const Colour colour : {black, white}) {
      if (runs_of_six(board_.line(index, colour).usable) != 0) return false;
    }
  }
  return true;
}

void Game::require_unfinished() const {
  if (is_over()) throw InputError("the game is over: {}", ending());
}

std::string Game::ending() const {
  const std::optional<Colour> colour = winner();
  return colour ? fmt::format("{} has won", name_of(*colour)) : "the board is full";
}

std::string Game::diagram() const {
  std::string letters = "  ";
  for (int column = 0; column < board_size; ++column) {
    letters += fmt::format(" {:c} ", 'A' + column);
  }
  letters.back() = '\n';
  std::string text = letters;
  for (int row = 0; row < board_size; ++row) {
    text += fmt::format("{:c} ", 'A' + row);
    for (int column = 0; column < board_size; ++column) {
      const Point point = point_at(column, row);
      const std::optional<Colour> stone = board_.at(point);
      const char sign = !stone ? '.' : *stone == black ? 'X' : 'O';
      const bool is_new = !moves_.empty() && moves_.back().has(point);
      text += {is_new ? '(' : ' ', sign, is_new ? ')' : ' '};
    }
    text += fmt::format(" {:c}\n", 'A' + row);
  }
  return text + letters;
}

std::string to_string(std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) text += (text.empty() ? "" : " ") + to_string(move);
  return text;
}

}  // namespace evocard::connect6
