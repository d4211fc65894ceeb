evocard_library(boids PUBLIC evocard::gp PRIVATE evocard::report Boost::headers)
file(GLOB assets CONFIGURE_DEPENDS assets/*)
evocard_embed(evocard_boids boids_assets ${assets})
# Without errno, a square root is one vector instruction. No vector crosses the library's boundary,
# so it does not matter how one would be passed.
target_compile_options(evocard_boids PRIVATE -fno-math-errno -Wno-psabi)

# Only this file uses AVX2, and it is called only on processors that have it.
set_source_files_properties(src/steering_avx2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(src/steering_avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
endif()
