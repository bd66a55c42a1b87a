title: The job passed the site's run-time limit
match:
  - "wall time exceeded allowed max"
  - phrase: "runtime exceeded maximum"
    with_any: [slot, slot1, slot2, held, hold, condor, htcondor]
  - phrase: "Job failed to complete in {hours} hrs"
    with_any: [slot, slot1, slot2, held, hold, condor, htcondor]
  - "job exceeded allowed walltime"
symptoms:
  - condor job on lxplus is removed after twenty minutes
  - long HTCondor jobs are aborted at the site's maximum run time
cause: A site policy held or removed the job for running too long. Such pools give a short default unless the job declares its length, and output is normally lost.
steps:
  - do: Read the rule, which names the job attribute that sets the limit.
    run: condor_config_val -dump SYSTEM_PERIODIC
changes:
  - by: user
    do: Declare a longer run time with your site's attribute. CERN uses `+MaxRuntime` in seconds or `+JobFlavour`; an HTCondor-CE uses `+maxWallTime` in minutes.
    file: submit file
    set: +MaxRuntime = {seconds}
    values: {seconds: the longest expected run plus a margin}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: If you are at the site's maximum, split the work or checkpoint.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
  - https://github.com/htcondor/htcondor-ce/pull/396
examples:
  - "Job removed by SYSTEM_PERIODIC_REMOVE due to wall time exceeded allowed max."
