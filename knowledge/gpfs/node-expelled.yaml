title: GPFS expelled a node from the cluster
match:
  - phrase: is being expelled
    with_any: [mmfs, gpfs, expired lease]
  - phrase: "Expelling:"
    with_any: [mmfs, gpfs, expired lease]
symptoms:
  - gpfs nodes keep getting expelled
  - gpfs unmounts on compute nodes during big jobs
  - GPFS drops off nodes when jobs use all the memory
cause: The node did not renew its disk lease, or another node could not reach it. Network faults and memory exhaustion are the usual reasons, and the expelled node is not always the guilty one.
steps:
  - by: admin
    do: On the cluster manager (`mmlsmgr -c`), see which node recurs.
    run: grep -i expel /var/adm/ras/mmfs.log.latest
  - by: admin
    do: Test that node's connections, and read its kernel log for OOM kills.
    run: mmnetverify connectivity -N {node}
changes:
  - by: admin
    do: Repair or shut down the faulty node, allow TCP 1191 between all nodes, and keep job memory limits below RAM minus the pagepool.
    basis: suggested
sources:
  - https://linuxcluster.wordpress.com/2016/05/27/gpfs-nodes-being-expelled/
  - https://www.ibm.com/docs/en/storage-scale/5.2.3?topic=information-mmexpelnode-command
examples: "mmfs: [E] Node 10.0.0.44 (cn04) is being expelled due to expired lease."
