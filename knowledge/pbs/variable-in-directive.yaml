title: Variables are not expanded in PBS directives
symptoms:
  - my PBS output file is literally named with $PBS_JOBID in it
  - a shell variable in a PBS directive line is not replaced with its value
  - PBS job name shows the variable instead of its value
  - script arguments are not expanded in PBS header lines
  - qsub takes the dollar variable in my output path literally
cause: qsub reads `#PBS` lines before any shell runs. OpenPBS and PBS Pro take `$NAME` literally; Torque expands a few, such as `$PBS_JOBID`, in output paths only.
steps:
  - do: See what the server recorded.
    run: qstat -f {job} | grep -A1 _Path
changes:
  - by: user
    do: Pass the value on the qsub command line, or redirect inside the script.
    file: job script
    add: exec > "$PBS_O_WORKDIR/$PBS_JOBID.log" 2>&1
    basis: suggested
sources:
  - https://github.com/argonne-lcf/user-guides/issues/493
  - https://github.com/Linwei94/NCI-Gadi-tutorial/issues/1
