#include <filesystem>

#include "embedded/policy_files.hpp"
#include "evocard/agents/policy.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/support/detail/text.hpp"

namespace evocard::agents {

gp::Tree load_policy(std::string_view policy) {
  const std::string lowered = lower_case(trim(policy));
  if (lowered == "champion") {
    return gp::parse_tree_json(full_primitives(),
                               embedded_file(embedded::policy_files(), "champion.json"))
        .tree;
  }
  std::error_code not_a_path;
  const std::filesystem::path path(policy);
  if (std::filesystem::is_directory(path, not_a_path))
    return gp::load_tree(path / "best.json", full_primitives()).tree;
  if (lowered.ends_with(".json") || std::filesystem::exists(path, not_a_path))
    return gp::load_tree(path, full_primitives()).tree;
  return gp::parse_formula(full_primitives(), policy);
}

}  // namespace evocard::agents
