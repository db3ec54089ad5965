tickscope_library(world_census PCH grpc DEPS world_host)
