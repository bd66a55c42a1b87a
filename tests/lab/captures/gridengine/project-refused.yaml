entry: gridengine/project-refused
tested_on: 'error: unable to read qmaster name: qmaster hostname in "/var/lib/gridengine/default/common/act_qmaster"
  has zero length

  Grid Engine'
scenario: c48a8f365e08
remedy: 959c2a847482
verdict: diagnosed
output: |
  Unable to run job: job rejected: the requested project "genomics" does not exist
  Exiting.
