title: The locked-memory limit is too low for InfiniBand
match:
  - BTL failed to initialize while trying to allocate some
  - This typically can indicate that the memlock limits
  - BTL failed to register memory in the driver
  - help-mpi-btl-openib.txt / init-fail-no-mem
cause: RDMA pins memory, and the job's `memlock` limit is too small. Jobs inherit it from the scheduler's daemon, so it can be low even when a login shows `unlimited`.
steps:
  - do: Run this inside a job. Every node should print `unlimited`.
    run: mpirun --map-by ppr:1:node sh -c 'echo $(hostname) $(ulimit -l)'
changes:
  - by: admin
    do: Raise the limit for the scheduler's node daemon and restart it. Set `memlock unlimited` in limits.conf for ssh launches, and under Slurm add `PropagateResourceLimitsExcept=MEMLOCK`.
    file: the node daemon's systemd unit
    where: the [Service] section of a drop-in made with systemctl edit
    set: LimitMEMLOCK=infinity
    apply: systemctl daemon-reload
    risk: Restarting the node daemon of PBS or Grid Engine can end its running jobs, so drain the node first.
    undo: Remove the drop-in, and restart the daemon on a drained node.
    basis: upstream
  - by: user
    when: it runs in Docker
    do: Start the container with `--ulimit memlock=-1`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
  - https://www.open-mpi.org/community/lists/users/2008/06/5891.php
examples: "The OpenFabrics (openib) BTL failed to initialize while trying to\nallocate some locked memory.  This typically can indicate that the\nmemlock limits are set too low."
