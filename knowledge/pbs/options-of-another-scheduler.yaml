title: PBS's qsub was given options of Grid Engine or another PBS
match:
  - "qsub: illegal -c value"
  - "qsub: illegal -p value"
  - "qsub: illegal -j value"
  - "qsub: invalid option --"
  - "qsub: illegal option --"
  - "qsub: unrecognized option"
cause: Grid Engine, Torque and PBS Pro all have a `qsub`, with different options. PBS reads Grid Engine's `-cwd` as `-c wd` and `-pe` as `-p e`; `-j y` and `-b y` are Grid Engine's too, and `-d` and `-F` are Torque's only.
steps:
  - do: See which scheduler this is, then find the qsub line that the tool builds.
    run: qstat --version
changes:
  - by: user
    do: Select the tool's PBS Pro or Torque mode, or run its local mode inside one job. In your own script, drop `-cwd`, use `-j oe`, request cores with `-l`, and change directory yourself.
    file: job script
    add: cd "$PBS_O_WORKDIR"
    basis: reported
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qsub.1B
  - https://github.com/NYU-BFX/hic-bench/issues/2
  - https://github.com/Xinglab/PAIRADISE/issues/7
examples: "qsub: illegal -c value \"\"\nusage: qsub [-a date_time] [-A account_string] [-b secs]"
