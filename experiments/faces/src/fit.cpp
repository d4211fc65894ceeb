#include "evocard/faces/fit.hpp"

#include "evocard/faces/locate.hpp"
#include "evocard/support/executor.hpp"
#include "trainer.hpp"

namespace evocard::faces {
namespace {

constexpr std::size_t batch_size = 128;
constexpr double highest_rate = 0.003;
/// A window with no face whose log-odds exceed this is a false positive.
constexpr float tolerated_log_odds = -2.5F;

class TrainingRun {
 public:
  explicit TrainingRun(const FitOptions& fitting)
      : fitting_(&fitting), executor_(fitting.threads), random_(fitting.seed), trainer_(random_) {}

  void add_labelled(const std::vector<Scene>& scenes) {
    for (const Scene& scene : scenes) {
      sampler_.add(scene);
      // A few rooms are too few backgrounds.
      for (int count = 0; count < 3; ++count) sampler_.add({draw_clutter(random_), std::nullopt});
    }
  }

  void add_unlabelled(const std::vector<Image>& portraits) {
    std::vector<std::optional<Pose>> faces(portraits.size());
    Search search;
    search.options.threads = 1;
    executor_.for_each_local(portraits.size(), [&](std::size_t index) {
      faces[index] = locate_portrait(Pyramid(portraits[index]), model(), search).face;
    });
    for (std::size_t index = 0; index < portraits.size(); ++index) {
      if (faces[index]) sampler_.add({portraits[index], faces[index]});
    }
  }

  /// The rate warms up and then falls to zero, so the model is at its best after each term.
  void study(int steps) {
    for (int step = 0; step < steps; ++step) {
      const std::vector<TrainingExample> examples = next_batch();
      const double rate = highest_rate * std::min((step + 1) / 50.0, 1.0) * (steps - step) / steps;
      const std::vector<float> log_odds = trainer_.learn(examples, static_cast<float>(rate));
      for (std::size_t index = batch_size / 2; index < batch_size; ++index) {
        if (examples[index].closeness == 0 && log_odds[index] > tolerated_log_odds) {
          sampler_.keep_false_positive(examples[index].place, random_);
        }
      }
      ++steps_done_;
      if (fitting_->observer) fitting_->observer(steps_done_);
    }
  }

  [[nodiscard]] const FaceModel& model() const { return trainer_.model(); }

 private:
  /// The first half are near faces.
  [[nodiscard]] std::vector<TrainingExample> next_batch() const {
    std::vector<TrainingExample> examples(batch_size);
    executor_.for_each_local(examples.size(), [&](std::size_t index) {
      Random random(derive_seed(fitting_->seed, steps_done_, index));
      if (index < batch_size / 2) {
        examples[index] = sampler_.near_face(random);
      } else {
        examples[index] =
            index % 2 == 0 ? sampler_.anywhere(random) : sampler_.near_false_positive(random);
      }
    });
    return examples;
  }

  const FitOptions* fitting_;
  Executor executor_;
  Random random_;
  Trainer trainer_;
  ExampleSampler sampler_;
  int steps_done_ = 0;
};

}  // namespace

FaceModel fit_face_model(const std::vector<Scene>& labelled, const std::vector<Image>& portraits,
                         const FitOptions& fitting) {
  TrainingRun course(fitting);
  course.add_labelled(labelled);
  course.study(fitting.steps / 5);
  course.add_unlabelled(portraits);
  course.study(fitting.steps - fitting.steps / 5);
  return course.model();
}

}  // namespace evocard::faces
