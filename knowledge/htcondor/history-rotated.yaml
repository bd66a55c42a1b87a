title: A finished job is not in condor_history
symptoms:
  - condor_history does not show my old jobs any more
  - I cannot find my finished HTCondor job in condor_history
  - condor_history only goes back a few days
  - completed condor jobs vanish from the history on a busy schedd
  - condor_history returns nothing for last month's cluster ids
cause: Each schedd keeps its own history, by default three files of 20 MB, which a busy access point fills within hours.
steps:
  - do: Ask the schedd that ran the job. If it has nothing, the job's own event log is the record that remains.
    run: condor_history -name {schedd} {job} -limit 1
changes:
  - by: admin
    do: Keep more history.
    file: condor_config.local
    set: |
      MAX_HISTORY_LOG = 500000000
      MAX_HISTORY_ROTATIONS = 20
    apply: condor_reconfig
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/global.rst
