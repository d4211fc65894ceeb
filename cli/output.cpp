#include "output.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

namespace evocard::cli {

void print_json(const nlohmann::ordered_json& value) {
  fmt::print("{}\n", value.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
}

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
  if (on_terminal_) std::fputs("\r\033[K", stderr);
}

void ProgressBar::show(long done, long total, std::string_view note) {
  using namespace std::chrono_literals;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_shown_ < (on_terminal_ ? 100ms : 3s)) return;
  last_shown_ = now;
  constexpr long width = 24;
  const long filled = std::clamp(width * done / std::max(total, 1L), 0L, width);
  const std::string line = fmt::format("{} [{}{}] {}/{} {}", label_, std::string(filled, '#'),
                                       std::string(width - filled, '.'), done, total, note);
  // Unlike fmt, this does not throw, so work goes on when nobody reads the progress any more.
  std::fprintf(stderr, on_terminal_ ? "\r%s\033[K" : "%s\n", line.c_str());
}

}  // namespace evocard::cli
