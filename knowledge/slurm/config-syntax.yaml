title: A line of a Slurm configuration file cannot be parsed
match:
  - phrase: Parse error in file {path} line {line}
    with_any:
      - slurm
      - slurmd
      - slurmctld
      - slurmdbd
      - slurm.conf
      - gres.conf
      - cgroup.conf
  - "\"Include\" failed in file {path}"
  - Slurm does not support glob parsing
gives_way_to:
  - slurm/config-unknown-key
cause: The line is not a series of `Key=value` pairs. Look for a wrapped line, spaces in a list, curly quotes, an unfilled template or merge markers. An `Include` fails when its file is missing or itself broken.
steps:
  - do: Show the line with its hidden characters.
    run: sed -n '{line}p' {path} | cat -A
changes:
  - by: admin
    do: Fix the line's syntax or typo, and any template that generates it. Then copy the file to every host. This command parses slurm.conf without a daemon and prints `a` when it is sound.
    apply: scontrol show hostnames a
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/parse_config.c
  - https://github.com/clustervision/trinity/issues/125
examples:
  - "sinfo: error: Parse error in file /etc/slurm/slurm.conf line 48: \" gpu01\""
