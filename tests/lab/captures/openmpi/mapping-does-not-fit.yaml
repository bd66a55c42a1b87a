entry: openmpi/mapping-does-not-fit
tested_on: Open MPI 4.1
scenario: 42b8dbe28c44
remedy: 0ef0802adc20
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  Your job has requested more processes than the ppr for
  this topology can support:

    App: ./hello
    Number of procs:  4
    PPR: 2:node

  Please revise the conflict and try again.
  --------------------------------------------------------------------------
