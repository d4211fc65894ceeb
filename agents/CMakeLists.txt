evocard_library(agents PUBLIC evocard::decks evocard::gp
                PRIVATE evocard::mcts nlohmann_json::nlohmann_json)
evocard_embed(evocard_agents policy_files champion.json)
