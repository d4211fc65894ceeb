#include "evocard/report/figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include <fmt/core.h>

#include "evocard/support/text.hpp"

namespace evocard::report {
namespace {

// Lengths are in points.
constexpr double figure_width = 420;
constexpr double right_margin = 18;
constexpr double line_height = 14;

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
constexpr std::array series_colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                    "#e69f00", "#56b4e9", "#000000"};
constexpr std::array series_dashes{"none", "6 3", "2 2", "8 2 2 2"};

std::string svg_text(double x, double y, std::string_view anchor, std::string_view text,
                     std::string_view more = "") {
  std::string escaped;
  for (const char letter : valid_utf8(text)) {
    if (letter == '&' || letter == '<' || letter == '>') {
      escaped += fmt::format("&#{};", static_cast<int>(letter));
    } else if (static_cast<unsigned char>(letter) >= ' ') {
      escaped += letter;
    }
  }
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\"{}>{}</text>\n", x, y,
                     anchor, more, escaped);
}

std::string svg_line(double x1, double y1, double x2, double y2, std::string_view stroke) {
  return fmt::format("<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" {}/>\n", x1, y1, x2, y2, stroke);
}

std::string svg_dot(double x, double y, std::string_view colour) {
  return fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"2.6\" fill=\"{}\"/>\n", x, y, colour);
}

std::string svg_document(double height, std::string_view body) {
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}pt\" height=\"{1}pt\" "
      "viewBox=\"0 0 {0} {1}\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"10\">\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"#ffffff\"/>\n{2}</svg>\n",
      figure_width, height, body);
}

constexpr std::string_view grid_stroke = R"(stroke="#dddddd" stroke-width="0.5")";
constexpr std::string_view axis_stroke = R"(stroke="#000000" stroke-width="0.8")";

/// Round ticks that cover some values, laid out from one place to another.
class Axis {
 public:
  Axis(std::vector<double> values, double from, double to, bool is_logarithmic = false)
      : from_(from), to_(to), is_logarithmic_(is_logarithmic) {
    if (values.empty()) values = {1};
    auto [least, most] = std::ranges::minmax(values);
    if (!is_logarithmic && most - least < 1) most = least + 1;
    const double step = round_at_least((most - least) / 6);
    ticks_ = {is_logarithmic ? round_at_least(least / 2.4) : std::floor(least / step) * step};
    while (ticks_.back() < most || ticks_.size() < 2)
      ticks_.push_back(is_logarithmic ? round_at_least(1.5 * ticks_.back()) : ticks_.back() + step);
  }

  [[nodiscard]] const std::vector<double>& ticks() const { return ticks_; }
  [[nodiscard]] double place(double value) const {
    const auto scaled = [&](double each) { return is_logarithmic_ ? std::log(each) : each; };
    return from_ + (to_ - from_) * (scaled(value) - scaled(ticks_.front())) /
                       (scaled(ticks_.back()) - scaled(ticks_.front()));
  }

  /// As a horizontal axis at the height `bottom`, with a grid up to `top`.
  [[nodiscard]] std::string along_bottom(double top, double bottom, std::string_view label) const {
    std::string svg;
    for (const double tick : ticks_) {
      svg += svg_line(place(tick), top, place(tick), bottom + 3, grid_stroke) +
             svg_text(place(tick), bottom + line_height, "middle", tick_text(tick));
    }
    return svg + svg_line(from_, bottom, to_, bottom, axis_stroke) +
           svg_text((from_ + to_) / 2, bottom + 2.1 * line_height, "middle", label);
  }

  static std::string tick_text(double tick) {
    if (std::abs(tick) < 1e-9) return "0";
    if (tick >= 1e6) return fmt::format("{:g}M", tick / 1e6);
    return tick >= 1e3 ? fmt::format("{:g}k", tick / 1e3) : fmt::format("{:g}", tick);
  }

 private:
  /// 1, 2 or 5 times a power of ten.
  static double round_at_least(double value) {
    for (double power = 0.1;; power *= 10) {
      for (const double factor : {1, 2, 5}) {
        if (factor * power >= value) return factor * power;
      }
    }
  }

