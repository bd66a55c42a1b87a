title: libfabric chose the PSM3 provider for a NIC that it cannot use
match:
  - PSM3 can't open nic unit
  - Unable to initialize verbs NIC
  - "Failed to get {nic} (unit {unit}) cpu set"
  - PSM3 no nic units are
  - Unable to create UD QP on
  - Unable to alloc send buffer MR on
  - Unable to alloc recv buffer MR on
  - Unable to create send CQ of size
  - Unable to create recv CQ of size
  - Failed to modify UD QP to INIT
symptoms:
  - Intel MPI with PSM3 picks the wrong NIC and times out between nodes
cause: PSM3 is meant for Intel Ethernet with RDMA, but it also offers itself for other adapters and for virtual NICs. On the right hardware, "Cannot allocate memory" means a low locked-memory limit.
steps:
  - do: See the limit and the other providers.
    run: ulimit -l; fi_info -l
changes:
  - by: user
    do: Rule PSM3 out, or name the right provider (`tcp` on a laptop or VM). With Open MPI, `OMPI_MCA_mtl=^ofi` and `OMPI_MCA_btl=^ofi` also avoid it.
    file: job script
    set: export FI_PROVIDER=^psm3
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/prov/psm3/psm3/psm_context.c
  - https://github.com/llnl/sundials/issues/316
  - https://github.com/ofiwg/libfabric/issues/7324
examples: "cn04:rank0: PSM3 can't open nic unit: 0 (err=23)"
