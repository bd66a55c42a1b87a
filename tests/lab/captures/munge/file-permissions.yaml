entry: munge/file-permissions
tested_on: Slurm 24.11
scenario: f6d7a235de87
remedy: 6c0da63e7327
verdict: diagnosed
output: |
  munged: Notice: Starting munge-0.5.16 daemon (pid 264)
  munged: Info: Set origin address to 127.0.0.1 (lo)
  munged: Info: Seeded PRNG with 128 bytes from getrandom()
  munged: Info: Seeded PRNG with 1024 bytes from "/var/lib/munge/munged.seed"
  munged: Error: Keyfile is insecure: "/etc/munge/munge.key" should not be readable or writable by group (perms=0644)
