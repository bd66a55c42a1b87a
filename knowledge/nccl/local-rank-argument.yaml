title: The script does not accept the launcher's local-rank argument
match: "unrecognized arguments: --local-rank"
cause: "`torch.distributed.launch` passes each process its rank as an argument, spelt `--local_rank` in old releases and `--local-rank` in new ones. The script declares the other spelling, or neither."
changes:
  - by: user
    do: Declare both spellings in argparse, or start with `torchrun` and read `LOCAL_RANK` from the environment.
    basis: suggested
sources: https://github.com/pytorch/pytorch/blob/00fb0a9c3a0ad3ada1e19e1ec36086f0c6b6a1cb/torch/distributed/launch.py
examples: "train.py: error: unrecognized arguments: --local_rank=1"
