#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/agents/language.hpp"
#include "evocard/gp/tree_io.hpp"

namespace evocard::agents {

/// What was learnt of one card.
struct CardWorth {
  std::string name;  ///< For people; the card is known by its id.
  /// By Zone: how far its `worth` there is above `default_worth`.
  std::array<double, all_zones.size()> offsets{};

  bool operator==(const CardWorth&) const = default;
};

/// By the card's id, such as "CS2_182".
using Worths = std::map<std::string, CardWorth>;

/// The `worth` of a card of which nothing was learnt: its printed cost, up to 10.
float default_worth(const cardsim::Card& card);

/// By HeroClass: what is added to a term's weight when the player has that class.
using ClassOffsets = std::array<double, cardsim::class_count>;

/// A formula from the front of size against strength, with its score against `greedy`.
struct FrontMember {
  gp::Tree tree;
  double score = 0;
  double low = 0;
  double high = 1;
  long games = 0;
};

/// An evaluation function: it scores a position for the player who is to move.
struct Policy {
  gp::Tree tree;
  std::shared_ptr<const Language> language = Language::built_in();
  Worths worths = {};
  /// By the formula of a term of the tree, as gp::split_sum finds them.
  std::map<std::string, ClassOffsets> class_weights = {};
  /// From the run that made it, smallest first. Play does not use it, nor the notes.
  std::vector<FrontMember> front = {};
  gp::Settings notes = {};

  [[nodiscard]] std::string formula() const { return language->formula(tree); }
  /// The tree with the weights of one class.
  [[nodiscard]] gp::Tree tree_for(cardsim::HeroClass hero_class) const;
  /// The policy that a member of its front stands for. One with another tree shares the worths, but
  /// has no class weights.
  [[nodiscard]] Policy member(const FrontMember& member) const;
  /// Equal for policies that play alike: the formula, with a hash of whatever else they need.
  [[nodiscard]] std::string identity() const;
};

/// The champion's name that no file can share.
constexpr const char* built_in_policy = "built-in:champion";
/// The champion of release 0.1.0, a fixed opponent to measure against.
constexpr const char* first_champion = "built-in:champion-0.1";

/// "champion", a run's folder, a file or a formula. A formula may use `definitions`, and may name
/// only cards of the pool. A saved policy may name others, which it then never meets. Throws
/// InputError.
Policy load_policy(std::string_view policy,
                   const cardsim::CardPool& cards = cardsim::CardPool::built_in(),
                   std::span<const Definition> definitions = {});

/// The text of a policy's file, which carries all that the policy needs.
std::string to_json(const Policy& policy);
/// Throws InputError.
Policy parse_policy(std::string_view json);

}  // namespace evocard::agents
