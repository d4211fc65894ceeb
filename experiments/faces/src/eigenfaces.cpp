#include "evocard/faces/detail/eigenfaces.hpp"

#include <algorithm>

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include "evocard/support/random.hpp"

namespace evocard::faces {
namespace {

using Eigen::MatrixXf;
using Eigen::VectorXf;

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
  for (int round = 0; round < 6; ++round) {
    const MatrixXf coordinates = centred.transpose() * basis;
    basis = centred * coordinates;
    orthonormalise(basis);
  }
  return basis;
}

/// The covariance of photographs about their own person's mean. A few photographs estimate it
/// badly, so it is mixed with as much of the identity.
MatrixXf scatter_within_people(MatrixXf coordinates, std::span<const int> people) {
  MatrixXf means = MatrixXf::Zero(coordinates.rows(), std::ranges::max(people) + 1);
  std::vector<float> counts(means.cols());
  for (Eigen::Index face = 0; face < coordinates.cols(); ++face) {
    const int person = people[face];
    means.col(person) += (coordinates.col(face) - means.col(person)) / ++counts[person];
  }
  for (Eigen::Index face = 0; face < coordinates.cols(); ++face) {
    coordinates.col(face) -= means.col(people[face]);
  }
  MatrixXf scatter = coordinates * coordinates.transpose();
  scatter.diagonal().array() += scatter.diagonal().mean() + 1e-6F;
  return scatter;
}

}  // namespace

Eigenfaces::Eigenfaces(std::span<const KnownFace> known, int components) {
  MatrixXf faces(known.front().appearance.size(), known.size());
  for (Eigen::Index index = 0; index < faces.cols(); ++index) {
    faces.col(index) = as_vector(known[index].appearance);
    people_.push_back(known[index].person);
  }
  const VectorXf mean = faces.rowwise().mean();
  faces.colwise() -= mean;
  MatrixXf projection =
      principal_directions(faces, std::min<Eigen::Index>(components, faces.cols())).transpose();
  scatter_within_people(projection * faces, people_).llt().matrixL().solveInPlace(projection);
  MatrixXf coordinates = projection * faces;
  for (auto face : coordinates.colwise()) face.normalize();

  mean_ = values_of(mean);
  projection_ = values_of(projection);
  known_ = values_of(coordinates);
}

Eigenfaces::Match Eigenfaces::nearest(const Appearance& face) const {
  const auto count = std::ssize(known_) / std::ssize(people_);
  const VectorXf centred = as_vector(face) - as_vector(mean_);
  const VectorXf coordinates = MatrixXf::Map(projection_.data(), count, centred.size()) * centred;
  const VectorXf cosines = MatrixXf::Map(known_.data(), count, std::ssize(people_)).transpose() *
                           coordinates.normalized();
  Eigen::Index index = 0;
  const float similarity = cosines.maxCoeff(&index);
  return {people_[index], similarity};
}

}  // namespace evocard::faces
