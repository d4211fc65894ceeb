#include "embedded/policy_pages.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include <nlohmann/json.hpp>

#include "evocard/cardplay/inspection.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/report/graphviz.hpp"
#include "evocard/report/run_page.hpp"
#include "evocard/support/text.hpp"
#include "outline.hpp"
#include "weighted_terms.hpp"

namespace evocard::cardplay::inspection {
namespace {

using Json = nlohmann::ordered_json;

void put_estimate(Json& json, const char* key, const std::optional<arena::Estimate>& estimate) {
  if (estimate)
    json.update({{key, estimate->value}, {"low", estimate->low}, {"high", estimate->high}});
}

Json profile_json(const Profile& profile) {
  Json features = Json::array();
  for (const Influence& each : profile.influences) {
    features.push_back({{"name", each.feature.name},
                        {"meaning", each.feature.meaning},
                        {"push", in_words(each.push)},
                        {"slope", each.slope},
                        {"typical", each.typical},
                        {"choices_changed", each.choices_changed}});
    put_estimate(features.back(), "loss", each.loss);
  }
  return {{"policy", profile.policy.name},
          {"expression", formula_of(profile.policy.tree)},
          {"simplified", formula_of(profile.simplified)},
          {"nodes", profile.policy.tree.size()},
          {"depth", gp::depth(profile.policy.tree)},
          {"simplified_nodes", profile.simplified.size()},
          {"features", features}};
}

Json comparison_json(const Comparison& comparison, const Profile& profile) {
  Json json{{"agreement", comparison.agreement}};
  put_estimate(json, "score", comparison.score);
  json["stronger"] = nullptr;
  if (const auto& score = comparison.score) {
    if (score->low > 0.5) json["stronger"] = profile.policy.name;
    if (score->high < 0.5) json["stronger"] = comparison.other.policy.name;
  }
  json["differences"] = Json::array();
  for (const auto& [feature, first, second] : comparison.differences) {
    json["differences"].push_back({{"name", feature.name},
                                   {"meaning", feature.meaning},
                                   {"first", in_words(first)},
                                   {"second", in_words(second)}});
  }
  json["weights"] = Json::array();
  for (const auto& [feature, first, second, ratio] : comparison.weights) {
    json["weights"].push_back({{"name", feature.name},
                               {"meaning", feature.meaning},
                               {"first", first},
                               {"second", second},
                               {"ratio", ratio}});
  }
  return json;
}

std::map<std::string, double> weights_by_term(const gp::Tree& policy) {
  std::map<std::string, double> weights;
  for (const auto [root, weight] : weighted_terms(policy, policy.size() - 1)) {
    const auto nodes = std::span(policy).first(root + 1).subspan(gp::subtree_start(policy, root));
    const gp::Tree term(nodes.begin(), nodes.end());
    weights[gp::to_formula(agents::full_primitives(), term)] += weight;
  }
  return weights;
}

bool trained_against_league(const gp::Settings& settings) {
  const auto opponents = settings.find("opponents");
  if (opponents == settings.end()) return false;
  const std::string names = lower_case(opponents->second);
  return std::ranges::count(split_words(names), "league") > 0;
}

std::string drawing_of(const gp::Tree& tree) {
  return report::svg_from_dot(outline_dot(tree)).value_or("");
}

}  // namespace

Json to_json(const Findings& findings) {
  Json json = profile_json(findings.profile);
  json.update({{"games", findings.games},
               {"decisions", findings.decisions},
               {"seed", findings.seed},
               {"limit_draws", findings.limit_draws}});
  if (findings.comparison) {
    json["other"] = profile_json(findings.comparison->other);
    json["comparison"] = comparison_json(*findings.comparison, findings.profile);
  }
  return json;
}

std::string to_page(const Findings& findings) {
  Json data = to_json(findings);
  data["drawing"] = drawing_of(findings.profile.simplified);
  std::string title = "The policy " + excerpt(findings.profile.policy.name);
  if (findings.comparison) {
    data["other"]["drawing"] = drawing_of(findings.comparison->other.simplified);
    data["verdict"] = verdict(findings);
    title += " against " + excerpt(findings.comparison->other.policy.name);
  }
  return report::render_page({.title = title,
                              .script = embedded_file(embedded::policy_pages(), "policy.js"),
                              .style = embedded_file(embedded::policy_pages(), "policy.css")},
                             data);
}

std::string evolution_page(const gp::Result<gp::Tree>& result,
                           std::vector<report::Benchmark> benchmarks) {
  report::RunSummary run(result, formula_of);
  run.unit = {"games", 2};
  if (trained_against_league(result.settings)) {
    run.fitness_label = "score against the moving league";
    run.fitness_note =
        "This is the score in training, against a league of earlier leaders. The league improves "
        "too, so the fitness can fall while the policies get better: it does not show progress.";
  } else {
    run.fitness_label = "score in training";
    run.fitness_note =
        "This is the score against the training opponents. Each generation's best "
        "was picked partly for its luck, so its fitness flatters it.";
  }
  for (std::size_t index = 0; index < run.ancestry.size(); ++index)
    run.ancestry[index].terms = weights_by_term(result.ancestry[index].genome);
  run.benchmarks = std::move(benchmarks);
  run.best_dot = outline_dot(result.best);
  run.figures = {{"Nodes", std::to_string(result.best.size())}};
  return report::run_page(run, {.title = "The evolution of a card-play policy"});
}

}  // namespace evocard::cardplay::inspection
