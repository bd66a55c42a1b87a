title: A ParallelCluster update hangs or rolls back
symptoms:
  - pcluster update-cluster hangs for half an hour and then rolls back
  - parallelcluster is stuck in UPDATE_IN_PROGRESS or UPDATE_FAILED
  - new queue never appears in sinfo after updating parallelcluster
  - cloudformation stack update times out waiting for the head node
  - pcluster update-cluster has been in progress for ages after a small change
cause: The head node applies an update when `cfn-hup` notices it. Either that daemon has stopped, or the update recipe or an `OnNodeUpdated` script failed.
steps:
  - by: admin
    do: On the head node, read the recipe's first error. No new lines at all mean that cfn-hup never started it.
    run: pgrep -a cfn-hup; tail -50 /var/log/chef-client.log /var/log/cfn-hup.log
changes:
  - by: admin
    when: cfn-hup is not running
    do: Start it with the `supervisorctl start cfn-hup` of the cookbook's virtual environment under /opt/parallelcluster/pyenv, and update again.
    basis: upstream
sources:
  - https://github.com/awsdocs/aws-parallelcluster-user-guide/blob/main/doc_source/troubleshooting-v3-cluster-update-timeout.md
  - https://github.com/awsdocs/aws-parallelcluster-user-guide/blob/main/doc_source/troubleshooting-fc-v3-update-cluster.md
