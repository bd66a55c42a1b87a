title: The process has no Slingshot VNI that it may use
match:
  - VNI not found in SLINGSHOT_VNIS
  - Failed to find service ID in SLINGSHOT_SVC_IDS
  - Failed to find valid default rgroup and vni
  - No valid VNIs for
symptoms:
  - single-node MPI steps fail on Slingshot while multi-node ones work
cause: The launcher grants each job step a network identifier through `SLINGSHOT_` variables. Single-node steps get none by default, and ssh or a clean container environment loses them.
steps:
  - do: See what a rank gets.
    run: srun env | grep SLINGSHOT_
changes:
  - by: user
    do: Launch with `srun --network=single_node_vni` and pass those variables into any container.
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_nic.c
  - https://github.com/ofiwg/libfabric/blob/main/man/fi_cxi.7.md
examples: "libfabric:4410::cxi:domain:cxip_nic_get_best_rgroup_vni():290<warn> Failed to find valid default rgroup and vni for cxi0"
