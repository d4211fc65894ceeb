#include <algorithm>
#include <cctype>
#include <cmath>
#include <span>

#include <fmt/ranges.h>

#include "evocard/cardplay/inspection.hpp"
#include "evocard/support/text.hpp"
#include "evocard/support/text_table.hpp"
#include "front.hpp"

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

std::string rule_text(const Rule& rule, std::size_t number) {
  std::string text = fmt::format("{:>4}. {}\n      {}: it changes {:.1f}% of the moves", number,
                                 rule.sentence, rule.expression, 100 * rule.choices_changed);
  if (rule.loss) text += fmt::format(", and is worth {} points", trim(loss_text(rule.loss)));
  text += ".\n";
  if (const auto& example = rule.example) {
    text += fmt::format("      {}\n      With it: {}\n      Without: {}\n", example->position,
                        example->move, example->move_without);
  }
  return text + '\n';
}

std::string habits_text(const Habits& habits) {
  const auto list = [](const char* heading, std::span<const CardHabit> cards) {
    std::vector<std::string> entries;
    for (const CardHabit& card : cards)
      entries.push_back(fmt::format("{} ({:.0f}% of {})", card.name, 100 * card.share, card.turns));
    return cards.empty() ? "" : fmt::format("{}:\n  {}\n\n", heading, fmt::join(entries, ", "));
  };
  return list("It holds back these cards (played in so many of the turns in which they could be)",
              habits.held_back) +
         list("It plays these at once", habits.played_at_once) +
         list(
             "It kills these first (in so many of the turns in which it killed some minions but "
             "not all)",
             habits.killed_first);
}

std::string profile_text(const Profile& profile, bool has_games) {
  const agents::Policy& policy = profile.policy.policy;
  std::string text =
      fmt::format("Policy '{}' ({}):\n\n{}\n", excerpt(profile.policy.name), size_text(policy.tree),
                  in_lines(formula_of(*policy.language, policy.tree)));
  if (profile.simplified != policy.tree && policy.class_weights.empty()) {
    text += fmt::format("Simplified, with the same choices ({}):\n\n{}\n",
                        size_text(profile.simplified),
                        in_lines(formula_of(*policy.language, profile.simplified)));
  }
  for (const auto& [name, formula, place] : policy.language->definitions_for({&policy.tree, 1}))
    text += fmt::format("  where {} = {}\n\n", name, formula);
  if (!policy.worths.empty() || !policy.class_weights.empty()) {
    text += fmt::format("It also has worths for {} cards, and weights by class for {} terms.\n\n",
                        policy.worths.size(), policy.class_weights.size());
  }
  if (profile.influences.empty()) return text + "It reads no feature.\n\n";

  text += "Its rules, the most needed first:\n\n";
  for (std::size_t number = 0; const Rule& rule : profile.rules) text += rule_text(rule, ++number);
  text += habits_text(profile.habits);
  if (!policy.front.empty()) text += front_text(policy) + '\n';
  return text + influences_text(profile.influences, has_games) + '\n';
}

std::string legend_text(const Findings& findings) {
  std::string text;
  if (findings.games > 0) {
    text = fmt::format(
        "Loss: how many points below 50% the policy scores against itself when the feature is\n"
        "  held at its typical value, in {} games, with a 95% interval. A rule's worth is the\n"
        "  same without that rule.\n",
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

std::string in_lines(std::string_view formula) {
  constexpr std::size_t width = 98;
  std::string text = " ";
  std::size_t line_start = 0;
  while (!formula.empty()) {
    // A term ends before a sign that no bracket holds.
    std::size_t end = 0;
    for (int depth = 0; end < formula.size(); ++end) {
      const std::string_view rest = formula.substr(end);
      if (depth == 0 && (rest.starts_with(" + ") || rest.starts_with(" - "))) break;
      depth += rest[0] == '(' ? 1 : rest[0] == ')' ? -1 : 0;
    }
    if (text.size() > 1 && text.size() - line_start + end > width) {
      line_start = text.size();
      text += "\n ";
    }
    text.append(" ").append(formula.substr(0, end));
    formula.remove_prefix(std::min(end + 1, formula.size()));
  }
  return text + '\n';
}

std::string formula_of(const agents::Language& language, const gp::Tree& tree) {
  const std::string formula = language.formula(tree);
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
  table.line("About the position:");
  for (const agents::Word& word : agents::Language::built_in()->words()) {
    const bool is_feature = word.kind == agents::Word::Kind::feature;
    if (word.kind == agents::Word::Kind::card_fact && word.index == 0)
      table.line("\nAbout one card, inside sum(SET, X), highest(SET, X) or count(SET, CONDITION):");
    if (word.kind == agents::Word::Kind::zone && word.index == 0) table.line("\nThe sets:");
    if (word.kind == agents::Word::Kind::card_name) table.line("\nAnd for any card by its name:");
    const bool of_thesis = is_feature && word.index < agents::thesis_feature_count;
    table.row({word.name, fmt::format("{} {}{}",
                                      of_thesis           ? '*'
                                      : word.is_judgement ? '+'
                                                          : ' ',
                                      word.is_condition ? "1 if " : "", word.meaning)});
  }
  return table.text() +
         "\n* One of the thesis's features, to which `evolve --primitives thesis` keeps.\n"
         "+ A hand-made judgement, which `evolve --primitives basic` leaves out.\n";
}

}  // namespace evocard::cardplay::inspection
