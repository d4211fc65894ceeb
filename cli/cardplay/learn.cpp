#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "evocard/cardplay/value_learning.hpp"
#include "evocard/support/outputs.hpp"
#include "output.hpp"

namespace evocard::cli {
namespace {

struct LearnFlags {
  CardFlags cards;
  cardplay::ValueLearning learning;
  std::string policy = agents::built_in_policy;
  std::string out;
  bool json = false;
};

Status learn_and_save(LearnFlags& flags) {
  cardplay::ValueLearning& learning = flags.learning;
  learning.decks = flags.cards.decks();
  const cardsim::CardPool& cards = flags.cards.cards_in_any_format();
  learning.policy = agents::load_policy(flags.policy, cards);
  const cardplay::LearntValue learnt = [&] {
    ProgressBar bar("Learning");
    learning.progress = [&](long done, long total) { bar.show(done, total); };
    return cardplay::learn_value(cards, learning);
  }();
  write_result(flags.out, to_json(learnt.network, cards,
                                  {{"games", std::to_string(learning.games)},
                                   {"passes", std::to_string(learning.passes)},
                                   {"seed", std::to_string(learning.seed)}}));
  if (flags.json) {
    print_json({{"games", learning.games},
                {"test_games", learnt.test_games},
                {"brier_score", learnt.brier_score}});
  } else {
    fmt::print("Its Brier score on {} further games is {:.4f}; an even guess has 0.25.\n",
               learnt.test_games, learnt.brier_score);
    fmt::print("Search with it as mcts:value={}\n", flags.out);
  }
  return Status::done;
}

}  // namespace

void add_learn(Command program) {
  Command command = program.add("learn", "Learn a value network for the search from self-play",
                                "evocard learn --decks MurlocDruid --games 20000 --out value.json");
  auto& flags = command.make_options<LearnFlags>();
  cardplay::ValueLearning& learning = flags.learning;
  command.output("--out", flags.out, "Write the network to this file")
      .required()
      .option("--policy", flags.policy, "The policy that plays the games")
      .option("--games", learning.games, {1, 10'000'000}, "Games to learn from")
      .option("--passes", learning.passes, {1, 100}, "Passes over the games")
      .seed(learning.seed)
      .threads(learning.threads)
      .json(flags.json);
  flags.cards.add_decks_to(command);
  flags.cards.add_cards_to(command);
  command.runs([&flags] { return learn_and_save(flags); });
}

}  // namespace evocard::cli
