#include "evocard/cardplay/pilot.hpp"

#include <algorithm>

#include "fitting/learner.hpp"

namespace evocard::cardplay {
namespace {

/// A new card may turn on a fact that the champion never needed, such as the size of a deck.
Model with_all_facts(const agents::Policy& policy) {
  Model model = Model::of(policy);
  for (std::size_t index = 0; const agents::Word& word : model.language->words()) {
    const gp::Tree alone{gp::variable_node(index++)};
    if (word.kind == agents::Word::Kind::feature && !word.is_judgement && !word.is_condition &&
        !model.has(alone))
      model.terms.push_back({alone, 0});
  }
  return model;
}

}  // namespace

agents::Policy fit_pilot(const cardsim::CardPool& cards, const Matchups& matchups, long games) {
  const Conditions& conditions = matchups.conditions;
  const Executor executor(conditions.threads);
  const TrainingGames training{.cards = cards,
                               .decks = matchups.decks,
                               .against = matchups.opponents,
                               .executor = executor,
                               .rules = conditions.rules};
  constexpr int stream = -1;  // No opponent has this number.
  const Seed seed = derive_seed(conditions.seed, stream);
  GameCount count;
  const agents::Policy start =
      matchups.policy.value_or(agents::load_policy(agents::built_in_policy));
  Learner learner = learner_from(with_all_facts(start), training, derive_seed(seed, 0), count);
  const auto progress = [&](long played) {
    if (conditions.progress) conditions.progress(played, games);
  };
  // A deck on trial has a seat in every game, so the shared weights would come to favour it.
  learner.fit(
      training,
      {.games = games, .seed = derive_seed(seed, 1), .fits_weights = false, .progress = progress},
      count);
  return learner.model.rounded_policy();
}

int usual_pilot_games(std::size_t decks) {
  constexpr std::size_t most_counted = 17;
  return 30'000 + 10'000 * static_cast<int>(std::min(decks, most_counted));
}

}  // namespace evocard::cardplay
