#include "evocard/agents/beliefs.hpp"

#include <set>

#include "agents/table.hpp"
#include "common/catch.hpp"
#include "evocard/agents/evaluator.hpp"

using namespace evocard;
using namespace evocard::testing;

namespace {

/// The ids that samples give the second player, who has played those cards.
std::set<std::string> guessed_cards(std::initializer_list<const char*> played) {
  cardsim::Position position = bare_position();
  for (const char* name : played) position.players[1].seen.push_back(pool()[card_named(name)].id);
  const cardsim::View view = view_from(position, pool());
  const agents::DeckPrior prior(pool());
  const agents::Beliefs beliefs(prior, view);
  Random random(1);
  std::set<std::string> ids;
  for (int sample = 0; sample < 100; ++sample) {
    const cardsim::Position sampled = position_of(beliefs.sample(random));
    ids.insert(sampled.players[1].deck.begin(), sampled.players[1].deck.end());
  }
  return ids;
}

}  // namespace

namespace {

/// Every feature, and every card's fact summed over each zone.
std::vector<float> all_that_a_policy_sees(const cardsim::GameState& game) {
  static const std::vector<gp::Tree> trees = [] {
    std::vector<gp::Tree> all;
    for (std::size_t index = 0; const agents::Word& word : agents::Language::built_in()->words()) {
      const gp::Tree alone{gp::variable_node(index++)};
      if (word.subject == agents::Subject::position) all.push_back(alone);
      if (word.subject != agents::Subject::card) continue;
      for (const agents::Zone zone : agents::all_zones)
        all.push_back(aggregate_of(agents::Aggregate::sum, zone, alone));
    }
    return all;
  }();
  static agents::Evaluator evaluator(*agents::Language::built_in(), trees, {}, pool());
  evaluator.read({&game, 1}, game.active());
  std::vector<float> values(trees.size());
  for (std::size_t tree = 0; tree < trees.size(); ++tree)
    evaluator.evaluate(tree, {&values[tree], 1});
  return values;
}

}  // namespace

TEST_CASE("Hidden cards come from a known deck that fits, less the cards seen") {
  const std::set<std::string> ids = guessed_cards({"Kazakus", "Babbling Book"});
  CHECK(ids.size() == 28);
  CHECK(ids.contains(pool()[card_named("Reno Jackson")].id));
  CHECK_FALSE(ids.contains(pool()[card_named("Kazakus")].id));
}

TEST_CASE("Where no known deck fits, hidden cards come from the class") {
  const std::set<std::string> ids = guessed_cards({"Wisp", "Chillwind Yeti"});
  CHECK(ids.size() > 150);
  for (const std::string& id : ids) {
    CHECK(pool()[pool().find_id(id).value_or(cardsim::CardId::none)].usable_by(
        cardsim::HeroClass::mage));
  }
}

TEST_CASE("A sample looks to its player just like the real game") {
  const agents::DeckPrior prior(pool());
  const agents::AgentMaker greedy = agents::parse_agent("greedy", pool());
  Random random(2);
  const auto check_sample = [&](const cardsim::Game& game, cardsim::Move) {
    const cardsim::View view(game, game.active());
    const cardsim::GameState sampled = agents::Beliefs(prior, view).sample(random);
    REQUIRE(position_of(cardsim::View(sampled, game.active())) == position_of(view));
    REQUIRE(legal_move_texts(sampled) == legal_move_texts(game));
    REQUIRE(all_that_a_policy_sees(sampled) == all_that_a_policy_sees(game));
  };
  for (std::size_t game = 0; game < 27; ++game) {
    agents::play_game(pool(),
                      {{{*greedy(), nine_decks()[game % 9]}, {*greedy(), nine_decks()[game / 3]}}},
                      {.seed = game, .before_move = check_sample});
  }
}
