title: mpiexec cannot talk to the SMPD service
match:
  - "Unable to connect to '{node}:8676'"
  - "Unable to connect to '{node}:{port}', sock error"
  - smpd version mismatch
  - Verification of smpd version failed
cause: The `smpd` service is not running on that host, its port (8676) is blocked, or it belongs to another MPI than this `mpiexec`. Applications that bundle their own MPI often replace the service.
steps:
  - do: See whether the service answers, and whether several `mpiexec` programs are on the `PATH`.
    run: smpd -status
changes:
  - by: admin
    do: On every Windows host, reinstall the service from the folder that holds your `mpiexec`, and allow both programs through the firewall.
    apply: smpd -install
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/v1.4.1/src/pm/smpd/smpd_state_machine.c
  - https://github.com/pmodels/mpich/blob/v1.4.1/src/pm/smpd/mpiexec.c
examples: "Unable to connect to 'ws04:8676',\nsock error: generic socket failure, error stack:"
