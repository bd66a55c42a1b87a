title: A Slurm message failed authentication
weight: broad
match:
  - Protocol authentication error
  - phrase: Invalid authentication credential
    with_any:
      - slurm
      - slurmd
      - slurmctld
      - sinfo
      - squeue
      - sbatch
      - srun
      - sacct
      - slurmdbd
      - sacctmgr
  - phrase: has authentication error
    with_any: [slurm, munge, REQUEST_, MESSAGE_NODE_REGISTRATION_STATUS, auth_g_verify]
  - Failed to create MUNGE Credential
gives_way_to:
  - munge/*
  - slurm/jwt-rejected
  - slurm/jwt-not-enabled
  - slurm/sackd-not-running
  - slurm/slurm-key-mismatch
  - slurm/jwt-key-unusable
cause: One side could not make or verify a credential. With MUNGE, munged is down on one host, the keys differ, or the clocks are minutes apart.
steps:
  - do: Test munged here and across to the controller. `Invalid credential` means different keys; `Expired` or `Rewound` means clocks.
    run: munge -n | unmunge; munge -n | ssh {controller} unmunge
changes:
  - by: user
    when: SLURM_JWT is set
    do: Unset an old token, which Slurm commands would use instead of MUNGE.
    apply: unset SLURM_JWT
    basis: suggested
  - by: admin
    do: Run munged with the same `munge.key` and synchronised clocks on every host, then restart it and the Slurm daemons.
    apply: systemctl restart munge
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_protocol_api.c
  - https://github.com/dun/munge/blob/master/QUICKSTART
examples:
  - "slurm_load_jobs error: Protocol authentication error"
