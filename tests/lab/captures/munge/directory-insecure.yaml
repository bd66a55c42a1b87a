entry: munge/directory-insecure
tested_on: Slurm 24.11
scenario: 49238eb0083d
remedy: f760f324e854
verdict: diagnosed
output: |
  munged: Notice: Starting munge-0.5.16 daemon (pid 263)
  munged: Info: Set origin address to 127.0.0.1 (lo)
  munged: Info: Seeded PRNG with 128 bytes from getrandom()
  munged: Info: Seeded PRNG with 1024 bytes from "/var/lib/munge/munged.seed"
  munged: Error: Keyfile is insecure: group-writable permissions without sticky bit set on "/etc/munge"
