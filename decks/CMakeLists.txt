evocard_library(decks PUBLIC evocard::cardsim PRIVATE Boost::headers)

file(GLOB deck_lists CONFIGURE_DEPENDS lists/*.txt)
evocard_embed(evocard_decks deck_lists ${deck_lists})
evocard_embed(evocard_decks printings data/heroes.tsv data/other_cards.tsv data/reprints.tsv)
