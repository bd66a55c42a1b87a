title: Slurm still uses a recreated node's old address
symptoms:
  - cloud node comes back with a new ip and slurm cannot reach it
  - slurmctld keeps using the old ip address of a replaced instance
  - recreated slurm workers are unreachable until slurmctld is restarted
  - autoscaled nodes work the first time but not when powered up again
cause: Slurm caches node addresses, so a machine that returns under the same name with another address gets no messages. A stale /etc/hosts or DNS record does the same.
steps:
  - do: On the controller, compare both with the node's real address.
    run: scontrol show node {node} | grep NodeAddr; getent hosts {node}
changes:
  - by: admin
    do: Set the address now, and have `ResumeProgram` do so for each new machine.
    apply: scontrol update NodeName={node} NodeAddr={address}
    basis: upstream
  - by: admin
    do: In releases that have them, such as 22.05, add `cloud_reg_addrs` to `SlurmctldParameters`, or `NoAddrCache` to `CommunicationParameters` if DNS is kept current.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/slurm-22-05-8-1/doc/man/man5/slurm.conf.5
