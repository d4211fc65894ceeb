find_package(Eigen3 REQUIRED NO_MODULE)

evocard_library(arena PUBLIC evocard::support PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen>)
