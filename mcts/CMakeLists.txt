add_library(evocard_mcts INTERFACE)
add_library(evocard::mcts ALIAS evocard_mcts)
set_target_properties(evocard_mcts PROPERTIES EXPORT_NAME mcts)
target_include_directories(evocard_mcts INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(evocard_mcts INTERFACE evocard::support)
