#include "evocard/faces/grading.hpp"

#include <algorithm>

#include "evocard/faces/image_file.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::faces {
namespace {

/// `attempt(picture, seed)` for each of `pictures`, `repeats` times over.
template <class Attempt>
auto try_all(std::size_t pictures, int repeats, const gp::Options& options,
             const Attempt& attempt) {
  std::vector<std::invoke_result_t<Attempt, std::size_t, Seed>> results(pictures * repeats);
  Executor(options.threads).for_each_local(results.size(), [&](std::size_t index) {
    results[index] = attempt(index % pictures, derive_seed(options.seed, index));
  });
  return results;
}

template <class Job>
Job on_one_thread(Job job, Seed seed) {
  job.options.seed = seed;
  job.options.threads = 1;
  return job;
}

Turn random_turn(const Perturbation& perturbation, Seed seed) {
  Random random(seed);
  const auto up_to = [&](double limit) { return random.uniform(-limit, limit); };
  return {up_to(perturbation.degrees), {up_to(perturbation.pixels), up_to(perturbation.pixels)}};
}

}  // namespace

ThresholdGrade grade_thresholds(std::span<const Histogram> histograms,
                                const Segmentation& segmentation, int seeds) {
  const auto runs =
      try_all(histograms.size(), seeds, segmentation.options, [&](auto at, Seed seed) {
        return evolve_thresholds(histograms[at], on_one_thread(segmentation, seed));
      });
  ThresholdGrade grade{.runs = static_cast<int>(runs.size())};
  for (std::size_t picture = 0; picture < histograms.size(); ++picture) {
    const double optimum = histograms[picture].exact_optimum(segmentation.classes);
    for (std::size_t index = picture; index < runs.size(); index += histograms.size()) {
      const double shortfall = optimum > 0 ? 1 - runs[index].variance / optimum : 0;
      if (shortfall < 1e-12) ++grade.exact;
      grade.shortfall += shortfall / grade.runs;
      grade.evaluations += static_cast<double>(runs[index].evaluations) / grade.runs;
      grade.evaluations_to_best +=
          static_cast<double>(runs[index].evaluations_to_best) / grade.runs;
    }
  }
  return grade;
}

FaceGrade grade_locating(std::span<const EyeLabel> labels, const FaceModel& model,
                         const Search& search, const Perturbation& perturbation) {
  auto errors =
      try_all(labels.size(), perturbation.repeats, search.options, [&](auto at, Seed seed) {
        const Image image = read_image(labels[at].file);
        const Turn turn = random_turn(perturbation, seed);
        const auto face =
            locate(Pyramid(turn.apply(image)), model, on_one_thread(search, seed)).face;
        return face ? eye_error(*face, turn.apply(image, labels[at].face)) : HUGE_VAL;
      });
  FaceGrade grade{static_cast<int>(errors.size()), {}};
  for (std::size_t index = 0; index < errors.size(); ++index) {
    if (errors[index] > found_within) grade.missed.push_back(labels[index % labels.size()].file);
  }
  std::ranges::sort(errors);
  grade.median_error = errors.at(errors.size() / 2);
  return grade;
}

FaceGrade grade_recognizing(const std::vector<Person>& people, const FaceFinder& find,
                            const gp::Options& options, const Perturbation& perturbation) {
  std::vector<Person> known = people;
  std::vector<std::pair<std::string, Picture>> probes;
  for (auto& [name, pictures] : known) {
    const std::size_t kept = (pictures.size() + 1) / 2;
    for (const Picture& picture : std::span(pictures).subspan(kept)) {
      probes.emplace_back(name, picture);
    }
    pictures.resize(kept);
  }
  if (probes.empty()) throw InputError("grading needs a person with at least two pictures");

  const Gallery gallery(known, find, options.threads);
  const auto answers =
      try_all(probes.size(), perturbation.repeats, options, [&](auto at, Seed seed) {
        const Pyramid picture(random_turn(perturbation, seed).apply(probes[at].second.load()));
        const std::optional<Pose> face = find(picture);
        return face ? gallery.recognize(picture, *face).person : std::string();
      });
  FaceGrade grade{static_cast<int>(answers.size()), {}};
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const auto& [person, picture] = probes[index % probes.size()];
    if (answers[index] != person) grade.missed.push_back(picture.name);
  }
  return grade;
}

StrangerGrade grade_strangers(const std::vector<Person>& people, const FaceFinder& find,
                              const StrangerTrial& trial, int threads) {
  if (std::ssize(people) <= trial.people)
    throw InputError("a gallery of {} leaves no stranger among {} people", trial.people,
                     people.size());
  struct Photo {
    int person;
    bool is_for_gallery;
    const Picture* picture;
    std::vector<Appearance> views = {};  ///< None if no face was found.
  };
  std::vector<Photo> photos;
  for (int person = 0; person < std::ssize(people); ++person) {
    for (int number = 0; const Picture& picture : people[person].pictures)
      photos.push_back({person, number++ < trial.pictures, &picture});
  }
  Executor(threads).for_each_local(photos.size(), [&](std::size_t index) {
    const Pyramid picture(photos[index].picture->load());
    if (const auto face = find(picture)) photos[index].views = views_at(picture, *face);
  });

  StrangerGrade grade{.galleries = static_cast<int>(people.size()) / trial.people};
  for (int gallery = 0; gallery < grade.galleries; ++gallery) {
    const auto is_known = [&](const Photo& it) { return it.person / trial.people == gallery; };
    std::vector<KnownFace> known;
    for (const Photo& photo : photos) {
      if (!is_known(photo) || !photo.is_for_gallery) continue;
      for (const Appearance& view : photo.views) known.push_back({photo.person, view});
    }
    if (known.empty()) throw InputError("no face in any picture of gallery {}", gallery + 1);
    const Eigenfaces eigenfaces(known);
    for (const Photo& photo : photos) {
      if (is_known(photo) && photo.is_for_gallery) continue;
      ++(is_known(photo) ? grade.known_tries : grade.stranger_tries);
      // A face that is not found counts as a failure, for a stranger too.
      if (photo.views.empty()) continue;
      const auto [person, similarity] = eigenfaces.nearest(photo.views.front());
      if (similarity < trial.min_similarity) {
        grade.rejected += is_known(photo) ? 0 : 1;
      } else {
        grade.named += person == photo.person ? 1 : 0;
      }
    }
  }
  if (grade.known_tries == 0)
    throw InputError("grading needs a person with more than {} pictures", trial.pictures);
  return grade;
}

}  // namespace evocard::faces
