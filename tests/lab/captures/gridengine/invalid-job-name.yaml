entry: gridengine/invalid-job-name
tested_on: 'error: unable to read qmaster name: qmaster hostname in "/var/lib/gridengine/default/common/act_qmaster"
  has zero length

  Grid Engine'
scenario: afddbe61d57c
remedy: b0a8a1f5738c
verdict: diagnosed
output: |
  Unable to run job: denied: "01_align.sh" is not a valid object name (cannot start with a digit)
  Exiting.
