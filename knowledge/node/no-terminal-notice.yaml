title: A start-up file expects a terminal, and the job has none
role: harmless
match:
  - "stty: standard input: Inappropriate ioctl for device"
  - "tput: No value for $TERM and no -T specified"
cause: A line in `~/.bashrc` or a profile calls `stty` or `tput`. The job is not affected; to silence it, put that line inside `if [ -t 0 ]; then ... fi`.
sources:
  - https://github.com/coreutils/coreutils/blob/master/src/stty.c
examples: "stty: 'standard input': Inappropriate ioctl for device"
