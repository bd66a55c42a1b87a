entry: gridengine/not-a-submit-host
tested_on: 'error: unable to read qmaster name: qmaster hostname in "/var/lib/gridengine/default/common/act_qmaster"
  has zero length

  Grid Engine'
scenario: 008609737e2e
remedy: c11210a32730
verdict: diagnosed
output: |
  Unable to run job: denied: host "node01" is not a submit host
  Exiting.
