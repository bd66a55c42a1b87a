title: mungekey will not overwrite the existing key
match:
  - "mungekey: Error: Failed to create {path}: File exists"
cause: The package has already made a key on this host. A cluster needs one key, the same everywhere.
changes:
  - by: admin
    do: Keep the controller's key and copy it over this one on the other hosts, owned by munge with mode 0400. Then restart munged.
    apply: systemctl restart munge
    basis: suggested
sources:
  - https://github.com/dun/munge/blob/master/src/mungekey/key.c
  - https://github.com/dun/munge/blob/master/src/mungekey/mungekey.8.in
examples: "mungekey: Error: Failed to create \"/etc/munge/munge.key\": File exists"
