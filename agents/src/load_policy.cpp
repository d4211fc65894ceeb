#include <filesystem>

#include "embedded/policy_files.hpp"
#include "evocard/agents/policy.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::agents {

gp::Tree load_policy(std::string_view policy) {
  const std::string lowered = lower_case(trim(policy));
  std::error_code not_a_path;
  std::filesystem::path path(policy);
  if (std::filesystem::is_directory(path, not_a_path)) path /= "best.json";
  const bool is_file = std::filesystem::exists(path, not_a_path);
  if (lowered == "champion" && is_file) {
    throw InputError(
        "'{0}' has two meanings here: write ./{0} for {1}, or {2} for the built-in policy", policy,
        path.string(), built_in_policy);
  }
  if (lowered == "champion" || lowered == built_in_policy) {
    return gp::parse_tree_json(full_primitives(),
                               embedded_file(embedded::policy_files(), "champion.json"))
        .tree;
  }
  if (is_file || path != policy || lowered.ends_with(".json") || lowered.ends_with(".txt"))
    return gp::load_tree(path, full_primitives()).tree;
  return gp::parse_formula(full_primitives(), policy);
}

}  // namespace evocard::agents
