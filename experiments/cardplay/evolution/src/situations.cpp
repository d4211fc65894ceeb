#include "evocard/cardplay/situations.hpp"

#include <algorithm>

#include "sample_situations.hpp"

namespace evocard::cardplay {

using namespace cardsim;

std::size_t Situation::choice(std::span<const float> scores) const {
  const std::span<const float> own = rows_of(scores);
  return std::ranges::max_element(own) - own.begin();
}

void Situations::add(const GameState& game, Seed seed) {
  MoveList moves;
  agents::distinct_moves(game, moves);
  if (game.turn() == 0 || moves.size() < 2) return;
  situations.push_back({game, {moves.begin(), moves.end()}, next_positions.size()});
  Chance chance(seed);
  for (const Move move : moves) {
    GameState& next = next_positions.emplace_back(game);
    if (move != Move::end()) next.play(move, chance);
  }
}

std::vector<float> Situations::scores(agents::Scorer scorer) const {
  std::vector<float> column;
  column.reserve(next_positions.size());
  for (const auto& [game, moves, first_row] : situations) {
    const auto next = std::span(next_positions).subspan(first_row, moves.size());
    std::ranges::copy(scorer.score_positions(next, game.active()), std::back_inserter(column));
  }
  return column;
}

std::vector<std::vector<float>> Situations::values(const agents::Language& language,
                                                   std::span<const gp::Tree> trees,
                                                   const agents::Worths& worths) const {
  std::vector columns(trees.size(), std::vector<float>(next_positions.size()));
  if (situations.empty()) return columns;
  agents::Evaluator evaluator(language, trees, worths, next_positions[0].cards());
  for (const auto& [game, moves, first_row] : situations) {
    const std::size_t end = first_row + moves.size();
    for (std::size_t row = first_row; row < end; row += agents::Evaluator::batch_size) {
      const std::size_t count = std::min(agents::Evaluator::batch_size, end - row);
      evaluator.read(std::span(next_positions).subspan(row, count), game.active());
      for (std::size_t tree = 0; tree < trees.size(); ++tree)
        evaluator.evaluate(tree, std::span(columns[tree]).subspan(row, count));
    }
  }
  return columns;
}

Situations greedy_situations(const CardPool& cards, std::span<const Deck> decks, int count) {
  constexpr Seed probe_seed = 0x70726f6265;
  constexpr double share_of_decisions = 0.25;
  constexpr int least_moves = 3;
  Situations sample;
  Random random(probe_seed);
  const auto take_some = [&](const Game& game, Move) {
    MoveList moves;
    agents::distinct_moves(game, moves);
    if (game.turn() > 0 && moves.size() >= least_moves && std::ssize(sample.situations) < count &&
        random.chance(share_of_decisions))
      sample.add(game, random());
  };
  const agents::AgentMaker greedy = agents::parse_agent("greedy", cards);
  for (; sample.games < count && std::ssize(sample.situations) < count; ++sample.games) {
    const Deck& deck = decks[sample.games % decks.size()];
    agents::play_game(cards, {{{*greedy(), deck}, {*greedy(), deck}}},
                      {.seed = derive_seed(probe_seed, sample.games), .before_move = take_some});
  }
  return sample;
}

Situations sample_situations(const TrainingGames& games, const Opponent& player, int game_count,
                             Seed seed, GameCount& count) {
  // Custom cards can make a game last for thousands of moves.
  constexpr std::size_t most_rows_a_game = 1000;
  Situations sample;
  Random random(seed);
  sample.games = game_count;
  for (int game = 0; game < game_count; ++game) {
    const auto take_some = [&](const Game& position, Move) {
      if (random.chance(0.5) && sample.next_positions.size() < most_rows_a_game * (game + 1))
        sample.add(position, random());
    };
    const DeckPair decks = games.draw_decks(random);
    count.add(games
                  .play(*player.make(), *player.make(), player.name, decks, game % 2,
                        {.seed = random(), .before_move = take_some})
                  .limit);
  }
  return sample;
}

}  // namespace evocard::cardplay
