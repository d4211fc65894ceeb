#include <set>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "embedded/policy_pages.hpp"
#include "evocard/cardplay/policy_export.hpp"
#include "evocard/gp/sums.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardplay::inspection {
namespace {

/// JSON's strings, numbers, lists and objects are Python's too.
std::string python_literal(const nlohmann::ordered_json& value) {
  return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

class PythonWriter {
 public:
  explicit PythonWriter(const agents::Language& language) : language_(language) {}

  std::set<std::string> facts;       ///< The features that the expressions read.
  std::set<std::string> card_facts;  ///< Likewise.

  /// `zone` is that of the innermost aggregate.
  std::string expression(const gp::Tree& tree, std::string_view zone = "") {
    using enum gp::Op;
    const gp::Node root = tree.back();
    if (root.op == constant) return fmt::format("{}", root.value);
    if (root.op == variable) return word(language_.words()[root.index], zone);
    const std::vector<gp::Tree> parts = gp::arguments_of(tree);
    if (root.op == custom) zone = name_of(agents::zone_of(tree.front()));
    std::vector<std::string> arguments;
    arguments.reserve(parts.size());
    for (const gp::Tree& part : parts) arguments.push_back(expression(part, zone));
    if (root.op == custom) {
      return fmt::format("_{}([{} for card in {}])", language_.primitives().name(root),
                         arguments[1], zone);
    }
    arguments.resize(3);
    return fmt::format(fmt::runtime(pattern_of(root.op)), arguments[0], arguments[1], arguments[2]);
  }

 private:
  static std::string_view pattern_of(gp::Op op) {
    using enum gp::Op;
    switch (op) {
      case add: return "({0} + {1})";
      case subtract: return "({0} - {1})";
      case multiply: return "({0} * {1})";
      case divide: return "_divide({0}, {1})";
      case min: return "min({0}, {1})";
      case max: return "max({0}, {1})";
      case greater: return "float({0} > {1})";
      case negate: return "(-{0})";
      case abs: return "abs({0})";
      case square: return "_square({0})";
      case sqrt: return "_sqrt({0})";
      case log: return "_log({0})";
      case exp: return "_exp({0})";
      case if_else: return "({1} if {0} > 0 else {2})";
      case logical_and: return "float({0} > 0 and {1} > 0)";
      case logical_or: return "float({0} > 0 or {1} > 0)";
      case logical_not:
      case constant:
      case variable:
      case custom: break;
    }
    return "float({0} <= 0)";
  }

  std::string word(const agents::Word& word, std::string_view place) {
    using enum agents::Word::Kind;
    if (word.kind == worth) return fmt::format("_worth(card, \"{}\")", place);
    if (word.kind == card_name)
      return fmt::format("_is(card, {})", python_literal(language_.card_names()[word.index]));
    if (word.kind == card_fact) {
      card_facts.insert(word.name);
      return fmt::format("card.get({}, 0)", python_literal(word.name));
    }
    if (word.kind != feature) return "";
    if (word.is_condition) {
      const std::size_t bracket = word.name.find('(');
      return fmt::format("float({}.lower() == {})", word.name.substr(0, bracket),
                         word.name.substr(bracket + 1, word.name.size() - bracket - 2));
    }
    facts.insert(word.name);
    return fmt::format("facts[{}]", python_literal(word.name));
  }

  const agents::Language& language_;
};

}  // namespace

std::string to_python(const agents::Policy& policy) {
  const agents::Language& language = *policy.language;
  PythonWriter writer(language);
  std::string terms;
  std::string weights;
  auto unused = policy.class_weights;
  for (const auto& [tree, weight] : gp::split_sum(policy.tree)) {
    terms += fmt::format("        {},\n", writer.expression(language.expanded(tree)));
    auto offsets = nlohmann::ordered_json::object();
    if (const auto row = unused.extract(language.formula(tree))) {
      for (int index = 0; const double offset : row.mapped()) {
        const std::string hero_class =
            lower_case(name_of(static_cast<cardsim::HeroClass>(index++)));
        if (offset != 0) offsets[hero_class] = offset;
      }
    }
    weights += fmt::format("    ({}, {}),\n", static_cast<float>(weight), python_literal(offsets));
  }
  std::string worths;
  for (const auto& [id, worth] : policy.worths) {
    nlohmann::ordered_json offsets;
    for (const agents::Zone zone : agents::all_zones)
      offsets[std::string(name_of(zone))] = worth.offsets[static_cast<std::size_t>(zone)];
    worths += fmt::format("    {}: {},\n", python_literal(id), python_literal(offsets));
  }
  return fmt::format(fmt::runtime(embedded_file(embedded::policy_pages(), "policy.py.in")),
                     fmt::arg("facts", python_literal(writer.facts)),
                     fmt::arg("card_facts", python_literal(writer.card_facts)),
                     fmt::arg("weights", weights), fmt::arg("worths", worths),
                     fmt::arg("terms", terms));
}

}  // namespace evocard::cardplay::inspection
