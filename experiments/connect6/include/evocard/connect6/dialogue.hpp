#pragma once

#include <iosfwd>

#include "evocard/connect6/engine.hpp"

/// Both dialogues last until `quit` or the end of input. A line that is illegal, garbled or longer
/// than 1 KiB gets a line that starts with "error:", and changes nothing. Input with no line end in
/// 16 MiB throws InputError.
namespace evocard::connect6 {

/// The protocol of Cloudict and the ConnectMore interface; data/help.txt lists its commands.
void speak_protocol(Engine& engine, std::istream& input, std::ostream& output);

/// One game against a person, who plays `person`.
void play_with_person(Engine& engine, Colour person, std::istream& input, std::ostream& output);

}  // namespace evocard::connect6
