title: The InfiniBand driver can register only part of the node's memory
weight: warning
match:
  - your OpenFabrics subsystem is configured to only
  - allow registering part of your physical memory
  - help-mpi-btl-openib.txt / reg mem limit low
  - phrase: "run with erratic performance, hang, and/or crash"
    with_any: ["OpenFabrics"]
cause: The `mlx4` driver's translation table is too small for the node's RAM, so large jobs may slow down or hang. Old Open MPI releases also print this wrongly with newer drivers.
steps:
  - do: Registerable memory is 2 to the power of the sum of these, times the page size.
    run: cat /sys/module/mlx4_core/parameters/log_num_mtt /sys/module/mlx4_core/parameters/log_mtts_per_seg
changes:
  - by: admin
    do: Size it to twice the RAM, then reboot the drained node.
    file: /etc/modprobe.d/mlx4.conf
    add: options mlx4_core log_num_mtt={exponent} log_mtts_per_seg=3
    values: {exponent: 23 for 128 GB of RAM and 24 for 256 GB}
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
examples: "WARNING: It appears that your OpenFabrics subsystem is configured to only\nallow registering part of your physical memory."
