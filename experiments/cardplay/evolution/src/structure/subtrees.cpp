#include "structure/subtrees.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "evocard/gp/sums.hpp"
#include "structure/grammar.hpp"

namespace evocard::cardplay {

using agents::Zone;
using gp::Op;
using gp::Tree;

namespace {

constexpr std::size_t largest_subtree = 15;

/// A place in a tree, with the type that it holds.
struct Site {
  enum class Type : std::uint8_t { number, condition, constant, zone };
  std::size_t root;
  Scope scope;
  Type type;
};

Tree with_replaced(const Tree& tree, std::size_t root, const Tree& replacement) {
  Tree changed(tree.begin(), tree.begin() + static_cast<long>(gp::subtree_start(tree, root)));
  changed.insert(changed.end(), replacement.begin(), replacement.end());
  changed.insert(changed.end(), tree.begin() + static_cast<long>(root) + 1, tree.end());
  return changed;
}

class Breeder {
 public:
  Breeder(std::span<const Subtree> promising, const Model& model, const Vocabulary& words,
          Random& random)
      : promising_(promising),
        model_(model),
        words_(words),
        random_(random),
        grammar_(words, random) {}

  Tree child() {
    const std::vector<gp::Node>& features = words_.position.numbers;
    const double kind = random_.uniform();
    if (!features.empty() && (kind < 0.04 || !words_.has_subtrees)) return {random_.pick(features)};
    if (!words_.has_subtrees) return {gp::constant_node(0)};
    if (kind < 0.24) return grammar_.aggregate(random_.below(3));
    if (kind < 0.3 || model_.terms.empty()) return grammar_.number(std::nullopt, 1);
    const Tree first = parent();
    if (kind < 0.4) {
      const Op op = random_.chance(0.6) ? Op::multiply : random_.chance(0.5) ? Op::min : Op::divide;
      return gp::applied(op, {first, parent()});
    }
    if (kind < 0.48) return crossed(first, parent());
    if (kind < 0.52) return mirrored(first);
    return mutated(first);
  }

 private:
  /// Half are the model's terms. The others win a tournament of two.
  Tree parent() {
    if (promising_.empty() || random_.chance(0.5)) return random_.pick(model_.terms).tree;
    const std::size_t first = random_.below(promising_.size());
    return promising_[std::min(first, random_.below(promising_.size()))].tree;
  }

  [[nodiscard]] std::vector<Site> sites_of(const Tree& tree) const {
    std::vector<Site> sites(tree.size());
    // From the root down, so that an inner aggregate overrules an outer one.
    for (std::size_t at = tree.size(); at-- > 0;) {
      sites[at].root = at;
      sites[at].type = type_of(tree[at]);
      if (tree[at].op != Op::custom) continue;
      const std::size_t start = gp::subtree_start(tree, at);
      for (std::size_t inside = start; inside < at; ++inside)
        sites[inside].scope = agents::zone_of(tree[start]);
    }
    return sites;
  }

  [[nodiscard]] Site::Type type_of(gp::Node node) const {
    if (node.op == Op::constant) return Site::Type::constant;
    if (node.op == Op::variable) {
      const agents::Word& word = words_.language->words()[node.index];
      if (word.subject == agents::Subject::zone) return Site::Type::zone;
      if (word.is_condition) return Site::Type::condition;
    }
    const bool is_test = node.op == Op::greater || node.op == Op::logical_and ||
                         node.op == Op::logical_or || node.op == Op::logical_not;
    return is_test ? Site::Type::condition : Site::Type::number;
  }

  Tree mutated(const Tree& tree) {
    const std::vector<Site> sites = sites_of(tree);
    const Site site = random_.pick(sites);
    return with_replaced(tree, site.root, replacement(gp::subtree_at(tree, site.root), site));
  }

  Tree replacement(const Tree& old, const Site& site) {
    const double kind = random_.uniform();
    switch (site.type) {
      case Site::Type::zone: return {node_of(random_.pick(agents::all_zones))};
      case Site::Type::constant: {
        const float step = std::max(1.0F, std::round(std::abs(old[0].value) / 5));
        return {gp::constant_node(old[0].value + (kind < 0.5 ? step : -step))};
      }
      case Site::Type::condition: {
        const Tree other = grammar_.condition(site.scope, 1);
        return kind < 0.6
                   ? other
                   : gp::applied(kind < 0.85 ? Op::logical_and : Op::logical_or, {old, other});
      }
      case Site::Type::number: break;
    }
    const gp::Node root = old.back();
    if (root.op == Op::custom && kind < 0.15) {
      return with_root(
          old, node_of(random_.chance(0.5) ? agents::Aggregate::sum : agents::Aggregate::highest));
    }
    if (root.arity > 0 && root.op != Op::custom && kind < 0.4) {
      static constexpr std::array binary{Op::multiply, Op::min, Op::max, Op::divide, Op::greater};
      const std::vector<Tree> arguments = gp::arguments_of(old);
      if (kind < 0.15) return random_.pick(arguments);
      return root.arity == 2 ? with_root(old, gp::function_node(random_.pick(binary)))
                             : grammar_.reshaped(arguments[0], site.scope);
    }
    if (root.arity > 0 && kind < 0.5) return grammar_.number(site.scope, 0);
    if (root.arity == 0 && kind < 0.35) return grammar_.number(site.scope, 0);
    return grammar_.extended(old, site.scope, 0);
  }

