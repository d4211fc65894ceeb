#include "batch.hpp"
#include "problems.hpp"

namespace evocard::cli {

void add_faces_commands(Command program) {
  const Command faces = program.add("faces", "Segment, locate and recognise faces by evolution",
                                    "evocard faces locate photo.jpg --out located");
  face_commands::add_threshold(faces);
  face_commands::add_locate(faces);
  face_commands::add_recognize(faces);
  face_commands::add_grade(faces);
  face_commands::add_fit(faces);
}

}  // namespace evocard::cli
