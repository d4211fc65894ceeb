// The checkpoint is sealed JSON. It names features and cards, so it opens when more of either
// exist.
#include <nlohmann/json.hpp>

#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/seal.hpp"
#include "evocard/support/text.hpp"
#include "fitted/state.hpp"

namespace evocard::cardplay {
namespace {

using nlohmann::json;

constexpr std::string_view fitted_heading = "evocard fitted checkpoint\n";
constexpr int fitted_version = 1;

void require_valid(bool is_valid, std::string_view part) {
  if (!is_valid) throw InputError("the checkpoint is damaged: {} is not valid", part);
}

/// Converting a JSON number to a type that cannot hold it would be undefined.
template <class Number>
Number number_in(const json& value) {
  const double largest = std::is_same_v<Number, int> ? 1e9 : 1e18;
  require_valid(value.is_number() && std::abs(value.get<double>()) <= largest, "a number");
  require_valid(std::is_floating_point_v<Number> || value.is_number_unsigned(), "a count");
  return value.get<Number>();
}

void read_numbers(const json& values, auto& numbers) {
  require_valid(values.is_array() && values.size() == numbers.size(), "a list's length");
  for (std::size_t at = 0; at < numbers.size(); ++at)
    numbers[at] = number_in<std::remove_reference_t<decltype(numbers[at])>>(values[at]);
}

template <class Read>
auto reading_checkpoint(std::string_view bytes, const Read& read) {
  try {
    const json saved = json::parse(unseal(fitted_heading, bytes));
    if (const int version = number_in<int>(saved.at("version")); version != fitted_version)
      throw InputError("the checkpoint has version {}; a later evocard may read it", version);
    return read(saved);
  } catch (const json::exception&) {
    throw InputError("the checkpoint is damaged: a part is missing or of the wrong type");
  }
}

json learner_json(const Learner& learner) {
  const Model& model = learner.model;
  json terms = json::array();
  for (const auto& [tree, weight, by_class, times_missed] : model.terms)
    terms.push_back({model.language->formula(tree), weight, by_class, times_missed});
  json worths = json::array();
  for (const auto& [id, worth] : model.worths) worths.push_back({id, worth.name, worth.offsets});
  const Critic::State& critic = learner.critic.state;
  return {
      {"terms", terms},
      {"worth_weights", model.worth_weights},
      {"worths", worths},
      {"critic", {critic.weights, critic.mean_gradient, critic.mean_square, critic.bias_of_square}},
      {"experience", learner.experience},
      {"critic_games", learner.critic_games}};
}

void read_learner(const json& saved, Learner& learner) {
  Model model{learner.model.language};
  require_valid(saved.at("terms").size() <= 1000, "the number of terms");
  for (const json& each : saved.at("terms")) {
    Term& term = model.terms.emplace_back(model.language->parse(each.at(0).get<std::string>()),
                                          number_in<double>(each.at(1)));
    read_numbers(each.at(2), term.by_class);
    term.times_missed = number_in<int>(each.at(3));
  }
  read_numbers(saved.at("worth_weights"), model.worth_weights);
  for (const json& each : saved.at("worths")) {
    agents::CardWorth& worth = model.worths[each.at(0).get<std::string>()];
    worth.name = each.at(1).get<std::string>();
    read_numbers(each.at(2), worth.offsets);
  }
  learner.model = std::move(model);
  const json& critic = saved.at("critic");
  read_numbers(critic.at(0), learner.critic.state.weights);
  read_numbers(critic.at(1), learner.critic.state.mean_gradient);
  read_numbers(critic.at(2), learner.critic.state.mean_square);
  learner.critic.state.bias_of_square = number_in<float>(critic.at(3));
  learner.experience = number_in<std::int64_t>(saved.at("experience"));
  learner.critic_games = number_in<std::int64_t>(saved.at("critic_games"));
}

json generation_json(const gp::Generation& row) {
  return {row.best_fitness,  row.mean_fitness, row.best_size, row.mean_size, row.diversity,
          row.trials_played, row.trials_saved, row.cached,    row.estimated, row.raced_out};
}

gp::Generation read_generation(const json& row, std::size_t number) {
  return {static_cast<int>(number),  number_in<double>(row.at(0)), number_in<double>(row.at(1)),
          number_in<int>(row.at(2)), number_in<double>(row.at(3)), number_in<double>(row.at(4)),
          number_in<int>(row.at(5)), number_in<int>(row.at(6)),    number_in<int>(row.at(7)),
          number_in<int>(row.at(8)), number_in<int>(row.at(9))};
}

}  // namespace

std::string encode_fitted_checkpoint(const FittedState& state, const gp::Settings& settings) {
  const agents::Language& language = *state.learner.model.language;
  json saved{{"version", fitted_version},
             {"learner", learner_json(state.learner)},
             {"leader", to_json(state.leader)},
             {"games", state.count.games},
             {"limit_draws", state.count.limit_draws}};
  for (const auto& [name, value] : settings)
    saved["settings"][valid_utf8(name)] = valid_utf8(value);
  for (const char* list : {"subtrees", "league", "leaders", "ancestry", "history"})
    saved[list] = json::array();
  for (const auto& [tree, weight, information, promise] : state.subtrees)
    saved["subtrees"].push_back({language.formula(tree), weight, information, promise});
  for (const agents::Policy& policy : state.league) saved["league"].push_back(to_json(policy));
  for (const auto& [policy, generation] : state.leaders)
    saved["leaders"].push_back({generation, to_json(policy)});
  for (const auto& [tree, fitness, generation, origin] : state.ancestry)
    saved["ancestry"].push_back({language.formula(tree), fitness, generation, origin});
  for (const gp::Generation& row : state.history) saved["history"].push_back(generation_json(row));
  return seal(fitted_heading, saved.dump());
}

void decode_fitted_checkpoint(std::string_view bytes, FittedState& state) {
  const std::shared_ptr<const agents::Language> language = state.learner.model.language;
  const auto tree = [&](const json& text) { return language->parse(text.get<std::string>()); };
  const auto policy = [&](const json& text) {
    return translated(agents::parse_policy(text.get<std::string>()), language);
  };
  state = reading_checkpoint(bytes, [&](const json& saved) {
    FittedState read{state.learner};
    read_learner(saved.at("learner"), read.learner);
    read.leader = policy(saved.at("leader"));
    read.count.games = number_in<std::int64_t>(saved.at("games"));
    for (const auto& [limit, games] : saved.at("limit_draws").items())
      read.count.limit_draws[limit] = number_in<long>(games);
    for (const json& each : saved.at("subtrees")) {
      read.subtrees.push_back({tree(each.at(0)), number_in<double>(each.at(1)),
                               number_in<double>(each.at(2)), number_in<double>(each.at(3))});
    }
    for (const json& each : saved.at("league")) read.league.push_back(policy(each));
    for (const json& each : saved.at("leaders"))
      read.leaders.push_back({policy(each.at(1)), number_in<int>(each.at(0))});
    for (const json& each : saved.at("ancestry")) {
      read.ancestry.push_back({tree(each.at(0)), number_in<double>(each.at(1)),
                               number_in<int>(each.at(2)), each.at(3).get<std::string>()});
    }
    for (const json& row : saved.at("history"))
      read.history.push_back(read_generation(row, read.history.size() + 1));
    require_valid(!read.history.empty() && !read.ancestry.empty(), "the history");
    return read;
  });
}

RunFolder::Format fitted_checkpoint_format() {
  const auto settings_in = [](std::string_view bytes) {
    return reading_checkpoint(
        bytes, [](const json& saved) { return saved.at("settings").get<RunSettings>(); });
  };
  return {.extension = ".bin",
          .max_checkpoint_bytes = 256 * mebibyte,
          .length_name = "generations",
          .settings_in = settings_in,
          .settings_json = gp::settings_json};
}

}  // namespace evocard::cardplay
