#include <algorithm>
#include <cctype>
#include <cmath>
#include <span>

#include <fmt/core.h>

#include "evocard/cardplay/inspection.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/support/text.hpp"
#include "evocard/support/text_table.hpp"

namespace evocard::cardplay::inspection {
namespace {

std::string size_text(const gp::Tree& tree) {
  return fmt::format("{} node{}, depth {}", tree.size(), tree.size() == 1 ? "" : "s",
                     gp::depth(tree));
}

std::string loss_text(const std::optional<arena::Estimate>& loss) {
  if (!loss) return "";
  // Adding zero turns -0 into 0.
  const auto points = [](double share) { return std::round(1000 * share) / 10 + 0.0; };
  return fmt::format("{:5.1f} ({:.1f} to {:.1f})", points(loss->value), points(loss->low),
                     points(loss->high));
}

std::string influences_text(std::span<const Influence> influences, bool has_games) {
  using enum TextTable::Align;
  const auto without_unmeasured_loss = [&](auto cells) {
    if (!has_games) cells.erase(cells.begin() + 1);
    return cells;
  };
  using Cells = std::vector<std::string>;
  TextTable table(
      without_unmeasured_loss(std::vector<TextTable::Column>{left, left, right, right, left}),
      "  ");
  table.row(without_unmeasured_loss(Cells{"Feature", " Loss", "Changes", "Slope", "The policy"}));
  for (const Influence& each : influences) {
    table.row(without_unmeasured_loss(Cells{
        std::string(each.feature.name), loss_text(each.loss),
        fmt::format("{:.1f}%", 100 * each.choices_changed), fmt::format("{:+.3g}", each.slope),
        fmt::format("{}: {}", in_words(each.push), each.feature.meaning)}));
  }
  return table.text();
}

std::string profile_text(const Profile& profile, bool has_games) {
  const gp::Tree& tree = profile.policy.tree;
  std::string text = fmt::format("Policy '{}' ({}):\n\n  {}\n\n", excerpt(profile.policy.name),
                                 size_text(tree), formula_of(tree));
  if (profile.simplified != tree) {
    text += fmt::format("Simplified, with the same choices ({}):\n\n  {}\n\n",
                        size_text(profile.simplified), formula_of(profile.simplified));
  }
  if (profile.influences.empty()) return text + "It reads no feature.\n\n";

  return text + influences_text(profile.influences, has_games) + '\n';
}

std::string legend_text(const Findings& findings) {
  std::string text;
  if (findings.games > 0) {
    text = fmt::format(
        "Loss: how many points below 50% the policy scores against itself when the feature is\n"
        "  held at its typical value, in {} games, with a 95% interval.\n",
        findings.games);
  }
  return text + fmt::format(
                    "Changes: the share of {} real decisions that go otherwise without the "
                    "feature.\nSlope: what one more of the feature adds to a position's score.\n",
                    findings.decisions);
}

std::string pushes_text(std::span<const Difference> differences) {
  if (differences.empty()) return "";
  using enum TextTable::Align;
  TextTable table({left, left, left}, "  ");
  table.row({"Feature", "The first", "The second"});
  for (const auto& [feature, first, second] : differences) {
    table.row(
        {std::string(feature.name), std::string(in_words(first)), std::string(in_words(second))});
  }
  return "\nThey push these features differently:\n\n" + table.text();
}

std::string weights_text(std::span<const WeightDifference> weights) {
  if (weights.empty()) return "";
  TextTable table({TextTable::left, TextTable::left}, "  ");
  for (const WeightDifference& each : weights) {
    const double times = std::max(each.ratio, 1 / each.ratio);
    table.row(
        {std::string(each.feature.name), fmt::format("the {} weighs it {:.{}f} times as much: {}",
                                                     each.ratio > 1 ? "second" : "first", times,
                                                     times < 9.95 ? 1 : 0, each.feature.meaning)});
  }
  return "\nBeside the other features that they share, they weigh these differently:\n\n" +
         table.text();
}

std::string comparison_text(const Comparison& comparison, const Findings& findings) {
  std::string text = comparison.score ? '\n' + verdict(findings) : "";
  text += fmt::format("\nThe two take the same move in {:.1f}% of {} decisions.\n",
                      100 * comparison.agreement, findings.decisions);
  if (comparison.differences.empty() && comparison.weights.empty())
    return text +
           "They push every feature the same way, with weights in nearly the same proportions.\n";
  return text + pushes_text(comparison.differences) + weights_text(comparison.weights);
}

}  // namespace

std::string formula_of(const gp::Tree& policy) {
  const std::string formula = gp::to_formula(agents::full_primitives(), policy);
  const bool looks_like_flag =
      formula.starts_with('-') && std::isdigit(static_cast<unsigned char>(formula[1])) == 0;
  return looks_like_flag ? '(' + formula + ')' : formula;
}

std::string verdict(const Findings& findings) {
  if (!findings.comparison || !findings.comparison->score) return "";
  const arena::Estimate score = *findings.comparison->score;
  const std::string first = fmt::format("first, '{}'", excerpt(findings.profile.policy.name));
  const std::string second =
      fmt::format("second, '{}'", excerpt(findings.comparison->other.policy.name));
  const auto scores = [&](std::string_view opponent, const arena::Estimate& estimate) {
    return fmt::format(
        "scores {:.1f}% against the {}, in {} games (95% interval {:.1f}% to {:.1f}%).",
        100 * estimate.value, opponent, findings.games, 100 * estimate.low, 100 * estimate.high);
  };
  if (score.low > 0.5)
    return fmt::format("The {}, is stronger. It {}", first, scores(second, score));
  if (score.high < 0.5) {
    return fmt::format("The {}, is stronger. It {}", second,
                       scores(first, {1 - score.value, 1 - score.high, 1 - score.low}));
  }
  return fmt::format("Neither is clearly stronger. The {}, {}", first, scores(second, score));
}

std::string to_text(const Findings& findings) {
  const bool has_games = findings.games > 0;
  const std::string first = profile_text(findings.profile, has_games);
  const std::string draws = limit_draws_text(findings.limit_draws);
  if (!findings.comparison) return first + legend_text(findings) + draws;
  return first + profile_text(findings.comparison->other, has_games) + legend_text(findings) +
         comparison_text(*findings.comparison, findings) + draws;
}

std::string feature_list() {
  TextTable table({TextTable::left, TextTable::left});
  for (const agents::Feature& feature : agents::features()) {
    const bool of_thesis = agents::thesis_primitives().find(feature.name).has_value();
    table.row(
        {std::string(feature.name), fmt::format("{} {}", of_thesis ? '*' : ' ', feature.meaning)});
  }
  return table.text() +
         "\n* One of the thesis's features, to which `evolve --primitives thesis` keeps.\n";
}

}  // namespace evocard::cardplay::inspection
