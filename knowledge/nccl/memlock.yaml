title: NCCL cannot lock memory for InfiniBand
match:
  - Call to ibv_create_qp failed
  - Call to ibv_create_cq failed
  - Call to ibv_reg_mr failed
  - Call to ibv_reg_mr_iova2 failed
cause: The job's locked-memory limit is usually too low. Jobs inherit it from the scheduler's daemon, the submitting shell or the container engine.
steps:
  - do: It should say unlimited inside the job. If it does, suspect GPUDirect or the adapter's driver.
    run: srun bash -c 'ulimit -l'
changes:
  - by: admin
    do: Lift the limit, also with `LimitMEMLOCK=infinity` in slurmd's unit.
    file: /etc/security/limits.conf
    add: |
      * soft memlock unlimited
      * hard memlock unlimited
    basis: upstream
  - by: user
    do: Run `ulimit -l unlimited` before the program, or give Docker `--ulimit memlock=-1`.
    basis: upstream
  - by: admin
    when: "the limit is unlimited on the node but not in jobs"
    do: "Slurm copies the login node's limit into jobs. Exempt it, keeping any limits already listed; this cannot be combined with `PropagateResourceLimits`."
    file: "slurm.conf"
    set: "PropagateResourceLimitsExcept=MEMLOCK"
    apply: "scontrol reconfigure"
    basis: suggested
sources: [https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/networking_troubleshooting.rst, https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst]
examples: "cn04:411:502 [0] misc/ibvwrap.cc:262 NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory"
