title: Slurm recorded how the job ended
role: fallback
match:
  - phrase: FAILED {code}
    with_all: [ExitCode]
    with_any: [sacct, JobID]
  - phrase: ExitCode={code}
    with_any: [JobState=FAILED]
cause: Slurm writes the exit status, a colon, and the signal that ended the job. The status is that of the script's last command, so the reason is in the job's output.
steps:
  - do: Find the step that failed, then read the end of the job's error file.
    run: sacct -j {job} -o jobid,jobname,state,exitcode,elapsed,maxrss,nodelist
sources: https://slurm.schedmd.com/faq.html
examples: "JobID State ExitCode\n7100 FAILED 1:0"
codes:
  "127:0":
    title: The job script ran a command that was not found
    role: cause
    weight: broad
    cause: Status 127 is the shell's "command not found", or the loader's missing library.
    changes:
      - by: user
        do: Find the name in the job's error file, and load its module or environment inside the script.
        basis: suggested
    examples: "JobID State ExitCode\n7101 FAILED 127:0"
  "126:0":
    title: The job script ran a file that is not executable
    role: cause
    weight: broad
    cause: Status 126 means that the shell found the file but could not execute it.
    changes:
      - by: user
        do: Use `chmod u+x` on the file named in the error output, and check that it is built for the node.
        basis: suggested
    examples: "JobID State ExitCode\n7102 FAILED 126:0"
  "137:0":
    also: ["9:0", "0:9"]
    title: The job's program was probably killed with SIGKILL
    role: cause
    weight: broad
    cause: The out-of-memory killer is the usual sender; Slurm also sends it after a cancel or time limit.
    changes:
      - by: user
        do: If `MaxRSS` is near the request, raise `--mem`.
        basis: suggested
    examples: "JobID State ExitCode\n7103 FAILED 137:0"
  "139:0":
    also: ["11:0", "0:11"]
    title: The job's program probably ended in a segmentation fault
    role: cause
    weight: broad
    cause: Signal 11 means an invalid memory access, from a bug, a mismatched library or too small a stack.
    changes:
      - by: user
        do: Try `ulimit -s unlimited`, load the modules used for the build, and get a backtrace from a build with `-g`.
        basis: suggested
    examples: "JobID State ExitCode\n7104 FAILED 139:0"
  "132:0":
    also: ["0:4"]
    title: The job's program used an instruction that the node's CPU lacks
    role: cause
    weight: broad
    cause: Signal 4 is SIGILL. The program was probably built on a newer CPU.
    changes:
      - by: user
        do: Rebuild without `-march=native`, or pick newer nodes with `--constraint`.
        basis: suggested
    examples: "JobID State ExitCode\n7105 FAILED 132:0"
