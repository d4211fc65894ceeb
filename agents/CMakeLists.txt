evocard_library(agents PUBLIC evocard::decks evocard::gp
                PRIVATE evocard::mcts $<BUILD_INTERFACE:Boost::headers>)
evocard_embed(evocard_agents policy_files champion.json champion-0.1.json value.json)
