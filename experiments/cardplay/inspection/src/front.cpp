#include "front.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "evocard/cardplay/inspection.hpp"
#include "evocard/report/figure.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text_table.hpp"

namespace evocard::cardplay::inspection {

std::string front_svg(const agents::Policy& policy) {
  if (policy.front.empty()) return "";
  report::FigureSeries line;
  for (const auto& [tree, score, low, high, games] : policy.front)
    line.points.push_back({static_cast<double>(tree.size()), 100 * score, 100 * low, 100 * high});
  return to_svg(report::LineFigure{{line}, "Nodes", "Score against greedy (%)", true});
}

std::string front_text(const agents::Policy& policy) {
  if (policy.front.empty()) return "";
  constexpr std::size_t longest_shown = 80;
  TextTable table({TextTable::right, TextTable::left, TextTable::left}, "  ");
  table.row({"Nodes", "Against greedy", "Formula"});
  for (const auto& [tree, score, low, high, games] : policy.front) {
    const std::string formula = formula_of(*policy.language, tree);
    table.row({std::to_string(tree.size()),
               fmt::format("{:.0f}% ({:.0f} to {:.0f})", 100 * score, 100 * low, 100 * high),
               formula.size() <= longest_shown ? formula : ""});
  }
  return fmt::format("The front of size against strength, in {} games each:\n\n{}",
                     policy.front[0].games, table.text());
}

nlohmann::ordered_json front_json(const agents::Policy& policy) {
  auto members = nlohmann::ordered_json::array();
  for (const auto& [tree, score, low, high, games] : policy.front) {
    members.push_back({{"nodes", tree.size()},
                       {"expression", formula_of(*policy.language, tree)},
                       {"score", score},
                       {"low", low},
                       {"high", high},
                       {"games", games}});
  }
  return members;
}

agents::Policy within_nodes(const agents::Policy& policy, int nodes) {
  if (std::ssize(policy.tree) <= nodes) return policy;
  if (policy.front.empty())
    throw InputError("it has {} nodes, and no front to pick a smaller tree from",
                     policy.tree.size());
  const agents::FrontMember* best = nullptr;
  for (const agents::FrontMember& member : policy.front) {
    if (std::ssize(member.tree) <= nodes && (best == nullptr || member.score > best->score))
      best = &member;
  }
  if (best == nullptr)
    throw InputError("the smallest tree of its front has {} nodes", policy.front[0].tree.size());
  return policy.member(*best);
}

}  // namespace evocard::cardplay::inspection
