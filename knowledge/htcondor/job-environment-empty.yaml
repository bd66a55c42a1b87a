title: The job does not get your login environment
match:
  - phrase: 'KeyError(key="HOME")'
    with_any: [condor, htcondor]
  - phrase: "KeyError: 'HOME'"
    with_any: [condor, htcondor]
  - phrase: "KeyError: 'USER'"
    with_any: [condor, htcondor]
  - phrase: "KeyError: 'PATH'"
    with_any: [condor, htcondor]
  - phrase: "HOME: unbound variable"
    with_any: [condor, htcondor]
symptoms:
  - script works on the login node but fails under condor
  - environment variables are not set in my HTCondor job
  - condor job cannot find my python modules
  - my conda environment is not active in condor jobs
  - HOME and PATH are missing when HTCondor runs my script
  - condor job uses the system python instead of mine
  - script cannot import packages under HTCondor but can on the submit node
cause: HTCondor starts jobs with an almost empty environment and reads no shell start-up files, so `PATH`, modules, conda settings and, on older versions, `HOME` may all be missing.
steps:
  - do: Run `env` as a job, and compare it with your shell's.
changes:
  - by: user
    do: Set what the job needs. Without a shared home, use `export HOME=$PWD` in the job script instead.
    file: submit file
    set: environment = "HOME=$ENV(HOME) PATH=$ENV(PATH)"
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Or copy the whole environment, where the site allows it and the nodes share your file systems.
    file: submit file
    set: getenv = True
    basis: suggested
sources:
  - https://github.com/JuliaParallel/ClusterManagers.jl/issues/51
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/env-of-job.rst
examples:
  - |
    File "/var/lib/condor/execute/dir_811/run.py", line 4, in <module>
    KeyError: 'HOME'
