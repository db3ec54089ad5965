tickscope_library(world_uploads DEPS common_text PRIVATE PkgConfig::zip)
