tickscope_library(world_schematics DEPS world_formats PRIVATE PkgConfig::deflate)
