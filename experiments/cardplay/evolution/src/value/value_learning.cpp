// TD(lambda) on stored games of self-play, with Adam.
#include "evocard/cardplay/value_learning.hpp"

#include <cmath>
#include <ranges>
#include <utility>

#include "evocard/support/executor.hpp"
#include "value/practice_games.hpp"

namespace evocard::cardplay {

using namespace cardsim;
using agents::ValueInputs;
using agents::ValueNetwork;

namespace {

/// A step's games are split in this many parts whatever the threads, so sums keep their order.
constexpr std::size_t parts_a_step = 4;
constexpr std::size_t games_a_part = 16;
constexpr std::size_t games_a_step = parts_a_step * games_a_part;

/// The start of a turn, as one player sees it.
struct JudgedTurn {
  JudgedTurn(const ValueNetwork& network, const GameState& game, Side viewer)
      : inputs(game, viewer),
        activations(network.forward(inputs)),
        turn(game.turn()),
        mover(game.active()) {}

  /// Turns the mover's chance into the first player's, and back.
  [[nodiscard]] float for_first(float chance) const { return mover == 0 ? chance : 1 - chance; }

  ValueInputs inputs;
  ValueNetwork::Activations activations;
  int turn;
  Side mover;
};

/// One part of a step, with its buffers.
struct ValueStudent {
  std::vector<float> gradient;
  std::array<std::vector<JudgedTurn>, 2> turns = {};  ///< By viewer.

  /// Fills `turns`, and returns the first player's score.
  float judge(const ValueNetwork& network, const PracticeTable& table, const PracticeGame& played) {
    for (auto& seen : turns) seen.clear();
    return table.replay(played, [&](const GameState& game) {
      for (const Side viewer : {0, 1}) turns[viewer].emplace_back(network, game, viewer);
    });
  }

  void study(const ValueNetwork& network, const PracticeTable& table, const PracticeGame& played) {
    constexpr float lambda = 0.7F;
    const float result = judge(network, table, played);
    for (const std::vector<JudgedTurn>& seen : turns) {
      float target = result;
      for (const JudgedTurn& each : std::views::reverse(seen)) {
        const float own = each.for_first(each.activations.chance);
        // What followed a random move says nothing of the policy's chances before it.
        if (std::ranges::count(played.strayed_turns, each.turn) > 0) {
          target = own;
          continue;
        }
        network.add_gradient(each.inputs, each.activations, each.for_first(target), gradient);
        target = own + lambda * (target - own);
      }
    }
  }
};

class ValueOptimiser {
 public:
  explicit ValueOptimiser(std::size_t size) : mean_(size), square_(size) {}

  /// Takes the students' gradients, and leaves them zero.
  void step(ValueNetwork& network, std::span<ValueStudent, parts_a_step> students, float rate) {
    constexpr float momentum = 0.9F;
    constexpr float square_memory = 0.998F;
    // With these two, a card that is seldom seen stays near having no embedding.
    constexpr float floor = 0.05F;
    constexpr float decay = 0.02F;
    // Denormal numbers are slow, so what fades away is cut off.
    const auto faded = [](float value) { return std::abs(value) < 1e-15F ? 0 : value; };
    square_bias_ = faded(square_bias_ * square_memory);
    const float unbiased = 1 / (1 - square_bias_);
    for (std::size_t at = 0; at < mean_.size(); ++at) {
      float gradient = 0;
      for (ValueStudent& student : students) gradient += std::exchange(student.gradient[at], 0);
      if (gradient == 0 && square_[at] == 0) continue;
      mean_[at] = faded(momentum * mean_[at] + (1 - momentum) * gradient);
      square_[at] = faded(square_memory * square_[at] + (1 - square_memory) * gradient * gradient);
      float& weight = network.weights[at];
      weight += rate * (mean_[at] / (std::sqrt(square_[at] * unbiased) + floor) - decay * weight);
    }
  }

