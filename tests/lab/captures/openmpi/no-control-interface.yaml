entry: openmpi/no-control-interface
tested_on: Open MPI 4.1
scenario: f6490f7fa566
remedy: 85d6a0393598
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  None of the TCP networks specified to be included for out-of-band communications
  could be found:

    Value given: ib0

  Please revise the specification and try again.
  --------------------------------------------------------------------------
  --------------------------------------------------------------------------
  No network interfaces were found for out-of-band communications. We require
  at least one available network for out-of-band messaging.
  --------------------------------------------------------------------------
