#include "evocard/cardplay/study.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "evocard/support/text_table.hpp"
#include "output.hpp"

namespace evocard::cli {
namespace {

struct StudyFlags {
  CardFlags cards;
  cardplay::Study study;
  bool json = false;
};

std::string in_points(const arena::Estimate& estimate) {
  return fmt::format("{:.1f} ({:.1f} to {:.1f})", 100 * estimate.value, 100 * estimate.low,
                     100 * estimate.high);
}

void print_study(const cardplay::Study& study, const cardplay::StudyFindings& found) {
  fmt::print(
      "Means of {} runs. Scores are in %, against greedy and thesis on unseen seeds, with 95% "
      "intervals.\n\n",
      study.runs);
  using enum TextTable::Align;
  TextTable table({left, left, right, right, right});
  table.row({"", "Score", "Games", "Seconds", "Nodes"});
  for (const cardplay::StudyArm& arm :
       {found.thesis, found.full, found.full_without_approximation}) {
    table.row({arm.name, in_points(arm.score), fmt::format("{:.0f}", arm.games),
               fmt::format("{:.2f}", arm.seconds), fmt::format("{:.0f}", arm.nodes)});
  }
  fmt::print("{}", table.text());
  const cardplay::StudyArm& off = found.full_without_approximation;
  fmt::print("\nThe full primitives gain {} points.\n", in_points(found.gain_from_primitives));
  fmt::print(
      "Approximation plays {:.0f}% of the games in {:.0f}% of the time, and gains {} points.\n",
      100 * found.full.games / off.games, 100 * found.full.seconds / off.seconds,
      in_points(found.gain_from_approximation));
  fmt::print("\nWith the first run's tree, {} games each, {} iterations a decision:\n",
             study.search_games, study.iterations);
  for (const cardplay::StudyMatch& match : found.matches)
    fmt::print("  {} against {}: {}\n", match.a, match.b, in_points(match.score));
}

nlohmann::ordered_json study_json(const cardplay::StudyFindings& found) {
  using Json = nlohmann::ordered_json;
  const auto estimate = [](const arena::Estimate& each) {
    return Json{{"score", each.value}, {"low", each.low}, {"high", each.high}};
  };
  Json json;
  for (const cardplay::StudyArm& arm :
       {found.thesis, found.full, found.full_without_approximation}) {
    Json& entry = json["arms"].emplace_back(Json{
        {"name", arm.name}, {"games", arm.games}, {"seconds", arm.seconds}, {"nodes", arm.nodes}});
    entry.update(estimate(arm.score));
  }
  json["gain_from_primitives"] = estimate(found.gain_from_primitives);
  json["gain_from_approximation"] = estimate(found.gain_from_approximation);
  json["tree"] = found.tree;
  for (const cardplay::StudyMatch& match : found.matches) {
    json["matches"]
        .emplace_back(Json{{"a", match.a}, {"b", match.b}})
        .update(estimate(match.score));
  }
  return json;
}

Status study_and_report(StudyFlags& flags) {
  flags.study.decks = flags.cards.decks();
  const cardplay::StudyFindings found = [&] {
    ProgressBar bar("Studying");
    cardplay::Study study = flags.study;
    study.progress = [&](long done, long total) { bar.show(done, total); };
    return cardplay::run_study(flags.cards.cards(), study);
  }();
  if (flags.json) {
    print_json(study_json(found));
  } else {
    print_study(flags.study, found);
  }
  return Status::done;
}

}  // namespace

void add_study(Command program) {
  Command command =
      program.add("study", "Rerun the thesis's experiments: primitives, approximation and search",
                  "evocard study --runs 3 --generations 6");
  auto& flags = command.make_options<StudyFlags>();
  cardplay::Study& study = flags.study;
  command.option("--runs", study.runs, {2, 10'000}, "Runs of each way to evolve")
      .option("--population", study.population, {4, 100'000}, "Individuals in a generation")
      .option("--generations", study.generations, {1, 100'000}, "Generations in a run")
      .option("--games", study.games, {2, 1'000'000}, "Games in a full evaluation")
      .option("--test-games", study.test_games, {2, 1'000'000},
              "Games of each evolved tree against each baseline")
      .option("--search-games", study.search_games, {2, 1'000'000},
              "Games of each pair of the tree and the two searches")
      .option("--iterations", study.iterations, {1, 1'000'000},
              "Iterations of a search for each decision")
      .seed(study.seed)
      .threads(study.threads)
      .json(flags.json);
  flags.cards.add_decks_to(command);
  flags.cards.add_cards_to(command);
  command.runs([&flags] { return study_and_report(flags); });
}

}  // namespace evocard::cli
