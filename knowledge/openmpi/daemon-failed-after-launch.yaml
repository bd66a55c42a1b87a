title: A daemon was launched but never reported back to mpirun
weight: ending
match:
  - daemon has unexpectedly failed after launch
  - srun returned non-zero exit status ({status}) from launching
cause: The daemon exited or could not connect back. Under Slurm, the `srun` that mpirun uses has usually failed (a busy step, conflicting `SLURM_*` variables, `prted` not on the path). Elsewhere suspect a firewall or a wrong interface.
steps:
  - do: Inside the job, show the hidden launch command and its error.
    run: mpirun --mca plm_base_verbose 10 --debug-daemons hostname
  - do: Under Slurm, check that a plain step works. If not, mend that first.
    run: srun --ntasks-per-node=1 hostname
changes:
  - by: user
    do: Run mpirun directly from the batch script, not inside an `srun` shell, and by its full path. Or launch with `srun --mpi=pmix`.
    basis: suggested
  - by: user
    when: nodes have several networks
    do: Name the one that they share with `--mca oob_tcp_if_include {subnet}`, and ask the administrators whether a firewall filters it.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/errmgr/base/help-errmgr-base.txt
  - https://github.com/openpmix/prrte/issues/2129
  - https://github.com/openpmix/prrte/issues/540
examples: "An ORTE daemon has unexpectedly failed after launch and before\ncommunicating back to mpirun."
