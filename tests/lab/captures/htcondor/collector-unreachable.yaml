entry: htcondor/collector-unreachable
tested_on: HTCondor 23.9
scenario: a1a5441bda3d
remedy: '492176110143'
verdict: diagnosed
output: |
  Error: communication error
  CEDAR:6001:Failed to connect to <127.0.0.1:9618>
