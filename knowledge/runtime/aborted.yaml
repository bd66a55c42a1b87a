title: The program aborted itself
role: consequence
match:
  - "Aborted (core dumped)"
  - "Program received signal SIGABRT"
  - "Fatal Python error: Aborted"
  - "Abort (core dumped)"
  - "IOT instruction (core dumped)"
  - "died with <Signals.SIGABRT: 6>"
cause: The program or a library called `abort()` after a failed check. The reason is printed just before this line, perhaps in the job's other output file.
steps:
  - do: Paste the 20 lines above it. If there are none, get a backtrace.
    run: gdb -batch -ex run -ex bt --args {program}
sources: https://github.com/bminor/glibc/blob/master/stdlib/abort.c
examples: "./run.sh: line 3: 5120 Aborted                 (core dumped) ./model"
