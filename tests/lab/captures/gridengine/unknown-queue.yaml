entry: gridengine/unknown-queue
tested_on: 'error: unable to read qmaster name: qmaster hostname in "/var/lib/gridengine/default/common/act_qmaster"
  has zero length

  Grid Engine'
scenario: 002eaa1eb71c
remedy: ebae89aeea28
verdict: diagnosed
output: |
  Unable to run job: Job was rejected because job requests unknown queue "long.q"
  Exiting.
