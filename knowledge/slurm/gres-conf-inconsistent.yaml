title: gres.conf has duplicate or contradictory lines
match:
  - gres.conf duplicate records for
  - duplicate device file name
  - specification while others do not
  - count does not match File value
  - Invalid GRES record for
  - File and MultipleFiles options are mutually exclusive
  - In-line AutoDetect requires NodeName
  - Invalid GRES data, no type name
  - "MultipleFiles does not contain multiple files"
  - "does not match env flags for previous GRES"
  - "Invalid gres data for {name}, Count"
cause: For one resource on one node, each device appears once, `Count` equals the number of files, and either all lines or none have `File` and `Type`. Lines without `NodeName=` apply to every node.
steps:
  - by: admin
    do: Read the file and test it on the node.
    run: cat /etc/slurm/gres.conf; slurmd -G
changes:
  - by: admin
    do: Keep either `AutoDetect=nvml` alone or one line for each group of devices, with `File=` and no `Count`.
    apply: systemctl restart slurmd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
  - https://github.com/ComputeCanada/puppet-magic_castle/issues/27
examples:
  - "slurmd: fatal: gres.conf duplicate records for gpu"
