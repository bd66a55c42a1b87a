entry: gridengine/unknown-resource
tested_on: 'error: unable to read qmaster name: qmaster hostname in "/var/lib/gridengine/default/common/act_qmaster"
  has zero length

  Grid Engine'
scenario: 2dd280ed5fec
remedy: 015eaa0b0f60
verdict: diagnosed
output: |
  Unable to run job: unknown resource "ram_free"
  Exiting.
