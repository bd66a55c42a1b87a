title: A Slurm configuration file has a key that this version does not know
match:
  - "Parsing error at unrecognized key: {key}"
cause: The key is misspelt, belongs in another file (slurm.conf, slurmdbd.conf, cgroup.conf and gres.conf each have their own), or is from another release. A broken line or a space inside a value has the same effect.
steps:
  - do: Find the line, and check the key in the installed man page for that file.
    run: grep -rn -i {key} /etc/slurm/; sinfo --version
changes:
  - by: admin
    do: Correct, move or remove the key and start the daemon. In slurmdbd.conf the names are `PidFile` and `LogFile`. If only some hosts complain, they run an older Slurm.
    file: slurm.conf
    where: or the other file that the message names
    remove: "{key}"
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/parse_config.c
  - https://github.com/galaxyproject/ansible-slurm/pull/49
examples:
  - "slurmctld: error: _parse_next_key: Parsing error at unrecognized key: SlurmdTimout"
