#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "evocard/cardplay/run_series.hpp"

// The results of `evolve` in each form that the command offers. None holds a time or a path.
namespace evocard::cardplay {

std::string evolution_text(const Evolved& evolved);
nlohmann::ordered_json evolution_json(const Evolved& evolved);
std::string evolution_page(const Evolved& evolved);

/// A row for each run, and then the best run.
std::string series_text(const RunSeries& series, const Evolved& best);
nlohmann::ordered_json series_json(const RunSeries& series, const Evolved& best);

}  // namespace evocard::cardplay
