title: The node's LVM pool for job scratch space is full
match: Underlying thin pool is out of space and not recovering
cause: Each job gets a thin volume, and together they have used up the pool behind them. The job itself may be within its request.
steps:
  - by: admin
    do: On the node, read the pool's data and metadata use, and look for volumes of ended jobs.
    run: lvs
changes:
  - by: user
    do: Release the job so that it can run elsewhere.
    apply: condor_release {job}
    basis: suggested
  - by: admin
    do: Extend the pool with `lvextend`.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/starter.cpp
examples: "Error from slot1@cn04: Underlying thin pool is out of space and not recovering"
