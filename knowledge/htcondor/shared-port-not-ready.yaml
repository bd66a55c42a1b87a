title: A daemon waited for condor_shared_port to start
role: harmless
match:
  - "did not successfully find SharedPortServer address"
  - "SharedPortEndpoint: failed to open {path}: No such file or directory"
cause: The master looks for the shared port daemon's address file just before it starts that daemon. Once at start-up, this is normal.
steps:
  - by: admin
    do: Only if it repeats every minute, see why condor_shared_port does not stay up.
    run: tail -n 30 "$(condor_config_val SHARED_PORT_LOG)"
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/shared_port_endpoint.cpp
examples:
  - "SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s."
