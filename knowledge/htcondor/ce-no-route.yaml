title: The HTCondor-CE's job router did not pick the job up
match:
  - "no matching routes, route job limit, or route failure threshold"
  - "HTCondor-CE held job due to no matching routes"
  - "due to invalid job universe"
symptoms:
  - pilot jobs stay idle on our HTCondor-CE and never reach the batch system
  - HTCondor-CE job router does not route incoming jobs
  - grid jobs arrive at the condor CE but are never submitted to slurm
cause: The CE holds a job that no route has claimed within 30 minutes. It matches no route, its route is full, or the route is throttled because submissions fail.
steps:
  - by: admin
    do: See why the job matches no route. If it does match, read JobRouterLog and GridmanagerLog for failures.
    run: condor_ce_q -l {job} | condor_ce_job_router_info -match-jobs -ignore-prior-routing -jobads -
changes:
  - by: admin
    do: Correct the route's requirements or raise its `MaxJobs` and `MaxIdleJobs`, in /etc/condor-ce/config.d.
    apply: condor_ce_reconfig
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
  - https://github.com/htcondor/htcondor-ce/pull/126
examples:
  - "HTCondor-CE held job due to no matching routes, route job limit, or route failure threshold; see 'HTCondor-CE Troubleshooting Guide'"
