// A policy as a saved tree with three tables; docs/formats.md has the layout.
#include "policy/policy_file.hpp"

#include <algorithm>
#include <cmath>

#include "evocard/gp/sums.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::agents {
namespace {

using Cells = gp::Entries<double>;

constexpr std::string_view class_table = "class_weights";
constexpr std::string_view worth_table = "worths";
constexpr std::string_view front_table = "front";

std::vector<std::string> class_columns() {
  std::vector<std::string> names(cardsim::class_count);
  for (std::size_t index = 0; index < names.size(); ++index)
    names[index] = lower_case(name_of(static_cast<cardsim::HeroClass>(index)));
  return names;
}

std::vector<std::string> zone_columns() {
  std::vector<std::string> names(all_zones.size());
  std::ranges::transform(all_zones, names.begin(), [](Zone zone) { return name_of(zone); });
  return names;
}

std::vector<std::string> front_columns() { return {"score", "low", "high", "games"}; }

/// Zeros are left out, and so is a row of nothing else.
void add_row(gp::Table& table, const std::string& name, std::span<const std::string> columns,
             std::span<const double> values) {
  Cells cells;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (values[column] != 0) cells.emplace_back(columns[column], values[column]);
  }
  if (!cells.empty()) table.emplace_back(name, std::move(cells));
}

void read_row(const Cells& cells, std::span<const std::string> columns, std::span<double> values) {
  constexpr double largest = 1e15;
  for (const auto& [name, value] : cells) {
    const auto column = std::ranges::find(columns, lower_case(trim(name)));
    if (column == columns.end())
      throw InputError("unknown column '{}'{}", excerpt(name), did_you_mean(name, columns));
    if (!(std::abs(value) < largest)) throw InputError("its {} is out of range", *column);
    values[column - columns.begin()] = value;
  }
}

void read_class_weights(const std::string& term, const Cells& cells, Policy& policy) {
  const gp::Tree tree = policy.language->parse(term);
  if (std::ranges::count(gp::split_sum(policy.tree), tree, &gp::WeightedTerm::tree) == 0)
    throw InputError("the formula has no such term, so remove this row");
  read_row(cells, class_columns(), policy.class_weights[policy.language->formula(tree)]);
}

/// A row is named by the card's id, a space and the card's name.
void read_worth(std::string_view card, const Cells& cells, Policy& policy) {
  const std::string_view id = card.substr(0, card.find(' '));
  CardWorth& worth = policy.worths[std::string(id)];
  worth.name = trim(card.substr(id.size()));
  read_row(cells, zone_columns(), worth.offsets);
}

void read_front_member(const std::string& formula, const Cells& cells, Policy& policy) {
  std::array<double, 4> values{};
  read_row(cells, front_columns(), values);
  policy.front.push_back({policy.language->parse(formula), values[0], values[1], values[2],
                          static_cast<long>(values[3])});
}

void read_table(const std::string& name, const gp::Table& table, Policy& policy) {
  if (name != class_table && name != worth_table && name != front_table)
    throw InputError("unknown table '{}'", excerpt(name));
  constexpr std::size_t most_terms = 200;
  if (name != worth_table && table.size() > most_terms)
    throw InputError("\"{}\" has more than the limit of {} rows", name, most_terms);
  for (const auto& row : table) {
    at_place(fmt::format("\"{}\", row '{}'", name, excerpt(row.first)), [&] {
      if (name == class_table) read_class_weights(row.first, row.second, policy);
      if (name == worth_table) read_worth(row.first, row.second, policy);
      if (name == front_table) read_front_member(row.first, row.second, policy);
    });
  }
}

}  // namespace

Policy policy_from(const gp::TreeFile& file, std::vector<Definition> definitions) {
  for (const auto& [name, formula] : file.definitions) definitions.push_back({name, formula});
  std::vector<std::string> cards = cards_named_in(file.formula);
  for (const auto& [name, table] : file.tables) {
    for (const auto& [row, cells] : table)
      std::ranges::move(cards_named_in(row), std::back_inserter(cards));
  }
  Policy policy{.tree = {}, .notes = file.notes};
  if (!definitions.empty() || !cards.empty())
    policy.language = std::make_shared<const Language>(std::move(definitions), std::move(cards));
  policy.tree = policy.language->parse(file.formula);
  for (const auto& [name, table] : file.tables) read_table(name, table, policy);
  return policy;
}

Policy parse_policy(std::string_view json) { return policy_from(gp::parse_tree_file(json)); }

std::string to_json(const Policy& policy) {
  const Language& language = *policy.language;
  gp::TreeFile file = gp::tree_file(language.primitives(), {policy.tree, policy.notes});
  std::vector<gp::Tree> trees{policy.tree};
  gp::Table front;
  for (const auto& [tree, score, low, high, games] : policy.front) {
    trees.push_back(tree);
    add_row(front, language.formula(tree), front_columns(),
            std::array{score, low, high, static_cast<double>(games)});
  }
  for (const Definition& definition : language.definitions_for(trees))
    file.definitions.emplace_back(definition.name, definition.formula);
  gp::Table classes;
  for (const auto& [term, offsets] : policy.class_weights)
    add_row(classes, term, class_columns(), offsets);
  gp::Table worths;
  for (const auto& [id, worth] : policy.worths)
    add_row(worths, id + ' ' + worth.name, zone_columns(), worth.offsets);

  if (!front.empty()) file.tables.emplace_back(front_table, std::move(front));
  if (!classes.empty()) file.tables.emplace_back(class_table, std::move(classes));
  if (!worths.empty()) file.tables.emplace_back(worth_table, std::move(worths));
  return gp::to_json(file);
}

}  // namespace evocard::agents
