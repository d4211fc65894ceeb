#include "evocard/faces/eigenfaces.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <set>

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include "evocard/support/random.hpp"

namespace evocard::faces {
namespace {

using Eigen::MatrixXf;
using Eigen::VectorXf;

constexpr Eigen::Index eigenface_count = 150;
// A direction with this much scatter within people keeps half of its variance.
constexpr float least_scatter = 0.3F;
constexpr float scatter_a_face = 0.001F;
constexpr float blend_ridge = 0.1F;
// Only the nearest people are blended, and only their nearest faces, so time stays linear.
constexpr std::size_t candidate_count = 3;
constexpr std::size_t largest_blend = 40;

auto as_vector(const Appearance& face) { return VectorXf::Map(face.data(), std::ssize(face)); }

std::vector<float> values_of(const MatrixXf& matrix) {
  return {matrix.data(), matrix.data() + matrix.size()};
}

/// Gram-Schmidt. A column that adds no direction becomes zero.
void orthonormalise(MatrixXf& basis) {
  for (Eigen::Index index = 0; index < basis.cols(); ++index) {
    const auto earlier = basis.leftCols(index);
    VectorXf column = basis.col(index);
    const float length = column.norm();
    // One pass leaves rounding errors that matter when the columns are nearly parallel.
    for (int pass = 0; pass < 2; ++pass) column -= earlier * (earlier.transpose() * column);
    basis.col(index) = column.normalized() * (column.norm() > 1e-5F * length ? 1 : 0);
  }
}

/// Spans the leading eigenvectors of the faces' covariance. Orthogonal iteration takes time in
/// proportion to the size of the gallery, where a full decomposition would take its cube.
MatrixXf principal_directions(const MatrixXf& centred, Eigen::Index count) {
  Random random(0);
  MatrixXf basis(centred.rows(), count);
  for (float& value : basis.reshaped()) value = random.uniform(-1, 1);
  for (int round = 0; round < 3; ++round) {
    const MatrixXf coordinates = centred.transpose() * basis;
    basis = centred * coordinates;
    orthonormalise(basis);
  }
  return basis;
}

/// The share of the gallery's mean that is taken from each face. The mean of few people is mostly
/// those people, of whom little would be left. These shares keep strangers' similarities level.
float centring_for(std::span<const int> people) {
  const auto count = static_cast<float>(std::set(people.begin(), people.end()).size());
  return std::min(count / (count + 0.6F), 0.8F);
}

/// Each face less the mean of its own person's.
MatrixXf differences_within_people(MatrixXf faces, std::span<const int> people) {
  MatrixXf means = MatrixXf::Zero(faces.rows(), std::ranges::max(people) + 1);
  std::vector<float> counts(means.cols());
  for (Eigen::Index face = 0; face < faces.cols(); ++face) {
    const int person = people[face];
    means.col(person) += (faces.col(face) - means.col(person)) / ++counts[person];
  }
  for (Eigen::Index face = 0; face < faces.cols(); ++face)
    faces.col(face) -= means.col(people[face]);
  return faces;
}

/// The cosine between a face and its ridge regression on these faces, given its cosines with them.
float cosine_with_blend(const MatrixXf& faces, const VectorXf& cosines) {
  MatrixXf gram = faces.transpose() * faces;
  gram.diagonal().array() += blend_ridge;
  return std::sqrt(std::max(cosines.dot(gram.llt().solve(cosines)), 0.0F));
}

}  // namespace

Eigenfaces::Eigenfaces(std::span<const KnownFace> known) {
  MatrixXf faces(known.front().appearance.size(), known.size());
  for (Eigen::Index index = 0; index < faces.cols(); ++index) {
    faces.col(index) = as_vector(known[index].appearance);
    people_.push_back(known[index].person);
  }
  const VectorXf origin = centring_for(people_) * faces.rowwise().mean();
  faces.colwise() -= origin;

  // Whitening by the scatter within people, scaled so that a direction with none keeps its length.
  const MatrixXf differences = differences_within_people(faces, people_);
  const Eigen::Index count = std::min({eigenface_count, faces.rows(), faces.cols()});
  const MatrixXf eigenfaces = principal_directions(differences, count);
  const MatrixXf coordinates = eigenfaces.transpose() * differences;
  const float ridge = std::max(least_scatter, scatter_a_face * static_cast<float>(faces.cols()));
  MatrixXf whitening = MatrixXf::Identity(count, count);
  const MatrixXf scatter = coordinates * coordinates.transpose() / ridge + whitening;
  scatter.llt().matrixL().solveInPlace(whitening);
  const MatrixXf corrections = eigenfaces * whitening - eigenfaces;
  faces += corrections * (eigenfaces.transpose() * faces);
  for (auto face : faces.colwise()) face.normalize();

  origin_ = values_of(origin);
  eigenfaces_ = values_of(eigenfaces);
  corrections_ = values_of(corrections);
  known_ = values_of(faces);
}

Eigenfaces::Match Eigenfaces::nearest(const Appearance& face) const {
  const auto as_matrix = [&](const std::vector<float>& values) {
    return MatrixXf::Map(values.data(), std::ssize(face), std::ssize(values) / std::ssize(face));
  };
  VectorXf corrected = as_vector(face) - as_vector(origin_);
  corrected += as_matrix(corrections_) * (as_matrix(eigenfaces_).transpose() * corrected);
  const VectorXf cosines = as_matrix(known_).transpose() * corrected.normalized();

  std::vector<int> order(people_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater(),
                    [&](int index) { return std::pair(cosines[index], -index); });
  std::map<int, std::vector<int>> candidates;
  for (const int index : order) {
    if (candidates.size() == candidate_count && !candidates.contains(people_[index])) continue;
    std::vector<int>& faces = candidates[people_[index]];
    if (faces.size() < largest_blend) faces.push_back(index);
  }
  Match best{people_[order.front()], cosines[order.front()]};
  for (const auto& [person, faces] : candidates) {
    // A blend with negative shares can fit the very opposite of a person.
    if (cosines(faces).sum() <= 0) continue;
    const float similarity =
        cosine_with_blend(as_matrix(known_)(Eigen::all, faces), cosines(faces));
    if (similarity > best.similarity) best = {person, similarity};
  }
  return best;
}

}  // namespace evocard::faces
