#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace evocard {

/// Rows of text in aligned columns, two spaces apart. A column is as wide as its widest cell, in
/// a terminal's columns rather than in bytes. No line ends in a space.
class TextTable {
 public:
  enum Align : std::uint8_t { left, right };

  struct Column {
    Column(Align side, std::size_t least = 0) : align(side), min_width(least) {}
    Align align;
    std::size_t min_width;
  };

  /// Every row begins with `indent`.
  explicit TextTable(std::vector<Column> columns, std::string indent = "")
      : columns_(std::move(columns)), indent_(std::move(indent)) {}

  /// A row may have fewer cells than there are columns. More throw std::invalid_argument.
  TextTable& row(std::vector<std::string> cells);
  /// A line between the rows, which is neither indented nor aligned.
  TextTable& line(std::string text);

  /// Every row and line, each with its line ending.
  [[nodiscard]] std::string text() const;

 private:
  struct Row {
    std::vector<std::string> cells;
    std::string line;
  };

  std::vector<Column> columns_;
  std::string indent_;
  std::vector<Row> rows_;
};

}  // namespace evocard
