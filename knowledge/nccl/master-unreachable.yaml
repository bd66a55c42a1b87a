title: Ranks cannot reach the rendezvous host
match:
  - The client socket has timed out after
  - The client socket has failed to connect to any network address
  - The connection to the C10d store has failed
  - "connect() timed out. Original timeout was"
  - "network addresses of ({master...}) cannot be retrieved"
gives_way_to: nccl/port-in-use
cause: "`MASTER_ADDR` is wrong, resolves differently on the master itself, or is blocked, or rank 0 never started. With the c10d backend, the master must recognise the endpoint as its own name."
steps:
  - do: Every node must give the same address, and not a loopback one.
    run: srun --ntasks-per-node=1 getent hosts $MASTER_ADDR
changes:
  - by: user
    do: Use the job's first node, and launch on all nodes with `srun`.
    file: job script
    set: export MASTER_ADDR=$(scontrol show hostnames $SLURM_JOB_NODELIST | head -n 1)
    basis: suggested
  - by: user
    when: the master cannot connect to itself
    do: Use `--master_addr` with each node's `--node_rank` instead of `--rdzv_backend=c10d`.
    basis: suggested
sources: [https://github.com/pytorch/pytorch/issues/79388, https://github.com/pytorch/pytorch/issues/69197]
examples: "[c10d] The client socket has timed out after 60s while trying to connect to (cn04, 29500)."
