title: A node's sge_execd is not reporting to the qmaster
match:
  - "dropped because it is temporarily not available"
  - "got max. unheard timeout for target"
  - "no value for {value} because execd is in unknown state"
  - "can't register at qmaster"
  - "can't get configuration qmaster - terminating"
  - "-NA- lx-amd64 au"
  - "-NA- lx24-amd64 au"
  - "-NA- lx26-amd64 au"
  - "-NA- linux-x64 au"
  - "-NA- lx-amd64 adu"
  - phrase: "-NA- -NA- au"
    with_any: ["BIP", "qtype"]
gives_way_to: [gridengine/pe-offers-too-few-slots, gridengine/resource-not-offered, gridengine/quota-limit, gridengine/queue-in-error-state]
symptoms:
  - qhost lists the SGE nodes but the columns are just dashes, and jobs stay in qw
  - qhost shows no load for the SGE compute nodes
  - qstat shows my Grid Engine queues in state au
  - SGE execution hosts show as unreachable after a reboot
  - new Grid Engine node never reports load and gets no jobs
  - qstat -f shows NA for the load of SGE nodes
cause: The queue instance is in state `u` because sge_execd is stopped, cannot resolve or reach the master, or is known to it by another name. "Temporarily not available" also covers the error state `E`.
steps:
  - do: Read the states and their reasons.
    run: qstat -f -explain aE
  - by: admin
    do: From the master, ping the execd. If it is not running, read /tmp/execd_messages.* on the node.
    run: qping -info {host} 6445 execd 1
changes:
  - by: admin
    do: Make master and node resolve each other alike in /etc/hosts, allow ports 6444 and 6445 between them, and start the execd (`gridengine-exec` on Debian).
    apply: $SGE_ROOT/default/common/sgeexecd start
    basis: upstream
sources:
  - https://github.com/gridengine/gridengine/blob/master/www/howto/commonproblems.html
  - https://github.com/aws/aws-parallelcluster/issues/369
  - https://github.com/daimh/sge/blob/master/source/daemons/execd/msg_execd.h
examples:
  - 'scheduling info: queue instance "all.q@cn04" dropped because it is temporarily not available'
  - "all.q@cn04   BIP   0/0/8   -NA-   lx-amd64   au"
