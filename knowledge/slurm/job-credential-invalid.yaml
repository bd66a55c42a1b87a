title: A node rejected the job's credential
match:
  - Invalid job credential
  - Credential signature check
gives_way_to:
  - munge/*
  - slurm/job-credential-expired
  - slurm/user-unknown
symptoms:
  - srun fails on some nodes after the munge key was replaced
  - slurm nodes reject job launches after a partial upgrade
cause: The node could not verify the launch credential signed by the controller. The MUNGE key, the slurm uid, the Slurm version or the list of nodes differs between them, or the user is unknown on one.
steps:
  - do: Compare on the node and the controller.
    run: id slurm; id $USER; sinfo --version; sha256sum /etc/slurm/slurm.conf
  - by: admin
    do: The line before this one in the node's slurmd.log gives the exact reason.
changes:
  - by: admin
    do: Make `munge.key`, uids and slurm.conf identical, then restart munged and slurmd on the node, and slurmctld if nodes were added.
    apply: systemctl restart munge slurmd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/req.c
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
examples:
  - "srun: error: Task launch for 812.0 failed on node cn04: Invalid job credential"
