#include "evocard/gp/map_elites.hpp"

#include <fmt/core.h>

namespace evocard::gp {
namespace {

int place_on(const Axis& axis, double trait) {
  const double place = (trait - axis.low) * axis.cells / (axis.high - axis.low);
  return static_cast<int>(std::clamp(place, 0.0, axis.cells - 1.0));
}

}  // namespace

Grid::Grid(std::vector<Axis> axes) : axes_(std::move(axes)) {
  if (axes_.empty()) throw InputError("MAP-Elites needs at least one axis");
  double all_cells = 1;
  for (const auto [low, high, cells] : axes_) {
    if (!std::isfinite(high - low) || low >= high || cells < 1) {
      throw InputError("an axis cannot have {} cells from {} to {}", cells, low, high);
    }
    all_cells *= cells;
  }
  if (all_cells > 1e18) throw InputError("the grid has more than the limit of 1e18 cells");
}

void Grid::check(const Traits& traits) const {
  if (traits.size() != axes_.size()) {
    throw InputError("MAP-Elites has {} axes, but an outcome has {} traits", axes_.size(),
                     traits.size());
  }
}

std::vector<int> Grid::cell_of(const Traits& traits) const {
  check(traits);
  std::vector<int> cell(axes_.size());
  std::ranges::transform(axes_, traits, cell.begin(), place_on);
  return cell;
}

std::uint64_t Grid::number_of(const Traits& traits) const {
  check(traits);
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    number = number * axes_[i].cells + place_on(axes_[i], traits[i]);
  }
  return number;
}

std::string Grid::description() const {
  std::string text;
  for (const auto [low, high, cells] : axes_) {
    text += fmt::format("{}{} cells from {} to {}", text.empty() ? "" : ", ", cells, low, high);
  }
  return text;
}

}  // namespace evocard::gp
