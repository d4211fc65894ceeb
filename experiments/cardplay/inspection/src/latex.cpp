#include <cmath>

#include <fmt/core.h>

#include "evocard/cardplay/policy_export.hpp"
#include "evocard/gp/sums.hpp"

namespace evocard::cardplay::inspection {
namespace {

/// A card's name is the user's text, and must not become a command.
std::string latex_name(std::string_view name) {
  std::string escaped;
  for (const char letter : name) {
    if (letter == '"') continue;
    if (std::string_view("_#$%&{}").find(letter) != std::string_view::npos) {
      escaped += {'\\', letter};
    } else if (letter == '\\') {
      escaped += "\\textbackslash{}";
    } else if (letter == '^' || letter == '~') {
      escaped += {'\\', letter, '{', '}'};
    } else {
      escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return "\\text{" + escaped + '}';
}

std::string latex_number(double value) {
  std::string digits = fmt::format("{}", static_cast<float>(value));
  const std::size_t exponent = digits.find('e');
  if (exponent == std::string::npos) return digits;
  return fmt::format("{} \\cdot 10^{{{}}}", digits.substr(0, exponent),
                     std::stoi(digits.substr(exponent + 1)));
}

std::string latex_of(const agents::Language& language, const gp::Tree& tree);

/// In brackets if it would otherwise bind less tightly than a product.
std::string latex_factor(const agents::Language& language, const gp::Tree& tree) {
  const gp::Node root = tree.back();
  const bool is_loose = root.op == gp::Op::add || root.op == gp::Op::subtract ||
                        root.op == gp::Op::negate || root.op == gp::Op::custom || root.value < 0;
  const std::string latex = latex_of(language, tree);
  return is_loose ? "\\left(" + latex + "\\right)" : latex;
}

std::string latex_of(const agents::Language& language, const gp::Tree& tree) {
  using enum gp::Op;
  const gp::Node root = tree.back();
  const std::vector<gp::Tree> parts = gp::arguments_of(tree);
  const auto plain = [&](std::size_t part) { return latex_of(language, parts[part]); };
  const auto factor = [&](std::size_t part) { return latex_factor(language, parts[part]); };
  // Square brackets are Iverson's: 1 if what they hold is true, and else 0.
  const auto truth = [](const std::string& claim) { return "\\left[" + claim + "\\right]"; };
  const auto call = [](const char* name, const std::string& arguments) {
    return name + ("\\left(" + arguments + "\\right)");
  };
  switch (root.op) {
    case constant: return latex_number(root.value);
    case variable: return latex_name(language.words()[root.index].name);
    case custom:
      if (root == node_of(agents::Aggregate::count))
        return "\\sum_{" + plain(0) + "} " + truth(plain(1) + " > 0");
      return (root == node_of(agents::Aggregate::sum) ? "\\sum_{" : "\\max_{") + plain(0) + "} " +
             factor(1);
    case add: return factor(0) + " + " + factor(1);
    case subtract: return factor(0) + " - " + factor(1);
    case multiply: return factor(0) + " \\cdot " + factor(1);
    case divide: return "\\frac{" + plain(0) + "}{" + plain(1) + '}';
    case min: return call("\\min", plain(0) + ", " + plain(1));
    case max: return call("\\max", plain(0) + ", " + plain(1));
    case greater: return truth(plain(0) + " > " + plain(1));
    case negate: return '-' + factor(0);
    case abs: return "\\left|" + plain(0) + "\\right|";
    case square: return call("", plain(0)) + "^2";
    case sqrt: return "\\sqrt{\\left|" + plain(0) + "\\right|}";
    case log: return "\\ln\\left|" + plain(0) + "\\right|";
    case exp: return call("\\exp", plain(0));
    case if_else:
      return "\\begin{cases} " + plain(1) + " & " + plain(0) + " > 0 \\\\{} " + plain(2) +
             " & \\text{otherwise} \\end{cases}";
    case logical_and: return truth(plain(0) + " > 0 \\land " + plain(1) + " > 0");
    case logical_or: return truth(plain(0) + " > 0 \\lor " + plain(1) + " > 0");
    case logical_not: break;
  }
  return truth(plain(0) + " \\le 0");
}

}  // namespace

std::string to_latex(const agents::Policy& policy) {
  const agents::Language& language = *policy.language;
  std::string latex =
      "% Needs amsmath. Square brackets are 1 if what they hold is true, and else 0.\n"
      "{\\allowdisplaybreaks\n\\begin{align*}\n\\text{score} ={}";
  const char* line_break = "";
  for (const auto& [tree, weight] : gp::split_sum(policy.tree)) {
    const gp::Tree whole = language.expanded(tree);
    const bool is_aggregate = whole.back().op == gp::Op::custom;
    latex += fmt::format("{}& {} {}{}", line_break, weight < 0 ? '-' : '+',
                         std::abs(weight) == 1 ? "" : latex_number(std::abs(weight)) + " \\cdot ",
                         is_aggregate ? latex_of(language, whole) : latex_factor(language, whole));
    line_break = " \\\\\n";
  }
  return latex + "\n\\end{align*}}\n";
}

}  // namespace evocard::cardplay::inspection