  static Tree with_root(Tree tree, gp::Node root) {
    tree.back() = root;
    return tree;
  }

  /// A subtree about the position fits anywhere, and one about a card inside any aggregate.
  Tree crossed(const Tree& tree, const Tree& donor) {
    const std::vector<Site> sites = sites_of(tree);
    const Site site = random_.pick(sites);
    std::vector<Site> gifts = sites_of(donor);
    std::erase_if(gifts, [&](const Site& gift) {
      return gift.type != site.type || (gift.scope && !site.scope);
    });
    if (gifts.empty()) return mutated(tree);
    return with_replaced(tree, site.root, gp::subtree_at(donor, random_.pick(gifts).root));
  }

  /// The same from the enemy's side, as far as there are words for that.
  [[nodiscard]] Tree mirrored(Tree tree) const {
    const agents::Language& language = *words_.language;
    for (gp::Node& node : tree) {
      if (node.op != Op::variable) continue;
      const std::string& name = language.words()[node.index].name;
      if (name.starts_with("my_"))
        node = language.primitives().find("enemy_" + name.substr(3)).value_or(node);
      if (name.starts_with("enemy_"))
        node = language.primitives().find("my_" + name.substr(6)).value_or(node);
    }
    return tree;
  }

  std::span<const Subtree> promising_;
  const Model& model_;
  const Vocabulary& words_;
  Random& random_;
  Grammar grammar_;
};

/// Simplified, with the arguments of each commutative function in a fixed order.
Tree canonical(const Tree& tree, const agents::Language& language) {
  if (tree.size() == 1) return tree;
  std::vector<Tree> arguments = gp::arguments_of(tree);
  for (Tree& argument : arguments) argument = canonical(argument, language);
  const Op op = tree.back().op;
  const bool commutes = op == Op::add || op == Op::multiply || op == Op::min || op == Op::max ||
                        op == Op::logical_and || op == Op::logical_or;
  const auto rank = [](const Tree& each) {
    return std::tuple(each.back().op == Op::constant, each.size(), each.front().index);
  };
  if (commutes && rank(arguments[1]) < rank(arguments[0])) std::swap(arguments[0], arguments[1]);
  return gp::simplify(language.primitives(), gp::applied(tree.back(), arguments));
}

/// A sum or a multiple would be split into other terms when the policy is read.
bool is_fit_to_be_a_term(const Tree& tree, const Vocabulary& words) {
  const std::vector<gp::WeightedTerm> parts = gp::split_sum(tree);
  if (tree.size() > largest_subtree || parts[0].tree != tree || tree.back().op == Op::constant)
    return false;
  // A user's feature may be so large that two of them pass the limit of a whole policy.
  std::size_t written_out = 0;
  for (const gp::Node node : tree)
    written_out += node.arity == 0 ? words.language->expanded({node}).size() : 1;
  return words.allows(tree) && (tree.size() == 1 || written_out <= 4 * largest_subtree);
}

}  // namespace

std::vector<Subtree> next_subtrees(std::vector<Subtree> screened, const Model& model,
                                   const Vocabulary& words, std::size_t population,
                                   bool merges_twins, Random& random, int& twins) {
  std::erase_if(screened, [&](const Subtree& one) {
    return model.has(one.tree) || !is_fit_to_be_a_term(one.tree, words);
  });
  const auto name = [&](const Tree& tree) { return words.language->formula(tree); };
  std::ranges::sort(screened, [&](const Subtree& a, const Subtree& b) {
    return a.promise != b.promise ? a.promise > b.promise : name(a.tree) < name(b.tree);
  });
  screened.resize(std::min(screened.size(), (population + 3) / 4));

  std::set<std::string> known;
  for (const Subtree& one : screened) known.insert(name(one.tree));
  Breeder breeder(screened, model, words, random);
  std::vector<Subtree> next = screened;
  for (std::size_t tries = 0; tries < 10 * population && next.size() < population; ++tries) {
    Tree tree = canonical(breeder.child(), *words.language);
    if (!is_fit_to_be_a_term(tree, words) || model.has(tree)) continue;
    if (merges_twins && !known.insert(name(tree)).second) {
      ++twins;
    } else {
      next.push_back({std::move(tree)});
    }
  }
  return next;
}

}  // namespace evocard::cardplay
