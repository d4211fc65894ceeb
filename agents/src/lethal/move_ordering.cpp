#include "lethal/move_ordering.hpp"

#include <algorithm>
#include <tuple>

#include "evocard/agents/scorer.hpp"
#include "lethal/chance_outcomes.hpp"

namespace evocard::agents::lethal {

using namespace cardsim;

namespace {

int enemy_life(const GameState& game, Side side) {
  const PlayerRef enemy = game.player(other(side));
  return enemy.hero().health() + enemy.armor();
}

/// The enemy's life, less the Attack that is ready and that its Taunts would not soak up.
int life_after_attacks(const GameState& game, Side side) {
  const Characters twice = game.with(Keyword::windfury) - game.have_attacked();
  int attack = 0;
  for (const Slot slot : (game.characters() & Characters::of_side(side)) - game.unable_to_attack())
    attack += game.character(slot).attack() * (twice.has(slot) ? 2 : 1);
  const Characters taunts = game.with(Keyword::taunt) - game.with(Keyword::stealth);
  for (const Slot slot : game.player(other(side)).board().slots() & taunts)
    attack -= game.character(slot).health();
  return enemy_life(game, side) - std::max(0, attack);
}

/// A card in hand, an attacker, the hero power or the end of the turn: each is used once.
struct Resource {
  int gain = 0;  ///< Of its best use.
  int mana = 0;
};
constexpr int power_resource = max_hand;
constexpr int end_resource = power_resource + 1;
constexpr int first_attacker = end_resource + 1;
using Resources = std::array<Resource, first_attacker + slot_count>;

int resource_of(Move move) {
  switch (move.kind()) {
    case Move::Kind::play: return move.index();
    case Move::Kind::power: return power_resource;
    case Move::Kind::attack: return first_attacker + move.index();
    case Move::Kind::end:
    case Move::Kind::pick:
    case Move::Kind::mulligan: break;
  }
  return end_resource;
}

/// The most that the resources but one gain for each amount of mana: a knapsack.
using GainByMana = std::array<int, max_mana + 1>;
GainByMana best_gains(const Resources& resources, int spent) {
  GainByMana best{};
  for (int index = 0; const auto [gain, cost] : resources) {
    if (index++ == spent || gain <= 0) continue;
    for (int mana = max_mana; mana >= cost; --mana)
      best[mana] = std::max(best[mana], best[mana - cost] + gain);
  }
  return best;
}

/// Only the first of two like cards was tried.
void credit_copies(const GameState& game, Resources& resources, unsigned& playable) {
  const Hand hand = game.mover().hand();
  for (int index = 1; index < hand.size(); ++index) {
    const int first = hand.first_copy_of(index);
    resources[index] = resources[first];
    playable |= (playable >> first & 1) << index;
  }
}

bool board_has_abilities(const GameState& game) {
  return static_cast<bool>(game.with_any_ability() | game.with(Keyword::poisonous));
}

}  // namespace

MoveOrdering order_moves(const GameState& game) {
  const Side side = game.active();
  const PlayerRef player = game.mover();
  MoveList moves;
  distinct_moves(game, moves);
  moves.erase_if([&](Move move) {
    return move.kind() == Move::Kind::play && is_masked(player.hand()[move.index()]);
  });
  add_places(game, moves);

  MoveOrdering ordering;
  ordering.plays = moves.size();
  const int life = enemy_life(game, side);
  const int shortfall = life_after_attacks(game, side);
  Resources resources{};
  unsigned playable = 0;
  InlineVector<int, max_moves> mana_after;
  for (const Move move : moves) {
    GameState next = game;
    const bool is_random = play_first_outcome(next, move);
    const bool wins = next.winner() == side;
    const int damage = life - enemy_life(next, side);
    const int gain = move == Move::end() ? damage : shortfall - life_after_attacks(next, side);
    const int mana = std::min(next.player(side).mana(), max_mana);
    Resource& resource = resources[resource_of(move)];
    if (gain > resource.gain)
      resource = {gain, move == Move::end() ? 0 : std::max(0, player.mana() - mana)};
    if (resource_of(move) <= power_resource) playable |= 1U << resource_of(move);
    if (!wins && (next.over() || move == Move::end())) continue;
    ordering.estimates.push_back({move, shortfall - gain, gain, damage, is_random, wins});
    mana_after.push_back(mana);
  }
  credit_copies(game, resources, playable);
  // What waits behind an offer is not known yet.
  const bool is_offer = !game.offer().empty();
  ordering.combo_pieces =
      is_offer ? 1 + max_hand : std::popcount(playable) + board_has_abilities(game);

  GainByMana gains{};
  for (int index = 0, spent = -1; MoveEstimate & estimate : ordering.estimates) {
    if (std::exchange(spent, resource_of(estimate.move)) != resource_of(estimate.move))
      gains = best_gains(resources, spent);
    estimate.shortfall -= gains[mana_after[index++]];
  }
  std::ranges::sort(ordering.estimates, {}, [](const MoveEstimate& estimate) {
    // Among moves that seem enough, the direct ones come first, so a kill has no idle moves.
    return std::tuple(!estimate.wins, estimate.shortfall > 0, estimate.is_random,
                      std::max(0, estimate.shortfall), -estimate.damage, -estimate.gain,
                      estimate.move.kind() != Move::Kind::attack, estimate.move);
  });
  return ordering;
}

}  // namespace evocard::agents::lethal
