tickscope_library(world_rpc PCH grpc DEPS api_grpc common_server world_census world_host world_sweep
  PRIVATE PkgConfig::prometheus)
