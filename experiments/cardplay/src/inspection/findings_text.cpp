#include <cctype>

#include <fmt/core.h>

#include "evocard/cardplay/detail/inspection.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/support/detail/text.hpp"

namespace evocard::cardplay::inspection {
namespace {

std::string size_text(const gp::Tree& tree) {
  return fmt::format("{} node{}, depth {}", tree.size(), tree.size() == 1 ? "" : "s",
                     gp::depth(tree));
}

std::string loss_text(const std::optional<Estimate>& loss) {
  if (!loss) return "";
  return fmt::format("{:5.1f} ({:.1f} to {:.1f})", 100 * loss->value, 100 * loss->low,
                     100 * loss->high);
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

std::string comparison_text(const Comparison& comparison, const Findings& findings) {
  std::string text = fmt::format("\nThe two take the same move in {:.1f}% of {} decisions.\n",
                                 100 * comparison.agreement, findings.decisions);
  if (const auto& score = comparison.score) {
    text += fmt::format(
        "The first scores {:.1f}% against the second in {} games (95% interval {:.1f}% to "
        "{:.1f}%).\n",
        100 * score->value, findings.games, 100 * score->low, 100 * score->high);
  }
  if (comparison.differences.empty()) return text + "They push every feature the same way.\n";
  constexpr std::string_view row = "  {:<20}{:<20}{}\n";
  text += "They differ on these features:\n\n";
  text += fmt::format(row, "Feature", "The first", "The second");
  for (const auto& [feature, first, second] : comparison.differences)
    text += fmt::format(row, feature.name, in_words(first), in_words(second));
  return text;
}

}  // namespace

std::string formula_of(const gp::Tree& policy) {
  const std::string formula = gp::to_formula(agents::full_primitives(), policy);
  const bool looks_like_flag =
      formula.starts_with('-') && std::isdigit(static_cast<unsigned char>(formula[1])) == 0;
  return looks_like_flag ? '(' + formula + ')' : formula;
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
