tickscope_library(world_formats FOLDERS upgrades
  DEPS api_messages common_items world_state
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::deflate PkgConfig::lz4 PkgConfig::xxhash)
tickscope_add_folders()
