#include <filesystem>

#include "embedded/policy_files.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"
#include "policy/policy_file.hpp"

namespace evocard::agents {
namespace {

Policy typed_policy(const gp::TreeFile& file, const cardsim::CardPool& cards,
                    std::span<const Definition> definitions) {
  Policy policy = policy_from(file, {definitions.begin(), definitions.end()});
  policy.language->require_cards(cards);
  return policy;
}

/// With its own features written out, so that its formula can be typed anywhere.
Policy self_contained(Policy policy) {
  const Language& language = *policy.language;
  const auto plain = std::make_shared<const Language>(
      std::vector<Definition>(),
      std::vector(language.card_names().begin(), language.card_names().end()));
  const auto written_out = [&](const gp::Tree& tree) {
    return language.formula(language.expanded(tree));
  };
  for (const auto& [term, offsets] : std::exchange(policy.class_weights, {}))
    policy.class_weights[written_out(language.parse(term))] = offsets;
  for (FrontMember& member : policy.front) member.tree = plain->parse(written_out(member.tree));
  policy.tree = plain->parse(written_out(policy.tree));
  policy.language = plain;
  return policy;
}

/// The name is in lower case.
const Policy* built_in_policy_named(std::string_view name) {
  const auto read = [](const char* file) {
    return self_contained(parse_policy(embedded_file(embedded::policy_files(), file)));
  };
  constexpr std::string_view prefix = "built-in:";
  if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  if (name == "champion") {
    static const Policy champion = read("champion.json");
    return &champion;
  }
  if (name == "champion-0.1") {
    static const Policy champion = read("champion-0.1.json");
    return &champion;
  }
  return nullptr;
}

}  // namespace

Policy load_policy(std::string_view policy, const cardsim::CardPool& cards,
                   std::span<const Definition> definitions) {
  const std::string lowered = lower_case(trim(policy));
  std::error_code not_a_path;
  std::filesystem::path path(policy);
  if (std::filesystem::is_directory(path, not_a_path)) path /= "best.json";
  const bool is_file = std::filesystem::exists(path, not_a_path);
  if (const Policy* const built_in = built_in_policy_named(lowered)) {
    if (!is_file || lowered.starts_with("built-in:")) return *built_in;
    throw InputError(
        "'{0}' has two meanings here: write ./{0} for {1}, or built-in:{2} for the built-in policy",
        policy, path.string(), lowered);
  }
  if (is_file || path != policy || lowered.ends_with(".json") || lowered.ends_with(".txt")) {
    const gp::TreeFile file = gp::read_tree_file(path);
    return at_place(path.string(), [&] {
      return file.is_bare_formula ? typed_policy(file, cards, definitions) : policy_from(file);
    });
  }
  return typed_policy({std::string(policy)}, cards, definitions);
}

}  // namespace evocard::agents
