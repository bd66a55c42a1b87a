title: The script was not started by a distributed launcher
match:
  - "Error initializing torch.distributed using env:// rendezvous"
  - "environment variable {name} expected, but not set"
  - "KeyError: 'LOCAL_RANK'"
cause: It expects `RANK`, `WORLD_SIZE`, `MASTER_ADDR` and `MASTER_PORT`, which torchrun sets and plain python or srun does not.
changes:
  - by: user
    do: Start it with `torchrun --standalone --nproc_per_node=N`. Under plain srun, set the master's address and port, and take the ranks from `SLURM_PROCID`, `SLURM_LOCALID` and `SLURM_NTASKS`.
    basis: suggested
sources: https://github.com/pytorch/pytorch/blob/main/torch/distributed/rendezvous.py
examples: "ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set"
