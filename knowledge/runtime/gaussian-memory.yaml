title: Gaussian could not allocate its memory
match:
  - "galloc: could not allocate memory"
cause: Gaussian takes all of `%Mem` at once and needs more beside it. That exceeded the job's limit or the node's free memory.
changes:
  - by: user
    do: Request more memory for the job, or lower `%Mem` in the input to about three quarters of the request.
    basis: suggested
sources:
  - https://github.com/uvarc/rc-website/blob/main/content/userinfo/hpc/software/gaussian.md
  - https://github.com/ReactionMechanismGenerator/ARC/blob/main/arc/job/trsh.py
examples:
  - "galloc:  could not allocate memory."
