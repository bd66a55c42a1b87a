title: Soft-RoCE refused an inline size that a library was trying out
role: harmless
match: "invalid max inline data = {size} >"
cause: libfabric's verbs provider finds the largest inline message by trial, and the kernel logs each refused try. It is harmless, unless your own code asks for that size and fails to create its queue pair.
sources:
  - https://github.com/ofiwg/libfabric/issues/4719
  - https://github.com/ofiwg/libfabric/blob/main/prov/verbs/src/verbs_init.c
examples: "rdma_rxe: invalid max inline data = 1024 > 400"
