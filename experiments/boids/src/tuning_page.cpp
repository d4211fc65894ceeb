#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "embedded/boids_assets.hpp"
#include "evocard/boids/tuning.hpp"
#include "evocard/report/run_page.hpp"

namespace evocard::boids {
namespace {

// These keep a page to a few megabytes, however large the flock or long the flight.
constexpr std::size_t most_flocks_shown = 8;
constexpr int most_boids_shown = 250;
constexpr int most_frames = 150;
constexpr float units_per_length = 20;

int steps_per_frame(const World& world) { return (world.steps + most_frames - 1) / most_frames; }

/// For each frame, x, y and z of one boid after another, in whole units.
std::vector<std::vector<long>> film(const World& world, const Behaviour& behaviour, Seed spawn,
                                    const Executor& executor) {
  std::vector<std::vector<long>> frames;
  fly(world, behaviour, spawn, executor, [&](int step, std::span<const Boid> boids) {
    if (step % steps_per_frame(world) != 0) return;
    auto& frame = frames.emplace_back(3 * std::min(world.boids, most_boids_shown));
    for (const Boid& boid : boids) {
      if (boid.id >= most_boids_shown) continue;
      const auto [x, y, z] = boid.position * units_per_length;
      std::ranges::copy(std::array{std::lround(x), std::lround(y), std::lround(z)},
                        frame.begin() + 3 * boid.id);
    }
  });
  return frames;
}

std::string as_text(const Behaviour& behaviour) {
  const auto [cohesion, alignment, separation, containment] = behaviour;
  return fmt::format(
      "cohesion {:.2f} within {:.1f}, alignment {:.2f} within {:.1f}, "
      "separation {:.2f} within {:.1f}, containment {:.2f}",
      cohesion.weight, cohesion.radius, alignment.weight, alignment.radius, separation.weight,
      separation.radius, containment);
}

/// The best, and then an even choice from the front that includes its ends.
std::vector<MeasuredFlock> flocks_to_show(const Tuning& tuning) {
  const std::size_t count = std::min(tuning.front.size(), most_flocks_shown);
  std::vector<MeasuredFlock> shown{tuning.best};
  for (std::size_t at = 0; at < count; ++at) {
    const MeasuredFlock& flock =
        tuning.front[at == 0 ? 0 : at * (tuning.front.size() - 1) / (count - 1)];
    if (flock.behaviour != tuning.best.behaviour) shown.push_back(flock);
  }
  return shown;
}

}  // namespace

std::string tuning_page(const World& world, const Tuning& tuning, const Executor& executor) {
  report::RunSummary run(tuning.run,
                         [](const gp::RealVector& genes) { return as_text(behaviour_of(genes)); });
  run.unit = default_options().unit;
  run.fitness_note =
      "The weighted mean of a mark from 0 to 1 for each of the four measures. Training judges "
      "them more strictly than the table above, and on new spawns in each generation.";
  const auto side = [&](const Behaviour& behaviour, const Measures& measures) {
    return nlohmann::ordered_json{
        {"order", measures.order},
        {"collisions", measures.collisions},
        {"groups", measures.groups},
        {"escaped", measures.escaped},
        {"rules", as_text(behaviour)},
        {"frames", film(world, behaviour, tuning.unseen_spawn, executor)}};
  };
  nlohmann::ordered_json flocks;
  for (const auto& [behaviour, measures] : flocks_to_show(tuning))
    flocks.push_back(side(behaviour, measures));
  const auto asset = [](std::string_view file) {
    return embedded_file(embedded::boids_assets(), file);
  };
  const std::string script = fmt::format("{}\n{}", asset("front.js"), asset("boids.js"));
  return report::run_page(run,
                          {.title = fmt::format("A flock of {} boids", world.boids),
                           .markup = asset("boids.html"),
                           .script = script,
                           .style = asset("boids.css")},
                          {{"worldRadius", world.radius() * units_per_length},
                           {"stepsPerFrame", steps_per_frame(world)},
                           {"before", side(tuning.typical, tuning.before)},
                           {"flocks", flocks}});
}

}  // namespace evocard::boids
