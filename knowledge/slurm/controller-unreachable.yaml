title: The Slurm controller cannot be reached
weight: broad
match:
  - Unable to contact slurm controller
  - RESTORE SLURMCTLD DAEMON TO SERVICE
  - Slurmctld(primary) at {host} is DOWN
  - Slurmctld(primary/backup) at {host} are DOWN
  - Failed to contact primary controller
  - Unable to register with slurm controller
  - "Batch job submission failed: Connection refused"
  - "Batch job submission failed: Connection timed out"
  - "Batch job submission failed: No route to host"
gives_way_to:
  - munge/*
  - slurm/controller-name-unresolved
symptoms:
  - sinfo and squeue cannot reach the controller from the login node
  - scontrol ping says the primary slurmctld is down
  - every slurm command hangs then fails since the head node rebooted
  - slurm commands work on the head node but not on compute nodes
  - compute nodes cannot talk to slurmctld on our new cluster
cause: "Nothing answered at the controller's address: slurmctld is stopped or has crashed, a firewall blocks port 6817, or this host's slurm.conf names the wrong host. Running jobs normally carry on."
steps:
  - do: "If this says DOWN on every host, slurmctld is down: tell the administrators and retry later. If only here, suspect this host's slurm.conf or network."
    run: scontrol ping
  - by: admin
    do: On the controller, see whether it runs and listens. If it exits, the last `fatal:` line in slurmctld.log says why.
    run: systemctl status slurmctld; ss -ltnp | grep 6817
changes:
  - by: admin
    when: it is not running
    do: Mend what the log reports (a full disk is common) and start slurmctld.
    apply: systemctl enable --now slurmctld
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: it is running
    do: Correct `SlurmctldHost` in this host's slurm.conf, and allow TCP 6817 from the cluster's network in the controller's firewall.
    basis: suggested
  - by: user
    when: "it fails only in one environment or container"
    do: "See `type -a sinfo` and `echo $SLURM_CONF`. Use the site's commands and slurm.conf, not a private or outdated copy."
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/ai4d-iasc/trixie/issues/93
examples:
  - "slurm_load_jobs error: Unable to contact slurm controller (connect failure)"
