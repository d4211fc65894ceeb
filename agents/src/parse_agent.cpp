#include <cctype>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "baselines.hpp"
#include "evocard/agents/agent_name.hpp"
#include "evocard/agents/tree_agent.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"
#include "exec_agent.hpp"
#include "mcts_agent.hpp"
#include "shell_command.hpp"

namespace evocard::agents {
namespace {

/// The `key=value` pairs after an agent's colon. A formula may hold commas, so a comma starts a new
/// pair only before a word and an equals sign.
class AgentOptions {
 public:
  AgentOptions(std::string_view agent, std::string_view text) : agent_(excerpt(agent)) {
    if (trim(text).empty()) return;
    std::string* value = nullptr;
    for (const std::string_view piece : split(text, ',')) {
      const std::size_t equals = piece.find('=');
      const std::string key = lower_case(trim(piece.substr(0, equals)));
      if (equals != std::string_view::npos &&
          std::ranges::all_of(key, [](unsigned char c) { return std::isalpha(c) != 0; })) {
        const auto [entry, is_new] = values_.emplace(key, piece.substr(equals + 1));
        if (!is_new) throw InputError("agent '{}': {} is given twice", agent_, key);
        value = &entry->second;
      } else if (value != nullptr) {
        value->append(",").append(piece);
      } else {
        throw InputError("agent '{}': expected key=value after the colon, not '{}'", agent_,
                         excerpt(piece));
      }
    }
  }

  std::optional<std::string> text(const std::string& key) {
    known_.push_back(key);
    auto entry = values_.extract(key);
    return entry ? std::optional<std::string>(trim(entry.mapped())) : std::nullopt;
  }

  template <class Number>
  void read(const std::string& key, Number& value, Number low, Number high) {
    const std::optional<std::string> typed = text(key);
    if (!typed) return;
    const std::optional<Number> number = parse_number<Number>(*typed);
    if (!number || !(*number >= low && *number <= high)) {
      throw InputError("agent '{}': {} must be a number from {} to {}, not '{}'", agent_, key, low,
                       high, excerpt(*typed));
    }
    value = *number;
  }

  void read(const std::string& key, bool& value) {
    const std::string typed = lower_case(text(key).value_or(value ? "on" : "off"));
    if (typed != "on" && typed != "off")
      throw InputError("agent '{}': {} must be on or off", agent_, key);
    value = typed == "on";
  }

  void refuse_the_rest() const {
    if (values_.empty()) return;
    throw InputError("agent '{}': unknown option '{}'; it takes {}", agent_,
                     excerpt(values_.begin()->first),
                     known_.empty() ? "none" : fmt::format("{}", fmt::join(known_, ", ")));
  }

