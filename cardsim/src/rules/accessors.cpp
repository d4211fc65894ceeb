// The public accessors that have to ask the rules.
#include "evocard/cardsim/game.hpp"
#include "rules/query.hpp"

namespace evocard::cardsim {

bool GameState::combines_options() const {
  return detail::Query(state_, *program_).bent(active(), detail::Rule::both_options) > 0;
}

bool PlayerRef::is_power_spent_under_rules() const {
  return detail::Query(*state_, detail::program_of(*cards_)).is_power_spent(side_);
}

bool HeldCardRef::costs_health() const {
  const detail::Query query(*state_, detail::program_of(*cards_));
  return query.costs_health(held_->id, query.cost_changes(side_));
}

int HeldCardRef::cost_under_rules() const {
  return detail::Query(*state_, detail::program_of(*cards_)).cost(side_, *held_);
}

int PlayerRef::empowered_attack() const {
  const detail::Program& program = detail::program_of(*cards_);
  return detail::Query(*state_, program).note(program.notes.empowered_attack, hero_of(side_));
}

int PlayerRef::empowered_health() const {
  const detail::Program& program = detail::program_of(*cards_);
  return detail::Query(*state_, program).note(program.notes.empowered_health, hero_of(side_));
}

}  // namespace evocard::cardsim
