title: The LSF job waits for another job
match:
  - "Dependency condition invalid or never satisfied"
  - "Job dependency condition not satisfied"
symptoms:
  - LSF job submitted with -w never starts after its parent failed
  - dependent bsub jobs stay pending forever
cause: Its `-w` condition is not yet true. "Never satisfied" means that it cannot become true, usually because a job named in `done()` failed.
steps:
  - do: See the earlier jobs and their states.
    run: bjdepinfo {job}
changes:
  - by: user
    do: Rerun the failed job and resubmit, or remove the dependency. Use `ended()` where failure should not block.
    apply: bmod -wn {job}
    risk: The job then starts even though the earlier job has not produced its input.
    undo: While it is still pending, restore the condition with `bmod -w`.
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
examples: Dependency condition invalid or never satisfied;