 private:
  std::string agent_;
  std::map<std::string, std::string> values_;
  std::vector<std::string> known_;
};

/// Nothing if rollouts are to be random.
std::optional<Policy> read_policy(std::string_view kind, AgentOptions& options,
                                  const cardsim::CardPool& cards) {
  const std::string policy = options.text("policy").value_or(built_in_policy);
  if (kind == "mcts" && lower_case(policy) == "random") return std::nullopt;
  return load_policy(policy, cards);
}

/// Null unless the agent names the decks that it knows.
std::shared_ptr<const DeckPrior> own_prior(AgentOptions& options, const cardsim::CardPool& cards) {
  const std::optional<std::string> typed = options.text("known");
  if (!typed) return nullptr;
  const std::vector<std::string_view> words = split_words(*typed);
  if (words.empty()) throw InputError("known= needs decks, or none");
  const std::vector<std::string> sources(words.begin(), words.end());
  return std::make_shared<const DeckPrior>(cards, load_known_decks(sources, cards));
}

bool means_own_score(std::string_view value) { return lower_case(value) == "policy"; }

/// Null if the policy's own score is to be the value.
std::shared_ptr<const ValueNetwork> read_value(AgentOptions& options, const std::string& usual,
                                               const cardsim::CardPool& cards) {
  const std::string value = options.text("value").value_or(usual);
  if (means_own_score(value)) return nullptr;
  return std::make_shared<const ValueNetwork>(load_value_network(value, cards));
}

SearchSettings read_search_settings(AgentOptions& options,
                                    std::shared_ptr<const ValueNetwork> value) {
  int iterations = 0;
  int milliseconds = 0;
  options.read("iterations", iterations, 1, 1'000'000'000);
  options.read("ms", milliseconds, 1, 3'600'000);
  SearchSettings settings = settings_for_budget(iterations, milliseconds, std::move(value));
  options.read("nodes", settings.max_nodes, 1, 1 << 23);
  options.read("threads", settings.threads, 1, 256);
  options.read("horizon", settings.horizon, 0, 255);
  options.read("outcome", settings.outcome_weight, 0.0F, 1.0F);
  options.read("exploration", settings.exploration, 0.0F, 100.0F);
  options.read("share", settings.share, 0.01F, 1.0F);
  options.read("settle", settings.stops_when_settled);
  options.read("priors", settings.priors);
  options.read("reuse", settings.reuse);
  options.read("merge", settings.merge);
  options.read("mulligan", settings.searches_mulligan);
  return settings;
}

std::pair<std::string, std::string_view> kind_and_options(std::string_view name) {
  const std::size_t colon = name.find(':');
  return {lower_case(trim(name.substr(0, colon))),
          colon == std::string_view::npos ? "" : name.substr(colon + 1)};
}

AgentMaker policy_agent_maker(std::string_view kind, AgentOptions& options,
                              const std::optional<Policy>& policy, const std::string& usual_value,
                              const std::shared_ptr<const DeckPrior>& prior) {
  SearchSettings settings;
  if (kind == "mcts")
    settings = read_search_settings(options, read_value(options, usual_value, prior->cards()));
  options.refuse_the_rest();
  if (settings.value && !policy)
    throw InputError("policy=random plays each rollout to the game's end, so it takes no value");
  if (policy) settings.policy.emplace(*policy, prior->cards());
  if (kind == "tree" && settings.policy)
    return [prior, scorer = *settings.policy] { return make_tree_agent(scorer, prior); };
  return [prior, settings] { return make_mcts_agent(settings, prior); };
}

}  // namespace

bool plays_by_policy(std::string_view agent) {
  const std::string kind = kind_and_options(agent).first;
  return kind == "tree" || kind == "mcts";
}

std::optional<Policy> policy_of(std::string_view agent, const cardsim::CardPool& cards) {
  const auto [kind, rest] = kind_and_options(agent);
  if (!plays_by_policy(kind)) return std::nullopt;
  AgentOptions options(agent, rest);
  return read_policy(kind, options, cards);
}

bool names_policy(std::string_view agent) {
  const auto [kind, rest] = kind_and_options(agent);
  return plays_by_policy(kind) && AgentOptions(agent, rest).text("policy");
}

bool plays_by_champion(std::string_view agent) {
  const auto [kind, rest] = kind_and_options(agent);
  if (!plays_by_policy(kind)) return false;
  const std::string policy =
      lower_case(AgentOptions(agent, rest).text("policy").value_or(built_in_policy));
  return policy == built_in_policy || policy == "champion";
}

AgentMaker agent_with_policy(std::string_view agent, const Policy& policy,
                             const std::shared_ptr<const DeckPrior>& prior) {
  const auto [kind, rest] = kind_and_options(agent);
  if (!plays_by_policy(kind))
    throw InputError("agent '{}': only tree and mcts play by a policy", excerpt(agent));
  AgentOptions options(agent, rest);
  options.text("policy");
  const auto own = own_prior(options, prior->cards());
  return policy_agent_maker(kind, options, policy, "policy", own ? own : prior);
}

std::vector<std::filesystem::path> agent_files(std::string_view agent) {
  const auto [kind, rest] = kind_and_options(agent);
  if (kind == "exec") return files_read_by(rest);
  if (kind != "mcts") return {};
  const std::string value = AgentOptions(agent, rest).text("value").value_or("policy");
  std::error_code not_a_path;
  if (means_own_score(value) || !std::filesystem::is_regular_file(value, not_a_path)) return {};
  return {value};
}

std::string shareable_name(std::string_view agent) {
  const auto [kind, command] = kind_and_options(agent);
  if (kind != "exec") return std::string(agent);
  return std::string(agent.substr(0, agent.size() - command.size())) + without_secrets(command);
}

AgentMaker parse_agent(std::string_view name, const cardsim::CardPool& cards,
                       std::chrono::milliseconds move_time_limit, const KnownDecks& known) {
  static const std::map<std::string, Baseline> baselines{
      {"random", Baseline::random},
      {"greedy", Baseline::greedy},
      {"thesis", Baseline::thesis},
      {"lookahead-2019", Baseline::lookahead_2019},
      {"lookahead-2020", Baseline::lookahead_2020}};
  const auto [kind, rest] = kind_and_options(name);
  if (kind == "exec") return exec_agent_maker(rest, move_time_limit);
  if (!plays_by_policy(kind) && !baselines.contains(kind)) {
    std::vector<std::string> kinds{"tree", "mcts", "exec"};
    for (const auto& [other, baseline] : baselines) kinds.push_back(other);
    throw InputError("unknown agent '{}' (there are {}){}", excerpt(name), fmt::join(kinds, ", "),
                     did_you_mean(kind, kinds));
  }

  AgentOptions options(name, rest);
  auto prior = own_prior(options, cards);
  if (!prior) prior = std::make_shared<const DeckPrior>(cards, known);
  if (plays_by_policy(kind)) {
    return policy_agent_maker(kind, options, read_policy(kind, options, cards),
                              plays_by_champion(name) ? built_in_value : "policy", prior);
  }
  options.refuse_the_rest();
  return [prior, baseline = baselines.at(kind)] { return make_baseline(baseline, prior); };
}

}  // namespace evocard::agents
