title: The process used up its CPU time limit
match:
  - CPU time limit exceeded
  - phrase: "cpu limit exceeded"
    with_any: ["zsh:", "core dumped"]
gives_way_to: [pbs/*, gridengine/*, lsf/*, htcondor/*, openmpi/*, mpich/*]
symptoms:
  - long commands on the login node are always killed after the same CPU time
cause: Login nodes and some queues cap CPU seconds, summed over a process's threads. Grid Engine also sends this signal at the soft memory limit.
steps:
  - do: A number is the cap in seconds.
    run: ulimit -t
changes:
  - by: user
    do: Run it as a batch job with enough time; use a transfer node for long copies.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/manual/signal.texi
examples: CPU time limit exceeded (core dumped)
