#pragma once

#include <string>
#include <vector>

// Figures as standalone SVG for print: black on white, with no script or style sheet. Every label
// is escaped, so it may be a user's text.
namespace evocard::report {

struct FigurePoint {
  double x = 0;
  double y = 0;
  double low = 0;  ///< With `high`, the band around y.
  double high = 0;
};

struct FigureSeries {
  std::string label;
  std::vector<FigurePoint> points;
};

struct LineFigure {
  std::vector<FigureSeries> series;
  std::string x_label;
  std::string y_label;
  bool is_x_logarithmic = false;  ///< It then needs every x to be positive.
};

/// Lines in their bands, told apart by both colour and dashes. Each point is a `circle`.
std::string to_svg(const LineFigure& figure);

struct IntervalFigure {
  struct Row {
    std::string label;
    double value = 0;
    double low = 0;
    double high = 0;
  };
  std::vector<Row> rows;
  std::string axis_label;
};

/// A row for each estimate, with its interval.
std::string to_svg(const IntervalFigure& figure);

}  // namespace evocard::report
