entry: gridengine/run-time-limit
tested_on: 'error: unable to read qmaster name: qmaster hostname in "/var/lib/gridengine/default/common/act_qmaster"
  has zero length

  Grid Engine'
scenario: a8c86eaa6945
remedy: f10bbe171fd7
verdict: diagnosed
output: |
  01/02/2027 13:26:35|  main|node01|I|starting up SGE 8.1.9 (lx-amd64)
  01/02/2027 13:26:39|  main|node01|W|job 1.1 exceeded hard wallclock time - initiate terminate method
