evocard_library(decks PUBLIC evocard::cardsim)

file(GLOB deck_lists CONFIGURE_DEPENDS lists/*.txt)
evocard_embed(evocard_decks deck_lists ${deck_lists})
