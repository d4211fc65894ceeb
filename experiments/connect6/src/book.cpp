#include "evocard/connect6/book.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "embedded/connect6_data.hpp"
#include "evocard/connect6/openings.hpp"
#include "evocard/connect6/search.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/text.hpp"

namespace evocard::connect6 {
namespace {

constexpr std::string_view book_heading = "connect6 book 1";

struct Image {
  Hash hash;
  int symmetry;
};

Image least_image(const Board& board) {
  const std::array<Hash, symmetry_count> hashes = board.hashes_of_images();
  const auto least = std::ranges::min_element(hashes);
  return {*least, static_cast<int>(least - hashes.begin())};
}

struct Variation {
  Game game;
  Value for_white = 0;
};

Variation follow(const Game& opening, const Weights& weights, const Budget& budget, int turns) {
  Search search(weights, {.table_bits = table_bits_for(budget)});
  Variation variation{opening};
  for (int turn = 0; turn < turns && !variation.game.is_over(); ++turn) {
    const Board& board = variation.game.board();
    const SearchResult result = search.run(board, budget);
    variation.for_white = board.to_move() == white ? result.value : -result.value;
    variation.game.play(result.move);
  }
  return variation;
}

}  // namespace

Book Book::parse(std::string_view text) {
  Book book;
  bool has_heading = false;
  int number = 0;
  const std::string plain = boost::replace_all_copy(std::string(text), "\u00A0", " ");
  for (std::string_view line : split_lines(plain)) {
    ++number;
    line = trim(line.substr(0, line.find('#')));
    if (line.empty()) continue;
    try {
      if (has_heading) {
        book.add_game(line);
      } else if (split_words(lower_case(line)) != split_words(book_heading)) {
        throw InputError("a book starts with '{}', not '{}'", book_heading, excerpt(line));
      }
    } catch (const InputError& error) {
      throw InputError("line {}: {}", number, error.what());
    }
    has_heading = true;
  }
  if (book.moves_.empty()) throw InputError("the book has no games");
  return book;
}

Book Book::load(const std::string& name) {
  if (name == "none") return {};
  if (name == "built-in") return parse(embedded_file(embedded::connect6_data(), "book.txt"));
  const std::string text = read_text(name, 256 * kibibyte);
  try {
    return parse(text);
  } catch (const InputError& error) {
    throw InputError("{}: {}", name, error.what());
  }
}

void Book::add_game(std::string_view line) {
  Game game;
  for (const std::string_view word : split_words(line)) {
    const Move move = parse_move(word);
    const Image image = least_image(game.board());
    game.play(move);
    moves_.try_emplace(image.hash, transformed(move, image.symmetry));
  }
}

std::optional<Move> Book::find(const Board& board) const {
  const Image image = least_image(board);
  const auto entry = moves_.find(image.hash);
  if (entry == moves_.end()) return std::nullopt;
  return transformed(entry->second, inverse_of(image.symmetry));
}

std::string write_book(const Weights& weights, const Budget& budget, int turns,
                       const Executor& executor, const std::function<void()>& on_opening) {
  const std::vector<Game>& openings = standard_openings();
  std::vector<Variation> variations(openings.size());
  executor.for_each_local(openings.size(), [&](std::size_t index) {
    variations[index] = follow(openings[index], weights, budget, turns);
    on_opening();
  });
  std::ranges::sort(variations, std::less(), [](const Variation& variation) {
    return std::pair(-variation.for_white, variation.game.moves()[1]);
  });

  std::string text = fmt::format("{}\n# Searched with {} nodes a move. Values are for White.\n",
                                 book_heading, budget.nodes);
  for (const auto& [game, value] : variations) {
    const std::string verdict = is_win(value)    ? "won"
                                : is_loss(value) ? "lost"
                                                 : std::to_string(value);
    text += fmt::format("{}  # {}\n", to_string(game.moves()), verdict);
  }
  return text;
}

}  // namespace evocard::connect6
