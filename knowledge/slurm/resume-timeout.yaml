title: A powered-down node did not come up in time
match:
  - node {node} not resumed by ResumeTimeout
  - ResumeTimeout reached
  - phrase: ResumeTimeout reache
    with_any:
      - REASON
  - "agent waited too long for nodes to respond, abort launch"
gives_way_to:
  - slurm/gcp-*
  - slurm/pcluster-no-capacity
symptoms:
  - slurm jobs stay in CF configuring state and cloud nodes never come up
  - cloud nodes stay idle# or alloc# and then go down~
  - cloud instance boots but slurm never sees it join and powers it off
  - slurm gives up on slow booting nodes and requeues the job
  - powered up nodes are marked down before slurmd starts
  - slurm job pends for hours while cloud nodes are stuck powering up
  - instance is running in the console but slurm keeps it configuring
  - cyclecloud shows the node ready but slurm keeps the job in CF
  - cloud nodes get created but the slurm job configures until they are deleted again
cause: slurmd did not register within `ResumeTimeout` after `ResumeProgram` ran. The machine was never created (quota, capacity, script error), or it booted but slurmd failed or was too slow.
steps:
  - by: admin
    do: Read the resume script's log. If the machine exists, read its boot and slurmd logs instead.
    run: grep -i resum /var/log/slurm/slurmctld.log | tail
changes:
  - by: admin
    do: Mend the launch or the image. If booting is only slow, allow longer. Then return the node to the pool.
    file: slurm.conf
    set: ResumeTimeout=1800
    apply:
      - scontrol reconfigure
      - scontrol update NodeName={node} State=RESUME
    basis: suggested
  - by: admin
    when: the machine is running
    do: On it, read the cloud-init and slurmd logs. Its host name must equal the Slurm node name, its MUNGE key and Slurm release must fit the controller's, and the security group must pass TCP 6817 and 6818.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/power_save.c
  - https://github.com/Azure/cyclecloud-slurm/issues/51
  - https://github.com/GoogleCloudPlatform/cluster-toolkit/issues/3337
examples:
  - node cloud-04 not resumed by ResumeTimeout(300) - marking down and power_save
