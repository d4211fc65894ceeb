// Two objectives over a genome of its own: how soon can jobs be done, and with how few machines?
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

#include <evocard/gp/evolve.hpp>

using namespace evocard;

constexpr std::array hours{7, 3, 9, 4, 6, 8, 2, 5, 11, 5};

struct Schedule {
  gp::Permutation order;  // Each job in turn goes to the machine that is free first.
  int machines = 1;

  bool operator==(const Schedule&) const = default;
  template <class Archive>
  void serialize(Archive& archive) {  // For the cache and for checkpoints.
    archive(order, machines);
  }
};

struct Scheduling {
  using Genome = Schedule;

  static Genome create(Random& random) { return {gp::random_permutation(random, hours.size())}; }

  /// Greater is better, so both objectives are negated.
  static std::array<double, 2> fitness(const Genome& schedule) {
    std::vector<double> busy_until(schedule.machines);
    for (const auto job : schedule.order) *std::ranges::min_element(busy_until) += hours[job];
    return {-1.0 * schedule.machines, -std::ranges::max(busy_until)};
  }
};

int main() try {
  const auto cross = [](Random& random, Schedule& a, Schedule& b) {
    gp::OrderCrossover{}(random, a.order, b.order);
  };
  const auto mutate = [](Random& random, Schedule& schedule) {
    gp::SwapMutation{}(random, schedule.order);
    schedule.machines = std::max(schedule.machines + random.below(3) - 1, 1);
  };
  const auto result = gp::evolve(Scheduling{}, gp::Nsga2<Schedule>{{{0.9, cross}, {0.5, mutate}}});
  for (const auto& point : result.front) {
    std::cout << point.genome.machines << " machines: " << -point.objectives[1] << " hours\n";
  }
  // Six machines are enough to finish with the longest job.
  return result.front.back().objectives == gp::Objectives{-6, -11} ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
