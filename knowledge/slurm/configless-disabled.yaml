title: The controller does not serve configuration files
match:
  - Rejected request as configless is disabled
  - ConfigLess mode is disabled in slurm configuration
cause: A host without slurm.conf asked the controller for one, but configless mode is off.
changes:
  - by: admin
    do: Enable it on the controller, or put a slurm.conf on that host.
    file: slurm.conf
    where: keep any other SlurmctldParameters options
    set: SlurmctldParameters=enable_configless
    apply: systemctl restart slurmctld
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/configless_slurm.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/proc_req.c
examples:
  - "error: _slurm_rpc_config_request: Rejected request as configless is disabled"
