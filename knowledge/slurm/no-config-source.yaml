title: Slurm finds no slurm.conf on this host
match:
  - Could not establish a configuration source
  - phrase: DNS SRV lookup failed
    with_any: [slurm, sbatch, srun, salloc, squeue, sinfo, scontrol, sacct, fetch_config, resolve_ctls_from_dns_srv]
  - "resolve_ctls_from_dns_srv: res_nsearch error"
  - "unable to status file {path}: No such file or directory"
  - "s_p_parse_file: cannot stat file {path}: No such file or directory"
  - retrying in 1sec up to 60sec
  - "s_p_parse_file: unable to status file"
gives_way_to:
  - slurm/config-unreadable
  - slurm/configless-fetch-failed
cause: There is no slurm.conf at the built-in path or `SLURM_CONF`, and the fallback, a configless DNS SRV lookup, found nothing. Installing the client package does not connect a machine to a cluster.
steps:
  - do: See which Slurm you run and where a configuration exists.
    run: type -a sinfo; ls -l $SLURM_CONF /etc/slurm*/slurm.conf /run/slurm/conf/slurm.conf
changes:
  - by: user
    do: Submit from the cluster's login node, or point to the file, binding it in if you are in a container. On a machine with no cluster, run the program directly.
    values:
      file: the path of the cluster's slurm.conf
    apply: export SLURM_CONF={file}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    do: Install the cluster's slurm.conf here. For configless, run slurmd or sackd with `--conf-server`, or publish a `_slurmctld._tcp` SRV record.
    basis: upstream
  - by: user
    when: "other shells on this host can run Slurm commands"
    do: "A copy of Slurm from conda, Spack or a container comes first in `PATH` and looks under its own prefix. Remove or unload it."
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/configless_slurm.shtml
  - https://github.com/gunagg/zson/issues/4
examples:
  - |
    sinfo: error: fetch_config: DNS SRV lookup failed
    sinfo: fatal: Could not establish a configuration source
