tickscope_library(world_storage PCH grpc DEPS api_messages world_state
  PRIVATE world_ai world_packs OpenSSL::Crypto PkgConfig::zstd SQLiteCpp)
