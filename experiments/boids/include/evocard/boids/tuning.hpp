#pragma once

#include <string>

#include "evocard/boids/flight.hpp"
#include "evocard/gp/evolve.hpp"

namespace evocard::boids {

/// How much each aim counts. Only the proportions matter.
struct Aims {
  double order = 1;
  double collisions = 1;
  double groups = 1;
  double escapes = 1;
};

/// The weighted mean of four marks, each from 0 to 1.
double fitness_of(const Measures& measures, const Aims& aims, const World& world);

enum class Method { genetic, cmaes };

struct Experiment {
  World world = {};
  Aims aims = {};
  Method method = Method::genetic;
  /// How many spawns, none of which evolution saw, measure the result.
  int unseen_spawns = 32;
};

/// A population, generations, and spawns for each individual that suit the default world.
gp::Options default_options();

Behaviour behaviour_of(const gp::RealVector& genes);

struct Tuning {
  Behaviour best;
  /// The member of the first population with the median fitness.
  Behaviour typical;
  Measures before;        ///< The mean over the first population, on the unseen spawns.
  Measures after;         ///< The mean for `best`, on all of them.
  Seed unseen_spawn = 0;  ///< The first of them.
  gp::Result<gp::RealVector> run;
};

/// Throws InputError if no aim has any weight.
Tuning tune(const Experiment& experiment, gp::Options options);

/// `typical` and `best` flying side by side, above the run's history.
std::string tuning_page(const World& world, const Tuning& tuning);

}  // namespace evocard::boids
