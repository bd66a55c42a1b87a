title: The Grid Engine job is in error state (Eqw)
weight: broad
match:
  - phrase: "Job is in error state"
    with_any: [scheduling info, qstat, cannot run]
  - phrase: "submit/start at"
    with_all: [Eqw]
  - phrase: qstat
    with_all: [Eqw]
  - phrase: "Eqw {date} {time}"
    with_any: [qstat, qsub, queue.pl]
  - "in Eqw state"
  - "in state Eqw"
  - "caused action: Job {job} set to ERROR"
  - "Job-array task {task} set to ERROR"
  - "Jobs dropped because of error state"
symptoms:
  - some of my SGE array tasks went into Eqw and stay there
  - my SGE jobs go to Eqw and never start
  - qstat shows Eqw for some of my array tasks
  - Grid Engine job drops into error state right after submission
  - jobs return to Eqw after I clear them with qmod
  - every qsub job ends up in Eqw on Grid Engine
cause: A node tried to start the job and failed for a reason tied to the job, most often an output or working directory that is missing or not writable there. A script that exits with 100 has the same effect. It waits until the error is cleared.
steps:
  - do: Read the reason, and paste it here if it is unclear.
    run: qstat -j {job} | grep 'error reason'
changes:
  - by: user
    do: Mend that, then clear the state, or delete the job and resubmit.
    apply: qmod -cj {job}
    basis: upstream
sources:
  - https://github.com/gridengine/gridengine/blob/master/www/howto/troubleshooting.html
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sge_status.5
examples: "job-ID prior name user state submit/start at queue slots ja-task-ID\n 4412 0.55500 run.sh alice Eqw 03/04/2024 10:00:01 1"
