#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "network.hpp"

/// What this process knows of its place among the ranks.
namespace evocard::ranks {

network::Place place();

/// Whether there are other ranks, and all of them will make the same call as this one.
bool in_step();

/// The first rank writes for all, but for work that only another rank does.
bool writes_files();

/// While one lives, this process works by itself and sends no message.
class Alone {
 public:
  enum class Work { same_on_every_rank, only_here };

  explicit Alone(Work work);
  Alone(const Alone&) = delete;
  Alone& operator=(const Alone&) = delete;
  ~Alone();

 private:
  Work work_;
};

/// How an action ended, and its result or its exception's message, in a form that can travel.
enum class Ending : std::uint8_t { returned, input_error, interrupted, other_error };
using Report = std::pair<Ending, std::string>;

Report attempt(const std::function<std::string()>& action);
std::string result_or_throw(Report report);

}  // namespace evocard::ranks
