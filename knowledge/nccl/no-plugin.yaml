title: NCCL found no optional plugin
role: harmless
match:
  - "NET/Plugin : No plugin found"
  - "NET/Plugin: Could not find: libnccl-net"
  - "TUNER/Plugin: Could not find"
  - "NET/Plugin : Plugin load returned"
  - "NET/Plugin: Failed to find ncclCollNetPlugin"
cause: NCCL looks for plugins at each start, and uses its own InfiniBand and TCP code without them. Only fabrics such as EFA and Slingshot need one for full speed.
sources: https://github.com/NVIDIA/nccl/blob/master/src/plugin/net.cc
examples: "NCCL INFO NET/Plugin : No plugin found (libnccl-net.so), using internal implementation"
