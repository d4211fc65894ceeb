#include "embedded/policy_pages.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "evocard/cardplay/inspection.hpp"
#include "evocard/cardplay/policy_export.hpp"
#include "evocard/report/graphviz.hpp"
#include "evocard/report/page.hpp"
#include "evocard/support/text.hpp"
#include "front.hpp"
#include "outline.hpp"

namespace evocard::cardplay::inspection {
namespace {

using Json = nlohmann::ordered_json;

void put_estimate(Json& json, const char* key, const std::optional<arena::Estimate>& estimate) {
  if (estimate)
    json.update({{key, estimate->value}, {"low", estimate->low}, {"high", estimate->high}});
}

/// A weight is a float, whose further digits as a double would be noise.
double as_written(double weight) {
  return parse_number<double>(fmt::format("{}", static_cast<float>(weight))).value_or(weight);
}

Json rule_json(const Rule& rule) {
  Json json{{"expression", rule.expression},
            {"weight", as_written(rule.weight)},
            {"sentence", rule.sentence},
            {"class_weights", Json::object()},
            {"choices_changed", rule.choices_changed},
            {"example", nullptr}};
  for (int index = 0; const double offset : rule.by_class) {
    const std::string hero_class = lower_case(name_of(static_cast<cardsim::HeroClass>(index++)));
    if (offset != 0) json["class_weights"][hero_class] = as_written(rule.weight + offset);
  }
  if (const auto& example = rule.example) {
    json["example"] = {{"position", example->position},
                       {"move", example->move},
                       {"move_without", example->move_without}};
  }
  put_estimate(json, "loss", rule.loss);
  return json;
}

Json habits_json(std::span<const CardHabit> habits) {
  Json json = Json::array();
  for (const auto& [name, share, turns] : habits)
    json.push_back({{"name", name}, {"share", share}, {"turns", turns}});
  return json;
}

Json profile_json(const Profile& profile) {
  const agents::Policy& policy = profile.policy.policy;
  Json definitions = Json::object();
  for (const auto& [name, formula, place] : policy.language->definitions_for({&policy.tree, 1}))
    definitions[name] = formula;
  Json rules = Json::array();
  for (const Rule& rule : profile.rules) rules.push_back(rule_json(rule));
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
          {"expression", formula_of(*policy.language, policy.tree)},
          {"simplified", formula_of(*policy.language, profile.simplified)},
          {"nodes", policy.tree.size()},
          {"depth", gp::depth(policy.tree)},
          {"simplified_nodes", profile.simplified.size()},
          {"definitions", definitions},
          {"features", features},
          {"rules", rules},
          {"held_back", habits_json(profile.habits.held_back)},
          {"played_at_once", habits_json(profile.habits.played_at_once)},
          {"killed_first", habits_json(profile.habits.killed_first)},
          {"front", front_json(policy)}};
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

Json extras_for_page(const Profile& profile) {
  const agents::Policy& policy = profile.policy.policy;
  return {{"drawing",
           report::svg_from_dot(outline_dot(*policy.language, profile.simplified)).value_or("")},
          {"frontFigure", front_svg(policy)},
          {"latex", to_latex(policy)},
          {"python", to_python(policy)}};
}

}  // namespace

Json to_json(const Findings& findings) {
  Json json = profile_json(findings.profile);
  json.update({{"games", findings.games},
               {"decisions", findings.decisions},
               {"observed_games", observed_games},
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
  data.update(extras_for_page(findings.profile));
  std::string title = "The policy " + excerpt(findings.profile.policy.name);
  if (findings.comparison) {
    data["other"].update(extras_for_page(findings.comparison->other));
    data["verdict"] = verdict(findings);
    title += " against " + excerpt(findings.comparison->other.policy.name);
  }
  const auto asset = [](const char* name) { return embedded_file(embedded::policy_pages(), name); };
  const std::string script = std::string(asset("front.js")).append(asset("policy.js"));
  return report::render_page({.title = title, .script = script, .style = asset("policy.css")},
                             data);
}

}  // namespace evocard::cardplay::inspection
