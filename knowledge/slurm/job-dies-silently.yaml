title: The job stopped part way with no error in its output
symptoms:
  - slurm job dies partway through with no error message
  - my sbatch job just stops and the log ends abruptly
  - job vanished from squeue overnight, nothing in the output says why
  - slurm kills my job randomly after a few hours without explanation
  - sacct says FAILED but the error file is empty
  - long slurm jobs terminate unexpectedly while short ones finish
  - some array tasks die silently and succeed when resubmitted
  - slurm out file stops in the middle with no traceback
  - training under slurm ended early without any exception or warning
  - slurm job stops at a different point each time, the err file is empty
  - "slurm job ran for hours and then just got killed with nothing in the log"
cause: A process that is killed cannot report it. The usual killers are the memory limit, the time limit, preemption or `scancel`, a failed node, and a full quota, which also stops the error from being written.
steps:
  - do: Read every step's row. OUT_OF_MEMORY or signal 9 with MaxRSS near the request is memory (a brief peak can be missed). TIMEOUT, PREEMPTED and NODE_FAIL mean what they say. "CANCELLED by" gives the user id. FAILED is the program's own exit.
    run: sacct -D -j {job} -o jobid,state%25,exitcode,elapsed,timelimit,reqmem,maxrss,nodelist%25
  - do: In the output directory, check the quota and free space. Also read the separate `--error` file, if there is one.
    run: quota -s; df -h .
changes:
  - by: user
    when: it was memory or time
    do: Raise `--mem` or `--time`, with a margin.
    basis: suggested
  - by: user
    when: the failed jobs share a node
    do: Resubmit with `--exclude={node}`, and send the administrators the job ids.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sacct.1
  - https://github.com/nesi/support-docs/blob/main/docs/Getting_Started/FAQs/Why_Does_My_Program_Crash.md
