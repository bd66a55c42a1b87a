title: EFA will not use shared memory within a node
role: harmless
match: SHM transfer will be disabled because of ptrace protection
cause: This old libfabric needs ptrace permission for its shared-memory path, and goes through the adapter instead. It is harmless, though slower within a node.
changes:
  - by: user
    do: Use a current EFA installer, or silence the notice.
    file: job script
    set: export FI_EFA_ENABLE_SHM_TRANSFER=0
    basis: upstream
sources: https://github.com/aws/aws-ofi-nccl/issues/44
examples: "SHM transfer will be disabled because of ptrace protection."
