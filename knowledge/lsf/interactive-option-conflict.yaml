title: The option does not suit an interactive LSF job
match:
  - Interactive job cannot be rerunnable
  - Input file not allowed with pseudo-terminal
cause: A job started with `-I`, `-Ip` or `-Is` cannot be rerun (`-r`), and one with a terminal cannot take an input file (`-i`).
changes:
  - by: user
    do: Drop `-r` or `-i`, or submit it as a batch job.
    basis: upstream
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
examples: "Interactive job cannot be rerunnable. Job not submitted."
