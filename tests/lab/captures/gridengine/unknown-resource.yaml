entry: gridengine/unknown-resource
tested_on: Grid Engine 8.1
scenario: 2dd280ed5fec
remedy: 015eaa0b0f60
verdict: diagnosed
output: |
  Unable to run job: unknown resource "ram_free"
  Exiting.
