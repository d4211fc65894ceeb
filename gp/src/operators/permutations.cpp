#include <algorithm>
#include <array>
#include <numeric>

#include "evocard/gp/operators.hpp"
#include "evocard/support/error.hpp"

namespace evocard::gp {
namespace {

/// Where each element is.
std::vector<std::size_t> places_in(const Permutation& permutation, std::size_t length) {
  std::vector<std::size_t> places(length, length);
  for (std::size_t place = 0; place < permutation.size(); ++place) {
    if (permutation[place] < length) places[permutation[place]] = place;
  }
  if (permutation.size() != length || std::ranges::count(places, length) > 0) {
    throw InputError("a parent is not a permutation of the numbers below {}", length);
  }
  return places;
}

void require_segment(std::size_t first, std::size_t end, std::size_t length) {
  if (first > end || end > length) throw InputError("the segment is not within the parents");
}

template <class Crossover>
void cross_at_random(Random& random, Permutation& a, Permutation& b) {
  if (a.size() < 2) return;
  const auto [first, last] = detail::two_places(random, a.size());
  Crossover::cross(a, b, first, last + 1);
}

}  // namespace

Permutation random_permutation(Random& random, std::size_t length) {
  Permutation order(length);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  return order;
}

void OrderCrossover::cross(Permutation& a, Permutation& b, std::size_t first, std::size_t end) {
  const std::size_t length = a.size();
  require_segment(first, end, length);
  const std::array parents{a, b};
  const std::array places{places_in(a, length), places_in(b, length)};
  for (const int own : {0, 1}) {
    Permutation& child = own == 0 ? a : b;
    std::size_t next = end;
    for (std::size_t i = 0; i < length; ++i) {
      const std::uint32_t element = parents[1 - own][(end + i) % length];
      const std::size_t place = places[own][element];
      if (place < first || place >= end) child[next++ % length] = element;
    }
  }
}

void PartiallyMappedCrossover::cross(Permutation& a, Permutation& b, std::size_t first,
                                     std::size_t end) {
  require_segment(first, end, a.size());
  const std::array parents{a, b};
  std::array places{places_in(a, a.size()), places_in(b, a.size())};
  for (const int own : {0, 1}) {
    Permutation& child = own == 0 ? a : b;
    for (std::size_t i = first; i < end; ++i) {
      const std::uint32_t incoming = parents[1 - own][i];
      const std::uint32_t displaced = child[i];
      std::swap(child[i], child[places[own][incoming]]);
      std::swap(places[own][incoming], places[own][displaced]);
    }
  }
}

void OrderCrossover::operator()(Random& random, Permutation& a, Permutation& b) const {
  cross_at_random<OrderCrossover>(random, a, b);
}

void PartiallyMappedCrossover::operator()(Random& random, Permutation& a, Permutation& b) const {
  cross_at_random<PartiallyMappedCrossover>(random, a, b);
}

void CycleCrossover::operator()(Random& /*random*/, Permutation& a, Permutation& b) const {
  const std::array places{places_in(a, a.size()), places_in(b, a.size())};
  std::vector<bool> visited(a.size());
  bool exchanges = false;
  for (std::size_t start = 0; start < a.size(); ++start) {
    // A place where the parents agree is a cycle that would waste a turn.
    if (visited[start] || a[start] == b[start]) continue;
    for (std::size_t place = start; !visited[place];) {
      visited[place] = true;
      const std::size_t next = places[0][b[place]];
      if (exchanges) std::swap(a[place], b[place]);
      place = next;
    }
    exchanges = !exchanges;
  }
}

}  // namespace evocard::gp
