#include "evocard/support/text_table.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>

namespace evocard {
namespace {

/// fmt measures text in order to pad it, and its padding is the only public sign of that measure.
std::size_t display_width(std::string_view text) {
  const std::size_t room = 2 * text.size() + 1;
  return room - (fmt::formatted_size("{:{}}", text, room) - text.size());
}

}  // namespace

TextTable& TextTable::row(std::vector<std::string> cells) {
  if (cells.size() > columns_.size())
    throw std::invalid_argument("a row has more cells than its table has columns");
  for (std::size_t at = 0; at < cells.size(); ++at)
    columns_[at].min_width = std::max(columns_[at].min_width, display_width(cells[at]));
  rows_.push_back({std::move(cells), ""});
  return *this;
}

TextTable& TextTable::line(std::string text) {
  rows_.push_back({{}, std::move(text)});
  return *this;
}

std::string TextTable::text() const {
  std::string text;
  for (const auto& [cells, free_line] : rows_) {
    std::string shown = cells.empty() ? free_line : indent_;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const auto [align, width] = columns_[at];
      const std::string padding(width - display_width(cells[at]), ' ');
      shown += align == left ? cells[at] + padding : padding + cells[at];
      shown += "  ";
    }
    shown.erase(shown.find_last_not_of(' ') + 1);
    text += shown + '\n';
  }
  return text;
}

}  // namespace evocard
