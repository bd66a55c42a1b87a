title: The rendezvous port is already taken
match:
  - The server socket has failed to bind to
  - The server socket has failed to listen on any local network address
  - phrase: Address already in use
    with_any: [c10d, TCPStore, init_process_group]
  - phrase: EADDRINUSE
    with_any: [c10d, TCPStore, DistNetworkError]
  - phrase: "Call to bind failed : Address already in use"
    with_any: ["NCCL"]
symptoms:
  - second torchrun job on the same node fails or joins the first
cause: Another job on the node or a leftover process holds the port (29500 by default), or the launcher was started more than once on a node.
steps:
  - do: See who listens on it.
    run: ss -ltnp
changes:
  - by: user
    do: Give each job its own port, and pass it to `--master_port` or `--rdzv_endpoint`.
    file: job script
    set: export MASTER_PORT=$((20000 + SLURM_JOB_ID % 10000))
    basis: suggested
  - by: user
    when: srun starts torchrun or accelerate
    do: Start one launcher on each node.
    file: job script
    set: "#SBATCH --ntasks-per-node=1"
    basis: suggested
sources: [https://github.com/huggingface/accelerate/issues/2246, https://github.com/pytorch/pytorch/issues/116974]
examples: "[c10d] The server socket has failed to bind to [::]:29500 (errno: 98 - Address already in use)."
