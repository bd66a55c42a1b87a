title: Ranks may not read each other's memory directly
match:
  - Read -1, expected {bytes}, errno = 1
  - Read -1, expected {bytes}, errno = 38
  - Wrote -1, expected {bytes}, errno = 1
  - CMA support is not available due to
  - Linux kernel CMA support was requested via the
  - The default btl_vader_single_copy_mechanism CMA is
  - help-btl-vader.txt / cma-permission-denied
  - "process_vm_readv({arguments...}) = -1 EPERM"
symptoms:
  - large intra-node MPI messages fail inside apptainer or docker, small ones work
  - Open MPI shared memory between containers on one node fails
cause: Large messages within a node are copied with cross-memory attach, which needs ptrace rights. Docker's default profile, Yama's `ptrace_scope`, or separate user namespaces (one rootless container a rank) deny it.
changes:
  - by: user
    before: "5"
    do: Copy through shared memory instead, at a small cost for large messages.
    file: job script
    set: export OMPI_MCA_btl_vader_single_copy_mechanism=none
    basis: upstream
  - by: user
    since: "5"
    do: Exclude the mechanism.
    file: job script
    set: export OMPI_MCA_smsc=^cma
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/vader/help-btl-vader.txt
  - https://github.com/deepmodeling/abacus-develop/pull/4060
  - https://github.com/hpc/charliecloud/blob/master/doc/faq.rst
examples:
  - "[3f9a1c:00031] Read -1, expected 16384, errno = 1"
  - "process_vm_readv(4410, [...], 1, [...], 1, 0) = -1 EPERM (Operation not permitted)"
