#include "sprt_flags.hpp"

#include "evocard/support/error.hpp"

namespace evocard::cli {

Command& SprtFlags::add_to(Command& command) {
  return command
      .flag("--sprt", enabled_, "Stop once it is settled whether the lead is elo0 or elo1")
      .option("--elo0", sprt_.elo0, {-1000, 1000}, "The smaller lead that --sprt tests")
      .option("--elo1", sprt_.elo1, {-1000, 1000}, "The larger lead that --sprt tests")
      .option("--alpha", sprt_.alpha, {1e-9, 0.49}, "The chance of wrongly settling on elo1")
      .option("--beta", sprt_.beta, {1e-9, 0.49}, "The chance of wrongly settling on elo0");
}

std::optional<arena::Sprt> SprtFlags::sprt() const {
  if (!enabled_ && sprt_ != arena::Sprt())
    throw InputError("--elo0, --elo1, --alpha and --beta need --sprt");
  if (sprt_.elo0 >= sprt_.elo1) throw InputError("--elo0 must be below --elo1");
  return enabled_ ? std::optional(sprt_) : std::nullopt;
}

}  // namespace evocard::cli
