title: Hydra could not start its proxies
weight: broad
match:
  - phrase: Launch proxy failed
    with_any: [mpiexec@, ui_cmd_cb]
  - unable to get path to the ssh executable
  - launcher cannot launch processes
  - unable to query the RMK for a node list
  - phrase: unrecognized launcher
    with_any: [HYDT_bsci_init, "mpiexec@"]
  - unrecognized RMK
  - "unable to find a valid launcher"
  - "unable to find an RMK and the node list"
cause: Hydra reaches other nodes through ssh or the scheduler's launcher. That command is missing or failed, or stale scheduler variables misled it.
steps:
  - do: See the command that Hydra runs, then try it by hand. It must work without a password.
    run: mpiexec -verbose -ppn 1 hostname
changes:
  - by: user
    do: Choose the launcher with `-launcher ssh` or `-launcher slurm`; on one machine or inside a container, use `-launcher fork`.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/mpiexec/pmiserv_pmci.c
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/tools/bootstrap/external/external_common_launch.c
examples: "[mpiexec@cn01] ui_cmd_cb (mpiexec/pmiserv_pmci.c:51): Launch proxy failed."
