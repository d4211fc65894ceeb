# The build step behind evocard_embed.
set(entries "")
foreach(path IN LISTS files)
  get_filename_component(name ${path} NAME)
  file(SIZE ${path} size)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${source} "#include \"embedded/${function}.hpp\"
std::span<const evocard::EmbeddedFile> evocard::embedded::${function}() {
  static constexpr EmbeddedFile files[] = {\n${entries}  };
  return files;
}
")
