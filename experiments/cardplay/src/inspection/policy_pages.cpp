#include <nlohmann/json.hpp>

#include "embedded/cardplay_pages.hpp"
#include "evocard/cardplay/detail/inspection.hpp"
#include "evocard/report/detail/graphviz.hpp"
#include "evocard/report/detail/run_page.hpp"
#include "evocard/support/detail/text.hpp"
#include "inspection/outline.hpp"

namespace evocard::cardplay::inspection {
namespace {

using Json = nlohmann::ordered_json;

void put_estimate(Json& json, const char* key, const std::optional<Estimate>& estimate) {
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

Json comparison_json(const Comparison& comparison) {
  Json json{{"agreement", comparison.agreement}};
  put_estimate(json, "score", comparison.score);
  json["differences"] = Json::array();
  for (const auto& [feature, first, second] : comparison.differences) {
    json["differences"].push_back({{"name", feature.name},
                                   {"meaning", feature.meaning},
                                   {"first", in_words(first)},
                                   {"second", in_words(second)}});
  }
  return json;
}

std::string drawing_of(const gp::Tree& tree) {
  return report::svg_from_dot(outline_dot(tree)).value_or("");
}

}  // namespace

Json to_json(const Findings& findings) {
  Json json = profile_json(findings.profile);
  json.update(
      {{"games", findings.games}, {"decisions", findings.decisions}, {"seed", findings.seed}});
  if (findings.comparison) {
    json["other"] = profile_json(findings.comparison->other);
    json["comparison"] = comparison_json(*findings.comparison);
  }
  return json;
}

std::string to_page(const Findings& findings) {
  Json data = to_json(findings);
  data["drawing"] = drawing_of(findings.profile.simplified);
  std::string title = "The policy " + excerpt(findings.profile.policy.name);
  if (findings.comparison) {
    data["other"]["drawing"] = drawing_of(findings.comparison->other.simplified);
    title += " against " + excerpt(findings.comparison->other.policy.name);
  }
  return report::render_page({.title = title,
                              .script = embedded_file(embedded::cardplay_pages(), "policy.js"),
                              .style = embedded_file(embedded::cardplay_pages(), "policy.css")},
                             data);
}

std::string evolution_page(const gp::Result<gp::Tree>& result,
                           std::vector<report::Benchmark> benchmarks) {
  report::Run run(result, formula_of);
  run.unit = {"games", 2};
  run.benchmarks = std::move(benchmarks);
  run.best_dot = outline_dot(result.best);
  run.figures = {{"Nodes", std::to_string(result.best.size())}};
  return report::run_page(run, {.title = "The evolution of a card-play policy"});
}

}  // namespace evocard::cardplay::inspection
