#include "evocard/arena/sprt.hpp"

#include <cmath>

#include <fmt/core.h>

#include "evocard/arena/ratings.hpp"
#include "evocard/support/error.hpp"

namespace evocard::arena {

void Sprt::validate() const {
  if (!(elo0 < elo1)) throw InputError("the sequential test's elo0 must be below its elo1");
  for (const double chance : {alpha, beta}) {
    if (const bool is_usable = chance > 0 && chance < 0.5; !is_usable)
      throw InputError("the sequential test's alpha and beta must lie between 0 and 0.5");
  }
}

double Sprt::log_likelihood_ratio(const PairedScore& score) const {
  return score.log_likelihood(expected_score(elo1)) - score.log_likelihood(expected_score(elo0));
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

Sprt::Verdict Sprt::verdict(const PairedScore& score) const {
  const double ratio = log_likelihood_ratio(score);
  if (ratio >= upper_bound()) return Verdict::elo1;
  return ratio <= lower_bound() ? Verdict::elo0 : Verdict::open;
}

std::string Sprt::explain(const PairedScore& score) const {
  const double ratio = log_likelihood_ratio(score);
  if (verdict(score) == Verdict::open) {
    return fmt::format(
        "not settled at the limit of {} games: the log-likelihood ratio {:.2f} is between {:.2f} "
        "and {:.2f}",
        score.games(), ratio, lower_bound(), upper_bound());
  }
  const bool leads = verdict(score) == Verdict::elo1;
  return fmt::format(
      "stopped after {} games, for a lead of {} Elo rather than {}: the log-likelihood ratio "
      "{:.2f} passed {:.2f}",
      score.games(), leads ? elo1 : elo0, leads ? elo0 : elo1, ratio,
      leads ? upper_bound() : lower_bound());
}

std::string_view name_of(Sprt::Verdict verdict) {
  if (verdict == Sprt::Verdict::open) return "open";
  return verdict == Sprt::Verdict::elo0 ? "elo0" : "elo1";
}

}  // namespace evocard::arena
