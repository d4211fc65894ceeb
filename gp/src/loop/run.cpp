#include "evocard/gp/detail/run.hpp"

#include <fmt/core.h>

namespace evocard::gp {

Settings checked_settings(const Options& options, bool has_trials) {
  detail::require_within("the number of generations", options.generations, 1, 100'000'000);
  detail::require_within("the number of trials", options.trials, 1, 100'000'000);
  if (options.resume && options.folder.empty())
    throw InputError("a run can be resumed only from a folder, and none is given");

  const auto on_or_off = [](bool on) { return on ? "on" : "off"; };
  Settings settings = options.settings;
  settings["population"] = std::to_string(options.population);
  settings["seed"] = std::to_string(options.seed);
  settings["approximation cache"] = on_or_off(options.approximation.cache);
  if (options.target) settings["target"] = fmt::format("{}", *options.target);
  if (options.patience != 0) settings["patience"] = std::to_string(options.patience);
  if (options.parsimony != 0) settings["parsimony"] = fmt::format("{}", options.parsimony);
  if (has_trials) {
    settings[options.unit.name + " per individual"] =
        std::to_string(std::int64_t{options.trials} * options.unit.per_trial);
    settings["league"] = std::to_string(options.league);
    settings["approximation estimate"] = on_or_off(options.approximation.estimate);
    settings["approximation racing"] = on_or_off(options.approximation.racing);
  }
  return settings;
}

namespace detail {

double share_distinct(std::vector<std::uint64_t> keys) {
  std::ranges::sort(keys);
  return static_cast<double>(std::unique(keys.begin(), keys.end()) - keys.begin()) /
         std::ssize(keys);
}

template class Run<BitString>;
template class Run<RealVector>;
template class Run<Tree>;

}  // namespace detail
}  // namespace evocard::gp
