#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace evocard::cli {

/// The one value that --json puts on standard output.
void print_json(const nlohmann::ordered_json& value);

/// A bar on standard error. Without a terminal it prints a line every few seconds instead.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(long done, long total, std::string_view note = {});

 private:
  std::string label_;
  bool on_terminal_;
  std::chrono::steady_clock::time_point last_shown_ = std::chrono::steady_clock::now();
};

}  // namespace evocard::cli
