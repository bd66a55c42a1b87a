title: The distribution's OpenSM does not run an NDR fabric properly
symptoms:
  - NDR InfiniBand ports are Active under inbox opensm but MPI and large pings fail
  - with Quantum-2 switches IPoIB packets over a few hundred bytes are lost
cause: The OpenSM 3.3 that distributions ship has been reported to leave Quantum-2 fabrics unable to pass larger packets.
changes:
  - by: admin
    do: Run NVIDIA's OpenSM from MLNX_OFED or DOCA, or a managed switch's own, in its place.
    basis: reported
sources: https://github.com/linux-rdma/opensm/issues/38