  double from_;
  double to_;
  bool is_logarithmic_;
  std::vector<double> ticks_;
};

std::string series_stroke(std::size_t index) {
  return fmt::format(R"(stroke="{}" stroke-width="1.4" stroke-dasharray="{}" fill="none")",
                     series_colours[index % series_colours.size()],
                     series_dashes[index % series_dashes.size()]);
}

std::string series_svg(const FigureSeries& series, std::size_t index, const Axis& across,
                       const Axis& up) {
  const char* const colour = series_colours[index % series_colours.size()];
  const auto corner = [&](double x, double y) {
    return fmt::format("{:.1f},{:.1f} ", across.place(x), up.place(y));
  };
  std::string band;
  std::string line;
  std::string dots;
  for (const FigurePoint& point : series.points) {
    band += corner(point.x, point.high);
    line += corner(point.x, point.y);
    dots += svg_dot(across.place(point.x), up.place(point.y), colour);
  }
  for (const FigurePoint& point : series.points | std::views::reverse)
    band += corner(point.x, point.low);
  // The band's outline shows the interval of a lone point.
  return fmt::format(
      "<polygon points=\"{0}\" fill=\"{1}\" fill-opacity=\"0.16\" stroke=\"{1}\" "
      "stroke-opacity=\"0.2\"/>\n<polyline points=\"{2}\" {3}/>\n{4}",
      band, colour, line, series_stroke(index), dots);
}

}  // namespace

std::string to_svg(const LineFigure& figure) {
  constexpr double left = 46;
  constexpr double top = 10;
  constexpr double bottom = 220;
  std::vector<double> xs;
  std::vector<double> ys;
  for (const FigureSeries& series : figure.series) {
    for (const auto& [x, y, low, high] : series.points) {
      xs.push_back(x);
      ys.insert(ys.end(), {y, low, high});
    }
  }
  const Axis across(xs, left, figure_width - right_margin, figure.is_x_logarithmic);
  const Axis up(ys, bottom, top);
  std::string body;
  for (const double tick : up.ticks()) {
    body += svg_line(left - 3, up.place(tick), figure_width - right_margin, up.place(tick),
                     grid_stroke) +
            svg_text(left - 6, up.place(tick) + 3.5, "end", Axis::tick_text(tick));
  }
  body += across.along_bottom(top, bottom, figure.x_label) +
          svg_line(left, top, left, bottom, axis_stroke) +
          svg_text(-(top + bottom) / 2, line_height, "middle", figure.y_label,
                   " transform=\"rotate(-90)\"");
  double y = bottom + 2.6 * line_height;
  for (std::size_t index = 0; index < figure.series.size(); ++index) {
    body += series_svg(figure.series[index], index, across, up);
    if (figure.series[index].label.empty()) continue;
    y += line_height;
    body += svg_line(left, y - 3.5, left + 28, y - 3.5, series_stroke(index)) +
            svg_text(left + 34, y, "start", figure.series[index].label);
  }
  return svg_document(std::ceil(y + 6), body);
}

std::string to_svg(const IntervalFigure& figure) {
  constexpr double left = 190;
  constexpr double row_height = 20;
  std::vector<double> ends;
  for (const IntervalFigure::Row& row : figure.rows) ends.insert(ends.end(), {row.low, row.high});
  const Axis across(ends, left, figure_width - right_margin);
  const double bottom = row_height * static_cast<double>(figure.rows.size()) + 8;
  std::string body = across.along_bottom(4, bottom, figure.axis_label);
  for (double y = row_height - 6; const auto& [label, value, low, high] : figure.rows) {
    body += svg_text(left - 10, y + 3.5, "end", label) +
            svg_line(across.place(low), y, across.place(high), y, series_stroke(0)) +
            svg_dot(across.place(value), y, series_colours[0]);
    y += row_height;
  }
  return svg_document(std::ceil(bottom + 2.8 * line_height), body);
}

}  // namespace evocard::report
