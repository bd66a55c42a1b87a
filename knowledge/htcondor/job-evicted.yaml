title: The job was evicted and will start again
role: consequence
match:
  - phrase: "Job was evicted."
    with_any: ["004", checkpointed, condor, htcondor, Run Remote Usage]
  - "Job was not checkpointed"
symptoms:
  - my HTCondor jobs keep getting evicted
  - condor preempts my long jobs
  - condor job restarts from the beginning after hours
  - condor kicks my job off the machine before it finishes
  - long HTCondor jobs lose their progress when glideins expire
  - higher priority users vacate my running condor jobs
cause: The slot was taken back through preemption, draining, a node policy or a pilot's end. An eviction is also logged just before a hold or removal.
steps:
  - do: Read the next event in the job log, then the recorded reason.
    run: condor_q {job} -af VacateReason NumJobStarts LastRemoteHost
changes:
  - by: user
    do: Have the program save its state and exit 85 every hour or so; HTCondor keeps the files and restarts it.
    file: submit file
    set: |
      checkpoint_exit_code = 85
      transfer_checkpoint_files = {files}
    values: {files: the state files}
    basis: suggested
  - by: admin
    do: Let running jobs finish before preemption takes effect.
    file: condor_config.local
    set: MAXJOBRETIREMENTTIME = 86400
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/vacate-code-table.rst
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_event.cpp
examples:
  - "004 (412.000.000) 03/02 10:15:07 Job was evicted."
