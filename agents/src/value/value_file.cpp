// A value network as a file; docs/formats.md has the layout.
#include <cmath>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "embedded/policy_files.hpp"
#include "evocard/agents/value_network.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/text.hpp"

namespace evocard::agents {
namespace {

constexpr std::string_view value_format = "evocard value network";
constexpr int value_version = 1;
constexpr float steps_in_one = 1000;
constexpr std::size_t value_file_limit = 8 * mebibyte;

struct NamedRow {
  std::string name;
  std::size_t at;
  std::size_t size;
};

std::vector<NamedRow> layer_rows() {
  using Net = ValueNetwork;
  std::vector<NamedRow> rows{{"output", Net::output_at, Net::second_size},
                             {"bias", Net::second_bias_at, Net::second_size}};
  const auto add = [&](std::string name, std::size_t size) {
    rows.push_back({std::move(name), rows.back().at + rows.back().size, size});
  };
  for (std::size_t unit = 0; unit < Net::first_size; ++unit)
    add(fmt::format("unit {}", unit), Net::second_size);
  for (std::size_t lane = 0; lane < Net::pooled_size; ++lane)
    add(fmt::format("pool {}", lane), Net::first_size);
  for (const std::string& name : ValueInputs::row_names()) add(name, Net::first_size);
  return rows;
}

std::vector<NamedRow> card_rows(const cardsim::CardPool& cards) {
  constexpr std::size_t size = ValueInputs::place_count * ValueNetwork::embedding_size;
  std::vector<NamedRow> rows;
  for (const cardsim::Card& card : cards.cards()) {
    const std::size_t at =
        ValueNetwork::embeddings_at() + static_cast<std::size_t>(card.index) * size;
    if (cards.find_id(card.id) == card.index) rows.push_back({card.id, at, size});
  }
  return rows;
}

/// One row a line. Rows of zeros are left out.
std::string rows_text(const ValueNetwork& network, std::span<const NamedRow> rows) {
  std::vector<std::string> lines;
  for (const auto& [name, at, size] : rows) {
    std::vector<long> steps;
    for (const float weight : std::span(network.weights).subspan(at, size))
      steps.push_back(std::lround(weight * steps_in_one));
    if (std::ranges::any_of(steps, [](long each) { return each != 0; }))
      lines.push_back(fmt::format("{}:[{}]", nlohmann::json(name).dump(), fmt::join(steps, ",")));
  }
  return fmt::format("{{\n{}\n}}", fmt::join(lines, ",\n"));
}

/// Returns how many of the rows the table has.
std::size_t read_rows(const nlohmann::json& table, std::span<const NamedRow> rows,
                      ValueNetwork& network) {
  constexpr double most_steps = 1e6;
  std::size_t found = 0;
  for (const auto& [name, at, size] : rows) {
    const auto row = table.find(name);
    if (row == table.end()) continue;
    const auto is_weight = [](const nlohmann::json& cell) {
      return cell.is_number() && std::abs(cell.get<double>()) <= most_steps;
    };
    if (!row->is_array() || row->size() != size ||
        !std::all_of(row->begin(), row->end(), is_weight))
      throw InputError("the row '{}' must have {} numbers of at most a million", name, size);
    for (std::size_t cell = 0; cell < size; ++cell)
      network.weights[at + cell] = (*row)[cell].get<float>() / steps_in_one;
    ++found;
  }
  return found;
}

}  // namespace

std::string to_json(const ValueNetwork& network, const cardsim::CardPool& cards,
                    const gp::Settings& notes) {
  return fmt::format(
      "{{\n\"format\":\"{}\",\n\"version\":{},\n\"notes\":{},\n\"layers\":{},\n\"cards\":{}\n}}\n",
      value_format, value_version,
      nlohmann::json(notes).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
      rows_text(network, layer_rows()), rows_text(network, card_rows(cards)));
}

ValueNetwork parse_value_network(std::string_view json, const cardsim::CardPool& cards) {
  nlohmann::json file = nlohmann::json::parse(json, nullptr, false);
  if (file.is_discarded()) throw InputError("it is not valid JSON");
  if (!file.is_object() || file["format"] != value_format)
    throw InputError("it is not a value network, such as `evocard learn` writes");
  if (file["version"] != value_version)
    throw InputError("this release reads only version {} of value networks", value_version);
  if (!file["layers"].is_object() || !file["cards"].is_object())
    throw InputError(R"(it needs the tables "layers" and "cards")");
  ValueNetwork network(cards);
  if (read_rows(file["layers"], layer_rows(), network) != file["layers"].size())
    throw InputError(R"("layers" has a row that this release does not know)");
  read_rows(file["cards"], card_rows(cards), network);
  return network;
}

ValueNetwork load_value_network(std::string_view name, const cardsim::CardPool& cards) {
  if (lower_case(name) == built_in_value) {
    const std::string_view text = embedded_file(embedded::policy_files(), "value.json");
    if (cards.fingerprint() != 0) return parse_value_network(text, cards);
    static const ValueNetwork for_built_in_cards = parse_value_network(text, cards);
    return for_built_in_cards;
  }
  const std::string text = read_text(name, value_file_limit);
  return at_place(std::string(name), [&] { return parse_value_network(text, cards); });
}

}  // namespace evocard::agents
