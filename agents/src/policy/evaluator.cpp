#include "evocard/agents/evaluator.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include "policy/card_facts.hpp"
#include "policy/features.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

/// Room for a full hand in each game, in whole blocks of the tree interpreter.
constexpr std::size_t card_stride = 192;
static_assert(card_stride >= max_hand * Evaluator::batch_size);

using Floats [[gnu::vector_size(16)]] = float;
constexpr std::size_t float_lanes = sizeof(Floats) / sizeof(float);

Floats load_floats(const float* from) {
  Floats values;
  std::memcpy(&values, from, sizeof values);
  return values;
}

/// How many cards a zone has in each game.
struct ZoneSizes {
  std::array<float, Evaluator::batch_size> of_game{};
  std::size_t most = 0;
};

ZoneSizes sizes_of(const ZoneBatch& zone) {
  ZoneSizes sizes;
  for (std::size_t game = 0; game < zone.games.size(); ++game) {
    const PlayerRef player = zone.games[game].player(zone.owner);
    const int size = zone.is_hand ? player.hand().size() : player.board().slots().count();
    sizes.of_game[game] = static_cast<float>(size);
    sizes.most = std::max<std::size_t>(sizes.most, size);
  }
  return sizes;
}

/// `combined` takes the total so far, the next card's value, and whether that card is the first.
void reduce_by(auto combined, const float* values, const ZoneSizes& sizes, std::size_t width,
               float* results) {
  for (std::size_t first = 0; first < width; first += float_lanes) {
    Floats left = load_floats(&sizes.of_game[first]);
    Floats total{};
    for (std::size_t card = 0; card < sizes.most; ++card, left -= 1) {
      const Floats next = combined(total, load_floats(values + card * width + first), card == 0);
      total = left > 0 ? next : total;
    }
    std::memcpy(results + first, &total, sizeof total);
  }
}

void reduce(Aggregate aggregate, const auto&... arguments) {
  const auto add = [](Floats total, Floats value, bool) { return total + value; };
  const auto count = [](Floats total, Floats value, bool) { return value > 0 ? total + 1 : total; };
  const auto raise = [](Floats total, Floats value, bool is_first) {
    return is_first ? value : (value > total ? value : total);
  };
  switch (aggregate) {
    case Aggregate::sum: return reduce_by(add, arguments...);
    case Aggregate::count: return reduce_by(count, arguments...);
    case Aggregate::highest: return reduce_by(raise, arguments...);
  }
}

std::string key_of(const gp::Tree& tree) {
  return {reinterpret_cast<const char*>(tree.data()), tree.size() * sizeof(gp::Node)};
}

}  // namespace

struct Evaluator::Plan {
  /// A column that an aggregate's body reads.
  struct CardInput {
    Word::Kind kind;    ///< `feature` for a column about the position, which each card repeats.
    std::size_t index;  ///< Of that column, of the fact, or of the card that is named.
    auto operator<=>(const CardInput&) const = default;
  };

  struct AggregateStep {
    Aggregate aggregate;
    Zone zone;
    gp::Tree body;              ///< Its variables are the zone's columns.
    std::size_t inputs_needed;  ///< It reads only the first so many of those.
    std::size_t column;
  };

  std::size_t columns = 0;
  FeatureReader features;
  std::array<std::vector<CardInput>, all_zones.size()> inputs;
  std::array<std::vector<float>, all_zones.size()> worths;  ///< By CardId.
  std::vector<AggregateStep> steps;                         ///< Inner aggregates come first.
  std::vector<gp::Tree> trees;                              ///< Their variables are the columns.

  void fill(Zone zone, const CardInput& input, const ZoneBatch& batch, std::size_t cards,
            const float* position_columns, float* column) const {
    if (input.kind == Word::Kind::card_fact) return compute_card_fact(input.index, batch, column);
    if (input.kind == Word::Kind::worth) {
      const float* const by_id = worths[static_cast<std::size_t>(zone)].data();
      // What was learnt of a minion comes from its text, which silence removes.
      const auto of_minion = [=](const GameState&, CharacterRef minion) {
        return minion.is_silenced() ? default_worth(minion.card())
                                    : by_id[static_cast<std::size_t>(minion.id())];
      };
      return batch.fill(column, of_minion, [=](HeldCardRef held) {
        return by_id[static_cast<std::size_t>(held.id())];
      });
    }
    if (input.kind == Word::Kind::card_name) {
      const auto id = static_cast<CardId>(input.index);
      return batch.fill(
          column, [=](const GameState&, CharacterRef minion) { return minion.id() == id; },
          [=](HeldCardRef held) { return held.id() == id; });
    }
    for (std::size_t card = 0; card < cards; ++card)
      std::copy_n(position_columns + input.index * batch_size, batch.width,
                  column + card * batch.width);
  }
};

/// Lifts each aggregate out of the trees, and leaves a variable for its column in its place.
class Evaluator::Compiler {
 public:
  Compiler(const Language& language, const CardPool& cards, Plan& plan)
      : language_(language), cards_(cards), plan_(plan) {}

  /// With a zone, the result's variables are that zone's columns.
  gp::Tree compiled(const gp::Tree& tree, std::optional<Zone> zone = std::nullopt) {
    gp::Tree backwards;
    for (std::size_t at = tree.size(); at-- > 0;) {
      const gp::Node node = tree[at];
      if (node.op == gp::Op::variable) {
        backwards.push_back(variable_for(input_of(language_.words()[node.index]), zone));
      } else if (node.op == gp::Op::custom) {
        const std::size_t column = aggregate_column(gp::subtree_at(tree, at));
        backwards.push_back(variable_for({Word::Kind::feature, column}, zone));
        at = gp::subtree_start(tree, at);
      } else {
        backwards.push_back(node);
      }
    }
    return {backwards.rbegin(), backwards.rend()};
  }

