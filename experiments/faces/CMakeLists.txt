find_package(Eigen3 REQUIRED NO_MODULE)
find_package(PkgConfig REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET GLOBAL libpng libturbojpeg libexif)

evocard_library(faces PUBLIC evocard::gp PRIVATE Boost::headers Eigen3::Eigen PkgConfig::codecs)
# Eigen's fast square root differs between processors.
target_compile_definitions(evocard_faces PRIVATE EIGEN_FAST_MATH=0)
evocard_embed(evocard_faces face_data data/face_model.txt)
