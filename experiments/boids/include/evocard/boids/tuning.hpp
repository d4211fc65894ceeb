#pragma once

#include <optional>
#include <string>
#include <vector>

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

enum class Method {
  nsga2,    ///< Evolves a front of order against collisions. The fitness then picks one flock.
  genetic,  ///< This and CMA-ES maximise the fitness.
  cmaes,
};

struct Experiment {
  World world = {};
  Aims aims = {};
  /// By default NSGA-II, or the method of a run that is resumed.
  std::optional<Method> method = {};
  /// How many spawns, none of which evolution saw, measure the result.
  int unseen_spawns = 32;
};

/// A population, generations, and spawns for each individual that suit the default world.
gp::Options default_options();

Behaviour behaviour_of(const gp::RealVector& genes);

struct MeasuredFlock {
  Behaviour behaviour;
  Measures measures;  ///< The mean over the unseen spawns.
};

struct Tuning {
  /// The fittest.
  MeasuredFlock best;
  /// With NSGA-II: those of `best` and the last front that no other beats on the unseen spawns in
  /// both order and collisions, leaving out any that strays clearly more than `best`. The most
  /// orderly comes last.
  std::vector<MeasuredFlock> front;
  /// The member of the first population with the median fitness.
  Behaviour typical;
  Measures before;        ///< The mean over the first population, on the unseen spawns.
  Seed unseen_spawn = 0;  ///< The first of them.
  gp::Result<gp::RealVector> run;
};

/// Throws InputError if no aim has any weight.
Tuning tune(const Experiment& experiment, gp::Options options);

/// `typical` flying beside `best` or another flock of the front, above the run's history.
std::string tuning_page(const World& world, const Tuning& tuning, const Executor& executor);

}  // namespace evocard::boids
