evocard_library(boids PUBLIC evocard::gp PRIVATE evocard::report Boost::headers)
file(GLOB assets CONFIGURE_DEPENDS assets/*)
evocard_embed(evocard_boids boids_assets ${assets})