  void add_worths(const Worths& worths) {
    for (std::size_t zone = 0; zone < all_zones.size(); ++zone) {
      if (std::ranges::count(plan_.inputs[zone], Word::Kind::worth, &CardInput::kind) == 0)
        continue;
      for (std::size_t id = 0; id < cards_.id_count(); ++id)
        plan_.worths[zone].push_back(default_worth(cards_[static_cast<CardId>(id)]));
    }
    for (const auto& [id, worth] : worths) {
      const std::optional<CardId> card = cards_.find_id(id);
      for (std::size_t zone = 0; card && zone < all_zones.size(); ++zone) {
        if (!plan_.worths[zone].empty())
          plan_.worths[zone][static_cast<std::size_t>(*card)] += worth.offsets[zone];
      }
    }
  }

 private:
  using CardInput = Plan::CardInput;

  CardInput input_of(const Word& word) {
    if (word.kind == Word::Kind::card_name) {
      const std::optional<CardId> card = cards_.find_name(language_.card_names()[word.index]);
      return {word.kind, static_cast<std::size_t>(card.value_or(CardId::none))};
    }
    if (word.kind != Word::Kind::feature) return {word.kind, word.index};
    if (const auto known = plan_.features.offset_of(word.index))
      return {word.kind, *known / batch_size};
    plan_.features.add(word.index, plan_.columns * batch_size, cards_);
    return {word.kind, plan_.columns++};
  }

  gp::Node variable_for(CardInput input, std::optional<Zone> zone) {
    if (!zone) return gp::variable_node(input.index);
    std::vector<CardInput>& inputs = plan_.inputs[static_cast<std::size_t>(*zone)];
    const auto place = std::ranges::find(inputs, input) - inputs.begin();
    if (place == std::ssize(inputs)) inputs.push_back(input);
    return gp::variable_node(place);
  }

  std::size_t aggregate_column(const gp::Tree& tree) {
    const std::string key = key_of(tree);
    if (const auto known = aggregates_.find(key); known != aggregates_.end()) return known->second;
    const Zone zone = zone_of(tree.front());
    gp::Tree body = compiled({tree.begin() + 1, tree.end() - 1}, zone);
    plan_.steps.push_back({static_cast<Aggregate>(tree.back().index), zone, std::move(body),
                           plan_.inputs[static_cast<std::size_t>(zone)].size(), plan_.columns});
    return aggregates_[key] = plan_.columns++;
  }

  const Language& language_;
  const CardPool& cards_;
  Plan& plan_;
  std::map<std::string, std::size_t> aggregates_;
};

Evaluator::Evaluator(const Language& language, std::span<const gp::Tree> trees,
                     const Worths& worths, const CardPool& cards) {
  const auto plan = std::make_shared<Plan>();
  Compiler compiler(language, cards, *plan);
  for (const gp::Tree& tree : trees)
    plan->trees.push_back(compiler.compiled(language.expanded(tree)));
  compiler.add_worths(worths);
  position_columns_.resize(plan->columns * batch_size);
  for (std::size_t zone = 0; zone < all_zones.size(); ++zone)
    card_columns_[zone].resize(plan->inputs[zone].size() * card_stride);
  plan_ = plan;
}

void Evaluator::read(std::span<const GameState> games, Side side) {
  const Plan& plan = *plan_;
  plan.features.read(games, side, position_columns_.data());
  if (plan.steps.empty()) return;

  const std::size_t width = (games.size() + float_lanes - 1) / float_lanes * float_lanes;
  const std::array<ZoneBatch, all_zones.size()> batches{{{games, side, false, width},
                                                         {games, other(side), false, width},
                                                         {games, side, true, width}}};
  const std::array sizes{sizes_of(batches[0]), sizes_of(batches[1]), sizes_of(batches[2])};
  std::array<std::size_t, all_zones.size()> filled{};
  std::array<float, card_stride> computed;
  for (const Plan::AggregateStep& step : plan.steps) {
    const auto zone = static_cast<std::size_t>(step.zone);
    const std::size_t cards = sizes[zone].most;
    float* const columns = card_columns_[zone].data();
    const float* values = computed.data();
    if (cards > 0) {
      for (std::size_t& next = filled[zone]; next < step.inputs_needed; ++next) {
        plan.fill(step.zone, plan.inputs[zone][next], batches[zone], cards,
                  position_columns_.data(), columns + next * card_stride);
      }
      if (step.body.size() == 1 && step.body[0].op == gp::Op::variable) {
        values = columns + step.body[0].index * card_stride;
      } else {
        gp::evaluate(step.body, step.inputs_needed, {columns, card_stride},
                     std::span(computed).first(cards * width));
      }
    }
    reduce(step.aggregate, values, sizes[zone], width,
           &position_columns_[step.column * batch_size]);
  }
}

void Evaluator::evaluate(std::size_t tree, std::span<float> values) const {
  const gp::Tree& compiled = plan_->trees[tree];
  gp::evaluate(compiled, plan_->columns, {position_columns_.data(), batch_size}, values);
}

}  // namespace evocard::agents
