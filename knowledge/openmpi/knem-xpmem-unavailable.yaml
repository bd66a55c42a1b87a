title: The knem or xpmem kernel module is not usable
weight: warning
match:
  - Open MPI failed to open the /dev/knem device
  - was compiled with support for one version of the knem
  - Linux kernel knem support was requested
  - Open MPI failed to retrieve the ABI version from the /dev/knem
  - Could not generate an xpmem segment id for this process
  - help-btl-vader.txt / knem fail open
  - help-btl-vader.txt / xpmem-make-failed
  - Open MPI failed to map support from the knem
  - Open MPI encountered an error during the knem initialization
  - phrase: "lower performance. Local host: {node} Error code"
    with_any: ["xpmem segment id"]
  - phrase: "BTL, but it is not supported. Deactivating the shared memory"
    with_any: ["knem"]
cause: Open MPI was built to use this module for copies within a node, but it is not loaded (often after a kernel update) or not accessible. Another method is used.
changes:
  - by: user
    do: Choose the kernel's built-in method. In version 5, set `OMPI_MCA_smsc=cma`.
    file: job script
    set: export OMPI_MCA_btl_vader_single_copy_mechanism=cma
    basis: suggested
  - by: admin
    do: Rebuild and load the module for the running kernel, with its udev rule.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/vader/help-btl-vader.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/opal/mca/smsc/knem/help-smsc-knem.txt
examples: "WARNING: Open MPI failed to open the /dev/knem device due to a local\nerror."