 private:
  std::vector<float> mean_;
  std::vector<float> square_;
  float square_bias_ = 1;  ///< The share of `square_` that is still its initial zero.
};

ValueNetwork untrained_network(const CardPool& cards, Random& random) {
  ValueNetwork network(cards);
  for (std::size_t at = 0; at < ValueNetwork::embeddings_at(); ++at) {
    const double reach = at < ValueNetwork::fact_rows_at ? 0.25 : 0.08;
    network.weights[at] = static_cast<float>(random.uniform(-reach, reach));
  }
  return network;
}

std::vector<PracticeGame> practise(const PracticeTable& table, const agents::Scorer& policy,
                                   const Executor& executor, std::size_t count, Seed seed,
                                   const std::function<void(std::size_t)>& note_games) {
  constexpr std::size_t games_a_round = 20'000;
  std::vector<PracticeGame> games;
  games.reserve(count);
  for (std::size_t round = 0; games.size() < count; ++round) {
    const auto play_one = [&](std::size_t index) {
      agents::Scorer scorer(policy);
      return table.play(scorer, derive_seed(seed, round, index));
    };
    std::vector<PracticeGame> played =
        executor.map(std::min(games_a_round, count - games.size()), play_one);
    std::ranges::move(played, std::back_inserter(games));
    note_games(played.size());
  }
  return games;
}

double brier_score(const ValueNetwork& network, const PracticeTable& table,
                   std::span<const PracticeGame> games) {
  ValueStudent student;
  double squares = 0;
  long count = 0;
  for (const PracticeGame& played : games) {
    const float result = student.judge(network, table, played);
    for (const std::vector<JudgedTurn>& seen : student.turns) {
      for (const JudgedTurn& each : seen) {
        const double error = result - each.for_first(each.activations.chance);
        squares += error * error;
        ++count;
      }
    }
  }
  return count == 0 ? 0 : squares / static_cast<double>(count);
}

}  // namespace

LearntValue learn_value(const CardPool& cards, const ValueLearning& learning) {
  const Executor executor(learning.threads);
  const PracticeTable table(cards, learning.decks);
  const agents::Scorer policy(learning.policy, cards);
  const int test_games = std::clamp(learning.games / 10, 10, 20'000);
  // Playing a game takes about as long as this many passes over it.
  constexpr long play_effort = 3;
  const long total =
      play_effort * (learning.games + test_games) + long{learning.passes} * learning.games;
  long done = 0;
  const auto advance = [&](long effort) {
    if (learning.progress) learning.progress(done += effort, total);
  };
  const auto note_games = [&](std::size_t count) {
    advance(play_effort * static_cast<long>(count));
  };
  const std::vector<PracticeGame> tests =
      practise(table, policy, executor, test_games, derive_seed(learning.seed, 1), note_games);
  std::vector<PracticeGame> games =
      practise(table, policy, executor, learning.games, derive_seed(learning.seed, 0), note_games);

  Random random(derive_seed(learning.seed, 2));
  ValueNetwork network = untrained_network(cards, random);
  ValueOptimiser optimiser(network.weights.size());
  std::array<ValueStudent, parts_a_step> students;
  for (ValueStudent& student : students) student.gradient.resize(network.weights.size());
  for (int pass = 0; pass < learning.passes; ++pass) {
    random.shuffle(games);
    for (std::size_t first = 0; first < games.size(); first += games_a_step) {
      const std::size_t end = std::min(first + games_a_step, games.size());
      executor.for_each_local(parts_a_step, [&](std::size_t part) {
        for (std::size_t game = first + part; game < end; game += parts_a_step)
          students[part].study(network, table, games[game]);
      });
      constexpr float first_rate = 0.004F;
      const float passed =
          static_cast<float>(pass) + static_cast<float>(first) / static_cast<float>(games.size());
      optimiser.step(network, students,
                     first_rate * (1 - passed / static_cast<float>(learning.passes)));
      advance(static_cast<long>(end - first));
    }
  }
  const double score = brier_score(network, table, tests);
  return {std::move(network), score, test_games};
}

}  // namespace evocard::cardplay
