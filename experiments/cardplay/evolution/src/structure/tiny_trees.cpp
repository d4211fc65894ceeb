#include "structure/tiny_trees.hpp"

#include <algorithm>
#include <map>

#include "evocard/gp/sums.hpp"

namespace evocard::cardplay {
namespace {

/// Weights by the index of their term.
using TinySum = std::map<std::size_t, float>;

constexpr std::array<float, 14> tiny_weights{1,     -1,   2,     -2,   0.5F,  -0.5F, 1.5F,
                                             -1.5F, 0.3F, -0.3F, 0.7F, -0.7F, 4,     -4};

class TinySearch {
 public:
  TinySearch(const Model& teacher, const Vocabulary& words, const Situations& sample, int max_nodes,
             const gp::Tree& incumbent)
      : sample_(sample), max_nodes_(max_nodes) {
    for (const gp::Node feature : words.position.numbers) index_of({feature});
    for (const Term& term : teacher.terms) {
      if (term.tree.size() <= 3) index_of(term.tree);
    }
    for (const agents::Zone zone : agents::all_zones) {
      if (words.has_worths) index_of(total_worth(zone));
    }
    if (!incumbent.empty() && incumbent.back().op != gp::Op::constant) {
      for (const auto& [term, weight] : gp::split_sum(incumbent))
        incumbent_[index_of(term)] = static_cast<float>(weight);
    }
    const agents::Policy policy = teacher.exact_policy();
    columns_ = sample.values(*policy.language, terms_, policy.worths);
    if (!sample.situations.empty())
      teacher_scores_ = sample.scores(agents::Scorer(policy, sample.situations[0].game.cards()));
  }

  /// All the sums that the beam passed through, best first.
  std::vector<TinySum> beam_search(std::size_t width) {
    std::vector<Rated> found;
    std::vector<Rated> beam{{}};
    while (!beam.empty()) {
      std::vector<Rated> longer;
      for (const Rated& rated : beam) add_extensions(rated.second, longer);
      beam = best_of(std::move(longer), width);
      found.insert(found.end(), beam.begin(), beam.end());
    }
    return sums_of(best_of(std::move(found), width));
  }

  /// Best first.
  std::vector<TinySum> neighbours(std::size_t count) {
    std::vector<Rated> found;
    if (!incumbent_.empty()) add_extensions(incumbent_, found);
    for (const auto& [term, weight] : incumbent_) {
      TinySum rest = incumbent_;
      rest.erase(term);
      add_extensions(rest, found);
    }
    return sums_of(best_of(std::move(found), count));
  }

  /// A positive term goes first, which saves a minus sign.
  [[nodiscard]] gp::Tree tree_of(const TinySum& sum) const {
    std::vector<gp::WeightedTerm> terms;
    for (const bool is_positive : {true, false}) {
      for (const auto& [term, weight] : sum) {
        if ((weight > 0) == is_positive) terms.push_back({terms_[term], weight});
      }
    }
    return gp::join_sum(terms);
  }

 private:
  using Rated = std::pair<double, TinySum>;  ///< With its regret.

  std::size_t index_of(const gp::Tree& term) {
    const auto index = static_cast<std::size_t>(std::ranges::find(terms_, term) - terms_.begin());
    if (index == terms_.size()) terms_.push_back(term);
    return index;
  }

  void add_extensions(const TinySum& sum, std::vector<Rated>& extensions) const {
    std::vector<float> scores(teacher_scores_.size());
    for (const auto& [term, weight] : sum) {
      for (std::size_t row = 0; row < scores.size(); ++row)
        scores[row] += weight * columns_[term][row];
    }
    for (std::size_t term = 0; term < terms_.size(); ++term) {
      if (sum.contains(term)) continue;
      // The scale is free, so the first term needs no weight.
      for (const float weight :
           std::span(tiny_weights).first(sum.empty() ? 2 : tiny_weights.size())) {
        TinySum longer = sum;
        longer[term] = weight;
        if (std::ssize(tree_of(longer)) > max_nodes_) continue;
        extensions.emplace_back(regret(scores, weight, columns_[term]), std::move(longer));
      }
    }
  }

  [[nodiscard]] double regret(std::span<const float> scores, float weight,
                              std::span<const float> column) const {
    // A few huge losses in a small sample would otherwise decide everything.
    constexpr float largest_loss = 10;
    double total = 0;
    for (const Situation& situation : sample_.situations) {
      const std::size_t end = situation.first_row + situation.moves.size();
      float best = -agents::Scorer::decisive;
      float teachers_best = best;
      float teachers_view = 0;
      for (std::size_t row = situation.first_row; row < end; ++row) {
        const float score = scores[row] + weight * column[row];
        teachers_best = std::max(teachers_best, teacher_scores_[row]);
        teachers_view = score > best ? teacher_scores_[row] : teachers_view;
        best = std::max(best, score);
      }
      // Every policy takes a win and avoids a loss.
      if (std::max(teachers_best, -teachers_view) < agents::Scorer::decisive)
        total += std::min(teachers_best - teachers_view, largest_loss);
    }
    return total;
  }

  static std::vector<Rated> best_of(std::vector<Rated> rated, std::size_t count) {
    std::ranges::sort(rated);
    // Sums with one regret almost always make the same choices.
    rated.erase(std::ranges::unique(rated, {}, &Rated::first).begin(), rated.end());
    rated.resize(std::min(rated.size(), count));
    return rated;
  }

  static std::vector<TinySum> sums_of(const std::vector<Rated>& rated) {
    std::vector<TinySum> sums(rated.size());
    std::ranges::transform(rated, sums.begin(), &Rated::second);
    return sums;
  }

  const Situations& sample_;
  int max_nodes_;
  std::vector<gp::Tree> terms_;
  std::vector<std::vector<float>> columns_;
  std::vector<float> teacher_scores_;
  TinySum incumbent_;
};

}  // namespace

std::vector<gp::Tree> tiny_trees(const Model& teacher, const Vocabulary& words,
                                 const Situations& sample, int max_nodes, std::size_t count,
                                 const gp::Tree& incumbent, Random& random) {
  TinySearch search(teacher, words, sample, max_nodes, incumbent);
  // Regret is a rough guide, so each generation tries others of the likely neighbours.
  std::vector<TinySum> near = search.neighbours(3 * count);
  random.shuffle(near);
  near.resize(std::min(near.size(), count / 2));
  std::vector<TinySum> sums = search.beam_search(count - near.size());
  sums.insert(sums.end(), near.begin(), near.end());

  std::vector<gp::Tree> trees;
  for (const TinySum& sum : sums) {
    if (std::ranges::count(trees, search.tree_of(sum)) == 0) trees.push_back(search.tree_of(sum));
  }
  if (trees.empty()) trees.push_back({gp::constant_node(0)});
  return trees;
}

}  // namespace evocard::cardplay
