evocard_library(cardplay_evolution PUBLIC evocard::report evocard::tournament PRIVATE Boost::headers)
