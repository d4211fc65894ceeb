evocard_library(cardplay_diagnostics PUBLIC evocard::agents)
