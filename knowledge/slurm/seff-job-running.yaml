title: seff has no figures until the job has ended
role: harmless
match: Efficiency statistics can only be obtained after the job has ended
symptoms:
  - seff shows zero cpu and memory efficiency for my running slurm job
  - seff gives no usage figures until the job has finished
  - sacct MaxRSS is blank while the job is still running
cause: seff reads the accounting database, which gets a step's usage when the step ends. For a running job use `sstat --allsteps -j` with its id.
sources: https://github.com/SchedMD/slurm/blob/master/contribs/seff/seff
examples: "WARNING: Efficiency statistics can only be obtained after the job has ended as seff tool is based on the accounting database data."
