evocard_library(connect6 PUBLIC evocard::gp Boost::headers PRIVATE cereal::cereal)
evocard_embed(evocard_connect6 connect6_data data/book.txt data/tuned.json data/help.txt)
