#include "evocard/connect6/board.hpp"

#include "evocard/support/random.hpp"

namespace evocard::connect6 {
namespace {

constexpr auto stone_keys = [] {
  std::array<std::array<Hash, point_count>, 2> keys{};
  Random random(6);
  for (auto& of_colour : keys) std::ranges::generate(of_colour, [&] { return random(); });
  return keys;
}();
constexpr Hash white_to_move_key = scramble(1);

}  // namespace

inline void Board::refile(int index, Colour colour) {
  const Windows windows = windows_of(line(index, colour));
  const int fill = int{windows.ones != 0} + int{windows.twos != 0} + int{windows.threes != 0} +
                   int{windows.fours != 0};
  const std::uint64_t member = std::uint64_t{1} << (index % 64);
  lines_by_fill_[colour][fill_[colour][index]][index / 64] &= ~member;
  lines_by_fill_[colour][fill][index / 64] |= member;
  fill_[colour][index] = static_cast<std::uint8_t>(fill);
}

void Board::place(Point point, Colour colour) {
  for (const auto [index, cell] : geometry.crossings[point]) {
    stones_[colour][index] |= bit(cell);
    refile(index, colour);
    if (fill_[other(colour)][index] != 0) refile(index, other(colour));
  }
  hash_ ^= stone_keys[colour][point];
  ++stone_count_;
}

void Board::give_turn_to(Colour colour) {
  if (colour != to_move_) hash_ ^= white_to_move_key;
  to_move_ = colour;
}

void Board::play(Move move) {
  place(move.first, to_move_);
  if (!move.is_lone()) place(move.second, to_move_);
  give_turn_to(other(to_move_));
}

std::optional<Colour> Board::at(Point point) const {
  const auto [row, cell] = geometry.crossings[point][0];
  for (const Colour colour : {black, white}) {
    if ((stones_[colour][row] & bit(cell)) != 0) return colour;
  }
  return std::nullopt;
}

bool Board::has_six(Colour colour) const {
  return std::ranges::any_of(stones_[colour], [](Bits own) { return runs_of_six(own) != 0; });
}

std::array<Hash, symmetry_count> Board::hashes_of_images() const {
  std::array<Hash, symmetry_count> hashes{};
  hashes.fill(to_move_ == white ? white_to_move_key : 0);
  for (int row = 0; row < board_size; ++row) {
    for (const Colour colour : {black, white}) {
      for_each_bit(stones_[colour][row], [&](int column) {
        for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
          hashes[symmetry] ^= stone_keys[colour][transformed(point_at(column, row), symmetry)];
        }
      });
    }
  }
  return hashes;
}

}  // namespace evocard::connect6
