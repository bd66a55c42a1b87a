title: One broken machine or site swallows job after job
symptoms:
  - condor jobs fail within seconds on one particular machine
  - a black hole node is draining our HTCondor queue
  - condor retries keep landing on the same bad worker
  - condor jobs fail at one site but work everywhere else
  - a faulty execute host burns through all my DAG retries
  - all the condor jobs that failed instantly ran on the same host
cause: A machine that fails jobs at once is always free, so it attracts more of them, including the retries.
steps:
  - do: See whether the failures share a host.
    run: condor_history $USER -limit 200 -constraint 'ExitCode =!= 0' -af LastRemoteHost | sed 's/.*@//' | sort | uniq -c
changes:
  - by: user
    do: Exclude it, and tell its administrators. Join this to any existing requirements with `&&`. For a whole glidein site, test `GLIDEIN_Site` instead.
    file: submit file
    set: requirements = (Machine =!= "{host}")
    basis: suggested
  - by: user
    do: Or make each retry avoid the previous machine. A DAGMan `RETRY` is a new job and does not remember it.
    file: submit file
    set: |
      job_machine_attrs = Machine
      job_machine_attrs_history_length = 2
      max_retries = 3
      requirements = (TARGET.Machine =!= MY.MachineAttrMachine0)
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/man-pages/htcondor-jdl.rst
  - https://github.com/gwastro/pycbc/issues/763
