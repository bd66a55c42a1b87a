title: Fair-share priority is not in use
match:
  - You are not running a supported priority plugin
symptoms:
  - slurm fairshare has no effect and jobs run first come first served
  - sprio shows zero or the same priority for all jobs
  - every job has priority 1 in squeue
  - heavy users are not deprioritised by slurm fair share
  - slurm qos priority makes no difference to the queue order
  - sshare usage stays at zero for all accounts
  - sprio gives 0 in the fairshare column for everyone
  - set up fairshare but slurm job priorities never change
cause: sprio and sshare need `priority/multifactor`, and its weights default to 0, so nothing counts until they are set. Fair share also needs slurmdbd.
steps:
  - do: Check the plugin and weights.
    run: scontrol show config | grep ^Priority
changes:
  - by: admin
    do: Turn it on with weights of your choice.
    file: slurm.conf
    set: |
      PriorityType=priority/multifactor
      PriorityWeightFairshare=10000
      PriorityWeightAge=1000
    apply: systemctl restart slurmctld
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sprio/sprio.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - You are not running a supported priority plugin
