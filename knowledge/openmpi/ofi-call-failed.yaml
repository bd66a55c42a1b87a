title: Open MPI could not open the libfabric provider
match:
  - Open MPI failed an OFI Libfabric library call
  - help-mtl-ofi.txt / OFI call fail
gives_way_to: [psm/*, libfabric/cxi-no-vni, infiniband/memlock-limit]
cause: libfabric offered a provider that does not work here. `fi_endpoint` with `Invalid argument` is typically PSM3 on other vendors' hardware. `fi_domain` with `Function not implemented` on Slingshot means that the job has no network allocation, as in single-node steps.
steps:
  - do: See which providers are offered.
    run: fi_info -l; fi_info | head
changes:
  - by: user
    when: the cluster uses InfiniBand or Ethernet, or the job has one node
    do: Keep Open MPI off libfabric.
    file: job script
    set: "export OMPI_MCA_mtl=^ofi\nexport OMPI_MCA_btl=^ofi,openib"
    basis: suggested
  - by: user
    when: the fabric needs libfabric (EFA, Slingshot, Omni-Path)
    do: Name its provider in `FI_PROVIDER`, check that `ulimit -l` is unlimited, and launch with srun. On Slingshot, add `--network=single_node_vni` for one node.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/mtl/ofi/help-mtl-ofi.txt
  - https://github.com/ofiwg/libfabric/issues/6710
  - https://github.com/open-mpi/ompi/issues/12038
examples: Open MPI failed an OFI Libfabric library call (fi_av_insert).  This is highly
