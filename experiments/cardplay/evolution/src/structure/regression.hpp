#pragma once

#include <optional>
#include <vector>

#include "fitting/learner.hpp"
#include "structure/subtrees.hpp"

// What a round's evidence says of adding a term to a model, or dropping one.
namespace evocard::cardplay {

/// The least-squares regression of any column on some of the basis.
class Projection {
 public:
  Projection(const Evidence& evidence, std::vector<std::size_t> onto);

  struct Fit {
    std::vector<double> coefficients;
    double squares;      ///< Of what the others leave unexplained.
    double gradient;     ///< Likewise.
    bool is_new = true;  ///< More than rounding is left unexplained.
  };

  [[nodiscard]] Fit fit(std::size_t column) const;

  /// The squares of one of its own columns that the others leave unexplained.
  [[nodiscard]] double unique_squares(std::size_t at) const;

 private:
  const Evidence& evidence_;
  std::vector<std::size_t> onto_;
  std::vector<double> factor_;
};

std::vector<std::size_t> first_columns(std::size_t count);

/// The chance to win that a seat gains, to second order, from a term with this squared weight.
double gain_of(double squared_weight, double unique_squares, const Evidence& evidence);

double mean_squared_weight(const Term& term);

/// A term is dearer each time that it was missed.
double held_value(const Term& term, double gain);

/// How many times its noise a subtree's squared weight must outweigh: to be bred from and screened
/// further, to enter a challenger, and to stand out among all the exceptions for single cards.
constexpr double noise_to_survive = 1;
constexpr double noise_to_enter = 4;
constexpr double noise_to_stand_out = 8;

/// The subtree's weight, shrunk towards zero by so many times its noise.
double credible_weight(const Subtree& subtree, const Evidence& evidence, double noise_allowance);

/// The best use of a subtree in a model.
struct Placement {
  double promise;
  std::optional<std::size_t> replaced = {};
};

class Placer {
 public:
  /// The columns are those of the model's terms.
  Placer(const Model& model, const Evidence& evidence, std::vector<std::size_t> columns);

  /// With that weight, as a new term or in place of one, and with each added node at that price.
  [[nodiscard]] Placement place(const Subtree& subtree, const Projection::Fit& fit, double weight,
                                double node_price) const;

  const Projection projection;

 private:
  const Model& model_;
  const Evidence& evidence_;
  std::vector<double> unique_squares_;
};

}  // namespace evocard::cardplay
