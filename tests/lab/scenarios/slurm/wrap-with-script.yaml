job: sbatch --wait --wrap=echo hello
values: {command: echo hello}
instead: true
