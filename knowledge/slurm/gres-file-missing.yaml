title: A GPU record has no device file
match:
  - Ignoring file-less GPU
  - lacks "File=" parameter for node
  - Discarding the following config-only GPU due to lack of File specification
gives_way_to:
  - slurm/gres-type-mismatch
  - slurm/gres-built-without-autodetect
  - slurm/gres-library-missing
cause: Slurm discards GPUs that have no device file. gres.conf is absent or gives only a `Count`, or autodetection found no device of the declared type.
steps:
  - by: admin
    do: See what slurmd ends up with.
    run: slurmd -G
changes:
  - by: admin
    do: Name the devices, replacing any count-only line.
    file: gres.conf
    add: NodeName={node} Name=gpu File=/dev/nvidia[0-{last}]
    values:
      last: the number of GPUs minus one; add Type= if slurm.conf gives one
    apply:
      - systemctl restart slurmd
      - scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
examples:
  - "slurmd: warning: Ignoring file-less GPU gpu:a100 from final GRES list"
