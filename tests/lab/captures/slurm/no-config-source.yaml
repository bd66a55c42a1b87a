entry: slurm/no-config-source
tested_on: Slurm 24.11
scenario: b1939834f5a5
remedy: 5065e4ac1f5e
verdict: diagnosed
output: |
  sinfo: error: resolve_ctls_from_dns_srv: res_nsearch error: Host name lookup failure
  sinfo: error: fetch_config: DNS SRV lookup failed
  sinfo: error: _establish_config_source: failed to fetch config
  sinfo: fatal: Could not establish a configuration source
