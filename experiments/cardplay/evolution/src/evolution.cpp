#include "evocard/cardplay/evolution.hpp"

#include <fmt/ranges.h>

#include "evocard/agents/agent_name.hpp"
#include "evocard/cardplay/run_settings.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"
#include "fitted/state.hpp"
#include "measure.hpp"

namespace evocard::cardplay {
namespace {

constexpr const char* method_setting = "method";

/// Of a run whose settings do not name one.
Method unnamed_method(Primitives primitives) {
  return primitives == Primitives::thesis ? Method::subtree : Method::blended;
}

Method method_of(const Training& training, const RunSettings& saved) {
  if (training.method) return *training.method;
  if (const auto named = saved.find(method_setting); named != saved.end()) {
    const auto* const known = std::ranges::find(method_names, named->second);
    if (known != method_names.end()) return static_cast<Method>(known - method_names.begin());
  }
  if (saved.contains("primitives")) return unnamed_method(training.primitives);
  return training.primitives == Primitives::thesis ? Method::subtree : Method::fitted;
}

RunSettings settings_to_resume(const RunFolder& folder) {
  RunSettings saved = folder.saved_settings(fitted_checkpoint_format());
  return saved.contains(method_setting) && saved[method_setting] == "fitted"
             ? saved
             : gp::saved_settings<gp::Tree>(folder);
}

Training with_defaults(Training training, Method method) {
  if (lower_case(trim(training.agent)) == "tree") training.agent = "tree";
  if (training.max_nodes == 0) training.max_nodes = method == Method::fitted ? 250 : 80;
  if (!training.opponents.empty()) return training;
  if (!training.against.empty()) {
    training.opponents = {"tree"};
  } else if (method == Method::fitted) {
    training.opponents = {"self"};
  } else {
    training.opponents = {"league", "greedy", "league", "league"};
  }
  return training;
}

std::vector<Opponent> enter_opponents(const Training& training, CardRunSettings& settings) {
  settings.set_agents("opponents", training.opponents);
  std::vector<Opponent> opponents;
  for (const std::string& name : training.opponents) {
    if (lower_case(name) == "self") {
      opponents.push_back({Opponent::Kind::self, name});
    } else if (lower_case(name) == "league") {
      opponents.push_back({Opponent::Kind::league, name});
    } else {
      opponents.push_back({Opponent::Kind::fixed, name, settings.enter(name, name)});
    }
  }
  return opponents;
}

/// What is not given is not recorded, so a run that had no such choice has the same settings.
void record_training(const Training& training, Method method, const Vocabulary& words,
                     CardRunSettings& settings) {
  const auto set_list = [&](const char* name, const std::vector<std::string>& values) {
    if (!values.empty()) settings.set(name, lower_case(fmt::to_string(fmt::join(values, " "))));
  };
  settings.set_deck_hashes(training.decks);
  settings.set("primitives", std::string(primitives_names[static_cast<int>(training.primitives)]));
  settings.set("max_nodes", std::to_string(training.max_nodes));
  if (method != unnamed_method(training.primitives))
    settings.set(method_setting, std::string(method_names[static_cast<int>(method)]));
  if (!training.against.empty()) settings.set("against", settings.deck_hashes(training.against));
  if (training.max_games > 0) settings.set("max games", std::to_string(training.max_games));
  if (training.agent != "tree") settings.set("agent", training.agent);
  if (training.start) settings.set("start", training.start->identity());
  set_list("only", training.only);
  set_list("without", training.without);
  const agents::Language& language = *words.language;
  for (const agents::Definition& definition : training.definitions) {
    if (const auto word = language.primitives().find(definition.name))
      settings.set("feature " + definition.name, language.formula(language.expanded({*word})));
  }
}

}  // namespace

void check_training(const cardsim::CardPool& cards, const Training& training) {
  if (training.decks.empty()) throw InputError("a run needs at least one deck");
  if (training.max_games != 0 && training.max_games < least_max_games)
    throw InputError("--max-games must be at least {}", least_max_games);
  if (agents::names_policy(training.agent))
    throw InputError("--agent plays by the policy that evolves; use --start to begin from one");
  agents::agent_with_policy(training.agent, {{gp::constant_node(0)}},
                            std::make_shared<agents::DeckPrior>(cards));
  const Vocabulary words(cards, training);
  CardRunSettings settings(cards);
  enter_opponents(training, settings);
}

Evolved evolve_policy(const cardsim::CardPool& cards, const Training& training,
                      gp::Options options) {
  check_training(cards, training);
  options.claimed_folder = gp::claim_folder(options);
  RunSettings saved;
  if (options.claimed_folder) saved = settings_to_resume(*options.claimed_folder);
  const Method method = method_of(training, saved);
  const Training whole = with_defaults(training, method);
  const Vocabulary words(cards, whole);
  CardRunSettings settings(cards, std::move(saved));
  const Executor executor(options.threads);
  const TrainingGames games{
      cards, whole.decks, whole.against, executor, enter_opponents(whole, settings), whole.agent};
  record_training(whole, method, words, settings);

  options.trials = (whole.games + 1) / 2;
  options.unit = {"games", 2};
  options.settings.insert(settings.all().begin(), settings.all().end());
  options.migrate_settings = [settings](gp::Settings& old) { settings.migrate(old); };
  constexpr std::int64_t least_measuring_games = 80;
  const std::int64_t measuring = std::max(whole.max_games / 11, least_measuring_games);
  const RunSetup setup{whole, words, games, options,
                       whole.max_games > 0 ? whole.max_games - measuring : 0};
  constexpr int measuring_stream = -2;  // No generation has this number.
  return measured(method == Method::fitted ? run_fitted(setup) : run_population(setup, method),
                  games, derive_seed(options.seed, measuring_stream), whole.max_games);
}

}  // namespace evocard::cardplay
