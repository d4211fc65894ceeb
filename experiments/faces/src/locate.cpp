#include "evocard/faces/locate.hpp"

#include <algorithm>

#include "evocard/gp/evolve.hpp"
#include "fingerprint.hpp"

namespace evocard::faces {
namespace {

/// Below this fitness a window is no face.
constexpr double least_face_fitness = 1.5;
/// The fitness of a window that cannot hold a face at all.
constexpr double hopeless = -30;
/// In pixels. Eyes any closer cannot be told apart.
constexpr double least_eye_distance = 7;

/// The genes are x, y, the log of the eye distance, and the angle in radians.
Pose pose_of(const gp::RealVector& genes) {
  return {{genes[0], genes[1]}, std::polar(std::exp(genes[2]), genes[3])};
}

class FindFace {
 public:
  using Genome = gp::RealVector;

  FindFace(const Pyramid& picture, const FaceModel& model, const Search& search)
      : picture_(&picture), model_(&model) {
    const Image& image = picture.image();
    const double side = std::sqrt(static_cast<double>(image.pixels.size()));
    const double largest = std::max(0.6 * std::min(image.width, image.height), least_eye_distance);
    const double smallest = std::clamp(search.smallest * side, least_eye_distance, largest);
    log_side_ = std::log(side);
    bounds_ = {{0, image.width - 1.0},
               {0, image.height - 1.0},
               {std::log(smallest), std::log(largest)},
               {-radians(search.degrees), radians(search.degrees)}};
  }

  /// Small windows are drawn more often, since it takes more of them to cover the picture.
  Genome create(Random& random) const {
    Genome genes = gp::random_reals(random, bounds_);
    const auto [low, high] = bounds_[2];
    genes[2] = -std::log(random.uniform(std::exp(-1.5 * high), std::exp(-1.5 * low))) / 1.5;
    return genes;
  }

  /// The log-odds is flat on top of a face, so the model's offset supplies the peak. The size term
  /// is a prior: there are more small windows, and so more that look like a face by chance.
  [[nodiscard]] double fitness(const Genome& genes) const {
    const Pose pose = pose_of(genes);
    const Image& image = picture_->image();
    if (!contains(image, pose.left_eye()) || !contains(image, pose.right_eye())) return hopeless;
    const Prediction prediction = model_->predict(*picture_, pose);
    return prediction.log_odds - 12 * std::min(prediction.offset.length(), 0.15) +
           (genes[2] - log_side_);
  }

  /// Steps are in proportion to the window.
  [[nodiscard]] gp::MultiscaleMutation mutation() const {
    return {.bounds = bounds_, .deviation = {0.01, 0.3}, .units = [](const Genome& genes) {
              const double eye_distance = std::exp(genes[2]);
              return Genome{eye_distance, eye_distance, 1, 1};
            }};
  }

 private:
  const Pyramid* picture_;
  const FaceModel* model_;
  gp::Bounds bounds_;
  double log_side_;
};

/// Each window loses score for every fitter one in the same spot. Without this the population
/// gathers on the first thing that looks a little like a face.
std::vector<double> share_spots(Random& /*random*/,
                                std::span<const gp::Individual<gp::RealVector>> population,
                                gp::Archive& /*archive*/) {
  struct Spot {
    Point centre;
    double eye_distance;
    double fitness;
  };
  std::vector<Spot> spots;
  spots.reserve(population.size());
  for (const gp::Individual<gp::RealVector>& individual : population) {
    const gp::RealVector& genes = individual.genome;
    spots.push_back({{genes[0], genes[1]}, std::exp(genes[2]), individual.fitness});
  }
  std::vector<double> scores;
  scores.reserve(spots.size());
  for (const Spot& spot : spots) {
    const auto rivals = std::ranges::count_if(spots, [&](const Spot& other) {
      const double apart = std::norm(other.centre - spot.centre) +
                           std::pow(other.eye_distance - spot.eye_distance, 2);
      return apart < std::pow(0.5 * spot.eye_distance, 2) && other.fitness > spot.fitness;
    });
    scores.push_back(spot.fitness - 0.8 * static_cast<double>(rivals));
  }
  return scores;
}

}  // namespace

Located locate(const Pyramid& picture, const FaceModel& model, const Search& search) {
  const FindFace problem(picture, model, search);
  const auto newcomer = [&](Random& random, gp::RealVector& genes) {
    genes = problem.create(random);
  };
  gp::Breeding<gp::RealVector> breeding{.select = gp::EliteSelection{0.1},
                                        .variations = {{1.0, problem.mutation()}, {0.5, newcomer}},
                                        .elites = std::max(search.options.population / 20, 1),
                                        .score = share_spots};
  if (!search.options.folder.empty()) {
    breeding.settings = {{"picture", fingerprint(picture.image().pixels)},
                         {"face model", fingerprint(model.layers.front().weights)},
                         {"smallest face", fmt::format("{}", search.smallest)},
                         {"greatest tilt", fmt::format("{}", search.degrees)}};
  }
  gp::Options options = search.options;
  // In release 0.1.0 the mutation had no name.
  options.migrate_settings = [](gp::Settings& saved) {
    if (saved["variations"] == "variation 1, variation 0.5")
      saved["variations"] = "multiscale mutation 1, variation 0.5";
  };
  const auto result = gp::evolve(problem, breeding, options);
  Located located{std::nullopt, result.fitness, result.evaluations};
  if (result.fitness >= least_face_fitness) located.face = pose_of(result.best);
  return located;
}

Located locate_portrait(const Pyramid& picture, const FaceModel& model, const Search& search) {
  gp::Options brief = search.options;
  brief.population = 60;
  brief.generations = 22;
  if (!brief.folder.empty()) brief.folder /= "portrait";
  const Located large = locate(picture, model, {0.2, search.degrees, brief});
  if (large.fitness >= least_face_fitness + 2) return large;
  Located any = locate(picture, model, search);
  any.evaluations += large.evaluations;
  return any;
}

Image straighten(const Pyramid& picture, const Pose& face) {
  return picture.cut_out({.columns = 184, .rows = 224, .density = 60, .eye_row = 102}, face);
}

}  // namespace evocard::faces
