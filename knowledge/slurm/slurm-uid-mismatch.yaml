title: A Slurm daemon rejects the controller's uid
match:
  - Security violation, ping RPC from uid
  - Security violation, health check RPC from uid
  - Do you have SlurmUser configured as uid
  - "Security violation: kill_job"
  - Security violation, batch launch RPC from uid
  - Security violation, NODE_REGISTER RPC from uid
  - REQUEST_LAUNCH_PROLOG request from uid
  - message from invalid uid
  - Security violation, acct_gather_update RPC from uid
  - Rejected request for slurmd configs by uid
  - "Unable to register: Invalid user id"
  - "Security violation, slurm message from uid"
  - "Security violation, reconfig RPC from uid"
  - "Security violation, shutdown RPC from uid"
  - "Security violation, reboot RPC from uid"
  - "Security violation: rpc_timelimit req from uid"
  - "Unexpected uid ({uid}) != Slurm uid"
symptoms:
  - slurm user has a different uid on the nodes and jobs hang completing
  - nodes built from another image ignore the slurm controller's requests
cause: Privileged requests are accepted only from root and `SlurmUser`, by number. The slurm account has different uids on the two hosts, or their `SlurmUser` settings differ.
steps:
  - do: Compare on the controller, the node and the slurmdbd host.
    run: id slurm; grep -i ^SlurmUser /etc/slurm/slurm.conf
changes:
  - by: admin
    do: Use one uid for the slurm account and one `SlurmUser` everywhere, slurmdbd.conf included. Stop the daemons before changing a uid, then chown their state, log and configuration files.
    basis: upstream
sources:
  - https://github.com/Azure/cyclecloud-slurm/blob/master/README.md
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/req.c
examples:
  - "slurmd: error: Security violation, ping RPC from uid 64030"
