# Built on request: cmake --build build --target bench_trees
foreach(name trees quartic approximation scaling)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE evocard::gp)
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  evocard_compile_options(bench_${name})
endforeach()
