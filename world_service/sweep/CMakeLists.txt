tickscope_library(world_sweep PCH grpc DEPS world_host)
