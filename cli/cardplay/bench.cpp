#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "evocard/agents/policy.hpp"
#include "evocard/cardplay/benchmark.hpp"
#include "evocard/support/text_table.hpp"
#include "output.hpp"

namespace evocard::cli {
namespace {

struct BenchFlags {
  CardFlags cards;
  int games = 20'000;
  Seed seed = 1;
  std::string policy;
  bool json = false;
};

nlohmann::ordered_json playouts_json(const cardplay::Playouts& playouts) {
  return {{"games", playouts.games},
          {"actions", playouts.actions},
          {"seconds", playouts.seconds},
          {"signature", fmt::format("{:016x}", playouts.signature)}};
}

/// What was measured, its rate, and the rate's unit.
TextTable rates_table() { return TextTable({TextTable::left, TextTable::right, TextTable::left}); }

std::vector<std::string> rate_row(std::string label, double rate, std::string unit) {
  return {std::move(label), fmt::format("{:.0f}", rate), std::move(unit)};
}

std::vector<std::string> playouts_row(std::string label, const cardplay::Playouts& playouts) {
  return rate_row(std::move(label), static_cast<double>(playouts.actions) / playouts.seconds,
                  fmt::format("actions/s, {:.0f} games/s",
                              static_cast<double>(playouts.games) / playouts.seconds));
}

Status bench_playouts(BenchFlags& flags) {
  std::optional<agents::Policy> policy;
  if (!flags.policy.empty()) policy = agents::load_policy(flags.policy, flags.cards.cards());
  const auto playouts =
      cardplay::run_playouts(flags.cards.cards(), flags.cards.decks(), flags.games, flags.seed,
                             policy ? &*policy : nullptr);
  if (flags.json) {
    print_json(playouts_json(playouts));
  } else {
    fmt::print("{} games, {} actions, {:.3f} s, signature {:016x}\n", playouts.games,
               playouts.actions, playouts.seconds, playouts.signature);
    fmt::print("{}", rates_table().row(playouts_row("Playouts", playouts)).text());
  }
  return Status::done;
}

Status bench_everything(BenchFlags& flags) {
  constexpr double seconds = 0.3;
  const cardsim::CardPool& cards = flags.cards.cards();
  const std::vector<cardsim::Deck> decks = flags.cards.decks();
  const agents::Policy policy =
      agents::load_policy(flags.policy.empty() ? agents::built_in_policy : flags.policy, cards);
  const auto random = cardplay::run_playouts(cards, decks, flags.games, flags.seed);
  const auto guided =
      cardplay::run_playouts(cards, decks, flags.games / 10 + 1, flags.seed, &policy);
  const double copies = cardplay::copy_rate(cards, decks, seconds);
  const double evaluations = cardplay::evaluation_rate(cards, decks, policy, seconds);
  const double iterations = cardplay::iteration_rate(cards, decks, seconds);
  if (flags.json) {
    print_json({{"playouts", playouts_json(random)},
                {"guided_playouts", playouts_json(guided)},
                {"copies_per_second", copies},
                {"tree_evaluations_per_second", evaluations},
                {"mcts_iterations_per_second", iterations},
                {"signature", fmt::format("{:016x}", random.signature)}});
    return Status::done;
  }
  TextTable table = rates_table();
  table.row(playouts_row("Random playouts", random))
      .row(playouts_row("Guided playouts", guided))
      .row(rate_row("State copies", copies, "/s"))
      .row(rate_row("Tree evaluations", evaluations,
                    fmt::format("/s, of {} nodes with their features", policy.tree.size())))
      .row(rate_row("MCTS iterations", iterations, "/s"))
      .row({"Signature", fmt::format("{:016x}", random.signature)});
  fmt::print("{}", table.text());
  return Status::done;
}

void add_bench_flags(Command& command, BenchFlags& flags, const std::string& policy_help) {
  command.option("--games", flags.games, {1, 1'000'000'000}, "Games to play")
      .option("--policy", flags.policy, policy_help)
      .seed(flags.seed)
      .json(flags.json);
  flags.cards.add_decks_to(command);
  flags.cards.add_cards_to(command);
}

}  // namespace

void add_bench(Command program) {
  Command all =
      program.add("bench", "Measure the simulator's speed on one thread", "evocard bench");
  auto& flags = all.make_options<BenchFlags>();
  add_bench_flags(all, flags, "The tree to measure; the default is the champion");
  all.runs([&flags] { return bench_everything(flags); });

  Command playouts = all.add("playouts", "Time whole games of random play",
                             "evocard bench playouts --games 100000 --decks MurlocDruid");
  add_bench_flags(playouts, flags, "Guide both sides by this policy, as a rollout does");
  playouts.runs([&flags] { return bench_playouts(flags); });
}

}  // namespace evocard::cli
