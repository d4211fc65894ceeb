#include "fitting/explorer.hpp"

#include <algorithm>

#include "evocard/support/portable_math.hpp"

namespace evocard::cardplay {

using namespace cardsim;

bool CardUse::is_neglected(CardId card) const {
  const auto id = static_cast<std::size_t>(card);
  return playable[id] > 100 * (played[id] + 1L);
}

CardUse& CardUse::operator+=(const CardUse& more) {
  for (std::size_t id = 0; id < playable.size(); ++id) {
    playable[id] += more.playable[id];
    played[id] += more.played[id];
    // Halving both keeps the ratio, lets it follow the policy, and rules out an overflow.
    if (playable[id] > 20'000) {
      playable[id] /= 2;
      played[id] /= 2;
    }
  }
  return *this;
}

Explorer::Explorer(const agents::Scorer& scorer, const agents::DeckPrior& prior,
                   const CardUse& earlier_use, CardUse& use, const std::size_t& ply)
    : scorer_(scorer), prior_(prior), earlier_use_(earlier_use), use_(use), ply_(ply) {}

void Explorer::clear() {
  decisions.clear();
  options.clear();
  shares.clear();
}

/// The best comes first.
Explorer::Options Explorer::likely_moves(std::span<const float> scores) {
  constexpr float widest_gap = 3.5F;
  const float best = std::ranges::max(scores);
  Options likely;
  for (int move = 0; move < std::ssize(scores); ++move) {
    if (best - scores[move] > widest_gap) continue;
    const Option option{move, rough_exp(scores[move] - best)};
    if (likely.full() && option.weight <= likely.back().weight) continue;
    if (likely.full()) likely.pop_back();
    const auto place =
        std::ranges::upper_bound(likely, option.weight, std::greater(), &Option::weight);
    likely.insert(static_cast<int>(place - likely.begin()), option);
  }
  return likely;
}

std::optional<int> Explorer::neglected_play(const GameState& game, std::span<const float> scores,
                                            Random& random) {
  constexpr double chance_to_try = 0.1;
  const Hand hand = game.mover().hand();
  std::optional<int> best;
  int last_card = -1;
  int tried_card = -1;
  for (int index = 0; index < moves_.size(); ++index) {
    const Move move = moves_[index];
    if (move.kind() != Move::Kind::play) continue;
    if (move.index() > last_card) {
      last_card = move.index();
      const CardId card = hand[last_card].id();
      ++use_.playable[static_cast<std::size_t>(card)];
      if (tried_card < 0 && earlier_use_.is_neglected(card) && random.chance(chance_to_try))
        tried_card = last_card;
    }
    if (move.index() == tried_card && scores[index] > -agents::Scorer::decisive &&
        (!best || scores[index] > scores[*best]))
      best = index;
  }
  return best;
}

int Explorer::draw_and_record(const Options& drawn_from, std::span<const float> scores,
                              bool is_forced_trial, Random& random) {
  float total = 0;
  for (const Option option : drawn_from) total += option.weight;
  auto left = static_cast<float>(random.uniform(0, total));
  int chosen = drawn_from[0].move;
  for (const auto [move, weight] : drawn_from) {
    if (left >= 0) chosen = move;
    left -= weight;
  }
  ExploredDecision decision{ply_, options.size(), static_cast<std::size_t>(drawn_from.size()), 0,
                            is_forced_trial};
  for (const auto [move, weight] : drawn_from) {
    options.push_back(next_[move]);
    shares.push_back((move == chosen ? 1.0F : 0.0F) - weight / total);
    decision.predicted += shares.back() * (scores[move] - scores[chosen]);
  }
  decisions.push_back(decision);
  return chosen;
}

Move Explorer::choose(const View& view, Random& random) {
  if (view.visible().turn() == 0) return agents::cheap_hand_mulligan(view.visible());
  agents::distinct_moves(view.visible(), moves_);
  agents::add_places(view.visible(), moves_);
  if (moves_.size() == 1) return moves_[0];

  const GameState game = agents::Beliefs(prior_, view).sample(random);
  Chance chance(random());
  next_.clear();
  for (const Move move : moves_) {
    GameState& next = next_.emplace_back(game);
    if (move != Move::end()) next.play(move, chance);
  }
  const std::span<const float> scores = scorer_.score_positions(next_, game.active());
  const Options likely = likely_moves(scores);
  int chosen = likely[0].move;
  if (std::abs(scores[chosen]) == agents::Scorer::decisive) return moves_[chosen];

  if (const auto neglected = neglected_play(game, scores, random);
      neglected && neglected != chosen) {
    Options both;
    for (const int move : {chosen, *neglected}) both.push_back({move, 1});
    return moves_[draw_and_record(both, scores, true, random)];
  }
  if (likely.size() > 1) chosen = draw_and_record(likely, scores, false, random);
  if (const Move move = moves_[chosen]; move.kind() == Move::Kind::play)
    ++use_.played[static_cast<std::size_t>(game.mover().hand()[move.index()].id())];
  return moves_[chosen];
}

}  // namespace evocard::cardplay
