title: Even hello world hangs on a single machine
symptoms:
  - mpirun hello world hangs on my laptop with no output
  - MPI_Init hangs on my Mac when the VPN is connected
  - mpirun hangs under WSL2 even with one process
  - from mpi4py import MPI hangs forever on my workstation
  - mpiexec on localhost freezes on a single machine, even for hostname
  - MPI on macOS stopped working when I changed wifi network
  - mpiexec -n 2 just hangs on my MacBook
  - simple MPI test never starts on my Ubuntu desktop
  - importing PETSc, FEniCS or Firedrake hangs on my MacBook on some networks
cause: The launcher talks to its ranks over TCP even on one machine. A VPN, a firewall, WSL's mirrored networking or a host name that does not resolve blocks that. hwloc can also stall while it probes X displays.
steps:
  - do: This should answer at once. Try again with the VPN disconnected.
    run: ping -c1 $(hostname)
changes:
  - by: user
    do: Keep Open MPI on loopback and skip the display probe. For MPICH, use `mpiexec -hosts 127.0.0.1` with `FI_PROVIDER=tcp`; for Intel MPI, `I_MPI_FABRICS=shm`. Use these only for runs on one machine.
    file: job script
    set: |
      export OMPI_MCA_oob_tcp_if_include=lo
      export OMPI_MCA_btl_tcp_if_include=lo
      export HWLOC_COMPONENTS=-gl
    where: before mpirun; loopback is lo0 on macOS
    basis: suggested
  - by: admin
    when: the name does not resolve
    do: Add the machine's own name to /etc/hosts.
    basis: suggested
sources:
  - https://github.com/microsoft/WSL/issues/11215
  - https://github.com/pmodels/mpich/issues/6856
