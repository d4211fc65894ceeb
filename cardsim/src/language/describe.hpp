#pragma once

#include <string>

#include "language/catalogue.hpp"

// A card's text, in English, from its definition. The card must have compiled.
namespace evocard::cardsim::language {

std::string describe_card(const Entry& entry, const Catalogue& catalogue);
std::string describe_option(const Entry& entry, int option, const Catalogue& catalogue);

}  // namespace evocard::cardsim::language
