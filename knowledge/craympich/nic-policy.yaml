title: A rank's cores do not fit Cray MPICH's NIC policy
match:
  - Unable to use a NIC_POLICY of
  - is not confined to a single NUMA node
cause: The NUMA policy gives each rank the NIC nearest to its cores, so every rank must be bound within one NUMA domain.
changes:
  - by: user
    do: Bind each rank within a domain (`srun -c N --cpu-bind=cores`), or choose a policy that ignores binding.
    file: job script
    set: export MPICH_OFI_NIC_POLICY=BLOCK
    basis: suggested
sources: https://github.com/olcf/olcf-user-docs/blob/master/systems/frontier_user_guide.rst
examples: "MPICH ERROR: Unable to use a NIC_POLICY of 'NUMA'. Rank 0 is not confined to a single NUMA node."
