evocard_library(support PUBLIC fmt::fmt PRIVATE Boost::headers TBB::tbb)
target_compile_definitions(evocard_support PRIVATE EVOCARD_VERSION="${PROJECT_VERSION}")
