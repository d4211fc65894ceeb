#pragma once

#include "language/catalogue.hpp"

namespace evocard::cardsim::language {

/// The id that the header gives, or nothing.
std::string_view stated_id(const Definition& definition);

/// Changes in `entry` what the header says, and checks the card that results. Throws CardError.
void read_attributes(const Definition& definition, Entry& entry);

}  // namespace evocard::cardsim::language
