title: PyTorch Lightning noticed srun but was not started with it
role: harmless
match: command is available on your system but is not used
cause: It is only a hint, and a single process is unaffected. For several GPUs or nodes in a batch job, start the script with `srun python`.
sources: https://github.com/Lightning-AI/pytorch-lightning/pull/15011
examples: "PossibleUserWarning: The `srun` command is available on your system but is not used."
