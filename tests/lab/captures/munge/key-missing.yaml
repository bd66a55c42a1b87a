entry: munge/key-missing
tested_on: Slurm 24.11
scenario: c28485bad58b
remedy: 31bde6973986
verdict: diagnosed
output: |
  munged: Notice: Starting munge-0.5.16 daemon (pid 265)
  munged: Info: Set origin address to 127.0.0.1 (lo)
  munged: Info: Seeded PRNG with 128 bytes from getrandom()
  munged: Info: Seeded PRNG with 1024 bytes from "/var/lib/munge/munged.seed"
  munged: Error: Failed to find keyfile "/etc/munge/munge.key": No such file or directory (Did you run mungekey?)
