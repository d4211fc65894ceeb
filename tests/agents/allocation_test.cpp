#include <atomic>
#include <cstdlib>
#include <new>

#include "agents/table.hpp"
#include "common/catch.hpp"
#include "evocard/agents/policy.hpp"
#include "evocard/agents/rollout.hpp"
#include "evocard/decks/built_in.hpp"

namespace {

std::atomic<long> allocations = 0;

long allocations_in(auto work) {
  const long before = allocations;
  work();
  return allocations - before;
}

void* counted(void* memory) {
  if (memory == nullptr) throw std::bad_alloc();
  ++allocations;
  return memory;
}

}  // namespace

void* operator new(std::size_t size) { return counted(std::malloc(size + 1)); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

using namespace evocard;
using namespace evocard::testing;

TEST_CASE("Play, rollouts and tree evaluation allocate nothing") {
  const long of_a_long_string = allocations_in([] { return std::string(100, 'x'); });
  REQUIRE(of_a_long_string > 0);
  const auto decks =
      decks::built_in(pool(), GENERATE(cardsim::Format::classic, cardsim::Format::standard));
  const std::size_t count = decks.size();
  agents::Scorer scorer(agents::load_policy("champion"));
  agents::Rollout rollout(scorer);
  const long of_games = allocations_in([&] {
    for (Seed seed = 0; seed < 162; ++seed) {
      cardsim::Chance chance(seed);
      Random random(seed);
      cardsim::Game game(pool(), decks[seed % count], decks[seed / count % count], chance);
      cardsim::MoveList moves;
      for (game.legal_moves(moves); !game.over(); game.legal_moves(moves)) {
        if (seed >= 120) {
          rollout.play_turn(game, chance);
          continue;
        }
        game.play(seed < 81 ? random_move(game, moves, random) : scorer.rollout_move(game, chance),
                  chance);
      }
    }
  });
  CHECK(of_games == 0);
}

TEST_CASE("A search's allocations do not grow with its iterations") {
  cardsim::Position position = bare_position();
  for (const char* name : {"Fireball", "Chillwind Yeti", "Arcane Intellect"})
    put_in_hand(position.players[0], name);
  const cardsim::View view = view_from(position, pool());
  const auto allocations_of = [&](std::string_view name) {
    const auto agent = agents::parse_agent(name, pool())();
    Random random(1);
    return allocations_in([&] { agent->choose(view, random); });
  };
  CHECK(allocations_of("mcts:iterations=3000") <= allocations_of("mcts:iterations=10") + 2);
}
