evocard_library(maze PUBLIC evocard::gp evocard::report PRIVATE Boost::headers)
file(GLOB assets CONFIGURE_DEPENDS assets/*)
evocard_embed(evocard_maze maze_assets ${assets})
