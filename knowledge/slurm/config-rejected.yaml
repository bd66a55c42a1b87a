title: Slurm rejected its configuration file
role: fallback
match:
  - Unable to process configuration file
  - Unable to process slurm.conf file
  - Could not open/read/parse slurmdbd.conf file
  - Could not open/read/parse cgroup.conf file
  - phrase: error opening/reading {path}
    with_any:
      - gres.conf
      - topology.conf
  - read_slurm_conf reading
  - "something wrong with opening/reading conf file"
cause: This is the closing line. The `error:` lines just above it name the key or line at fault.
steps:
  - do: Parse the file again and paste the first error.
    run: scontrol show hostnames a
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples:
  - "squeue: fatal: Unable to process configuration file"
