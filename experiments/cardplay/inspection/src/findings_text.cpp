#include <algorithm>
#include <cctype>
#include <cmath>
#include <span>

#include <fmt/core.h>

#include "evocard/cardplay/inspection.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/support/text.hpp"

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

std::string profile_text(const Profile& profile, bool has_games) {
  const gp::Tree& tree = profile.policy.tree;
  std::string text = fmt::format("Policy '{}' ({}):\n\n  {}\n\n", excerpt(profile.policy.name),
                                 size_text(tree), formula_of(tree));
  if (profile.simplified != tree) {
    text += fmt::format("Simplified, with the same choices ({}):\n\n  {}\n\n",
                        size_text(profile.simplified), formula_of(profile.simplified));
  }
  if (profile.influences.empty()) return text + "It reads no feature.\n\n";

  constexpr std::string_view row = "  {:<20}{:<{}}{:>7} {:>9}  {}\n";
  const int loss_width = has_games ? 23 : 0;
  text += fmt::format(row, "Feature", has_games ? " Loss" : "", loss_width, "Changes", "Slope",
                      "The policy");
  for (const Influence& each : profile.influences) {
    text += fmt::format(row, each.feature.name, loss_text(each.loss), loss_width,
                        fmt::format("{:.1f}%", 100 * each.choices_changed),
                        fmt::format("{:+.3g}", each.slope),
                        fmt::format("{}: {}", in_words(each.push), each.feature.meaning));
  }
  return text + '\n';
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
  constexpr std::string_view row = "  {:<20}{:<20}{}\n";
  std::string text = "\nThey push these features differently:\n\n";
  text += fmt::format(row, "Feature", "The first", "The second");
  for (const auto& [feature, first, second] : differences)
    text += fmt::format(row, feature.name, in_words(first), in_words(second));
  return text;
}

std::string weights_text(std::span<const WeightDifference> weights) {
  if (weights.empty()) return "";
  std::string text =
      "\nBeside the other features that they share, they weigh these differently:\n\n";
  for (const WeightDifference& each : weights) {
    const double times = std::max(each.ratio, 1 / each.ratio);
    text += fmt::format("  {:<20}the {} weighs it {:.{}f} times as much: {}\n", each.feature.name,
                        each.ratio > 1 ? "second" : "first", times, times < 9.95 ? 1 : 0,
                        each.feature.meaning);
  }
  return text;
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
  if (!findings.comparison) return first + legend_text(findings);
  return first + profile_text(findings.comparison->other, has_games) + legend_text(findings) +
         comparison_text(*findings.comparison, findings);
}

std::string feature_list() {
  std::string text;
  for (const agents::Feature& feature : agents::features()) {
    const bool of_thesis = agents::thesis_primitives().find(feature.name).has_value();
    text += fmt::format("{:<20}{} {}\n", feature.name, of_thesis ? '*' : ' ', feature.meaning);
  }
  return text + "\n* One of the thesis's features, to which `evolve --primitives thesis` keeps.\n";
}

}  // namespace evocard::cardplay::inspection
