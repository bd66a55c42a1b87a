title: The openib transport does not know this adapter model
weight: warning
match:
  - No preset parameters were found for the device
  - Default device parameters will be used, which may result
  - help-mpi-btl-openib.txt / no device params found
cause: The adapter is newer than this Open MPI's `mca-btl-openib-device-params.ini`. The job continues with defaults, and is unaffected if UCX carries the traffic.
changes:
  - by: user
    do: If `ompi_info` lists UCX, run with `--mca pml ucx --mca btl ^openib`. Otherwise set `btl_openib_warn_no_device_params_found` to 0 and ask for a newer build.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
  - https://github.com/open-mpi/ompi/issues/11789
examples: "WARNING: No preset parameters were found for the device that Open MPI\ndetected:"
