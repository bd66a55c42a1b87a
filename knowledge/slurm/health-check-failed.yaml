title: A node health check failed
match:
  - "nhc: Health check failed"
  - phrase: Node Health Check failed
    with_any: [nhc, slurm, sinfo]
  - phrase: "Reason=NHC:"
    with_any:
      - NodeName
      - State
  - "health_check failed: rc"
  - phrase: "NHC: check_"
    with_any:
      - drain
      - REASON
      - NODELIST
  - health_check didn't run
gives_way_to:
  - slurm/health-check-timeout
symptoms:
  - nhc keeps draining healthy looking slurm nodes
  - node is drained again by the health check minutes after I resume it
  - nhc keeps draining slurm nodes that look healthy
  - slurm health check script drains the node again after each resume
cause: The site's `HealthCheckProgram`, usually LBNL NHC, found a fault and drains the node. The reason names the check, such as a missing mount, a link down or too few GPUs.
steps:
  - do: Read the whole reason.
    run: sinfo -R -o '%N %E'
  - by: admin
    do: Run the checks on the node. Silence means that they pass now.
    run: nhc; tail /var/log/nhc.log
changes:
  - by: admin
    do: Mend the fault, or correct the check in /etc/nhc/nhc.conf if the hardware changed on purpose. NHC resumes nodes that it drained once they pass.
    basis: suggested
sources:
  - https://github.com/mej/nhc/issues/147
  - https://github.com/NVIDIA/deepops/pull/660
examples:
  - "ERROR:  nhc:  Health check failed:  check_fs_mount:  /scratch not mounted"
