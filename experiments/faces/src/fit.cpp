#include "evocard/faces/fit.hpp"

#include "evocard/faces/locate.hpp"
#include "evocard/support/executor.hpp"
#include "trainer.hpp"

namespace evocard::faces {
namespace {

constexpr std::size_t lessons_per_step = 128;
constexpr double highest_rate = 0.003;
/// A window with no face in which the model sees more evidence than this is a mistake.
constexpr float tolerated_evidence = -2.5F;

class Course {
 public:
  explicit Course(const Fitting& fitting)
      : fitting_(&fitting), executor_(fitting.threads), random_(fitting.seed), trainer_(random_) {}

  void add_labelled(const std::vector<Scene>& scenes) {
    for (const Scene& scene : scenes) {
      lessons_.add(scene);
      // A few rooms are too few backgrounds.
      for (int count = 0; count < 3; ++count) lessons_.add({draw_clutter(random_), std::nullopt});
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
      if (faces[index]) lessons_.add({portraits[index], faces[index]});
    }
  }

  /// The rate warms up and then falls to zero, so the model is at its best after each term.
  void study(int steps) {
    for (int step = 0; step < steps; ++step) {
      const std::vector<Lesson> lessons = next_lessons();
      const double rate = highest_rate * std::min((step + 1) / 50.0, 1.0) * (steps - step) / steps;
      const std::vector<float> evidence = trainer_.learn(lessons, static_cast<float>(rate));
      for (std::size_t index = lessons_per_step / 2; index < lessons_per_step; ++index) {
        if (lessons[index].closeness == 0 && evidence[index] > tolerated_evidence) {
          lessons_.remember_mistake(lessons[index].place, random_);
        }
      }
      ++steps_done_;
      if (fitting_->observer) fitting_->observer(steps_done_);
    }
  }

  [[nodiscard]] const FaceModel& model() const { return trainer_.model(); }

 private:
  /// The first half are near faces.
  [[nodiscard]] std::vector<Lesson> next_lessons() const {
    std::vector<Lesson> lessons(lessons_per_step);
    executor_.for_each_local(lessons.size(), [&](std::size_t index) {
      Random random(derive_seed(fitting_->seed, steps_done_, index));
      if (index < lessons_per_step / 2) {
        lessons[index] = lessons_.near_face(random);
      } else {
        lessons[index] = index % 2 == 0 ? lessons_.anywhere(random) : lessons_.near_mistake(random);
      }
    });
    return lessons;
  }

  const Fitting* fitting_;
  Executor executor_;
  Random random_;
  Trainer trainer_;
  Lessons lessons_;
  int steps_done_ = 0;
};

}  // namespace

FaceModel fit_face_model(const std::vector<Scene>& labelled, const std::vector<Image>& portraits,
                         const Fitting& fitting) {
  Course course(fitting);
  course.add_labelled(labelled);
  course.study(fitting.steps / 5);
  course.add_unlabelled(portraits);
  course.study(fitting.steps - fitting.steps / 5);
  return course.model();
}

}  // namespace evocard::faces
