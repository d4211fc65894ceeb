evocard_library(agents PUBLIC evocard::decks evocard::gp PRIVATE evocard::mcts)
evocard_embed(evocard_agents policy_files champion.json)
