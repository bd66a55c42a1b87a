entry: gridengine/positive-priority
tested_on: 'error: unable to read qmaster name: qmaster hostname in "/var/lib/gridengine/default/common/act_qmaster"
  has zero length

  Grid Engine'
scenario: 00a3dda610ba
remedy: 87072b90f18a
verdict: diagnosed
output: |
  Unable to run job: job rejected: positive submission priority requires operator privileges
  Exiting.
