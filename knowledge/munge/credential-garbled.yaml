title: What MUNGE was asked to decode is not a credential
match:
  - phrase: Invalid credential format
    with_any: [munge, unmunge]
  - "unmunge: Error: No credential specified"
  - Failed to match armor prefix
  - Failed to match armor suffix
cause: The input was empty or cut. In `munge -n | ssh node unmunge`, the first command failed or a login script consumed the input. Between daemons, the two sides use different authentication types.
steps:
  - do: This should print one line that starts with `MUNGE:`, and then decode it.
    run: munge -n; munge -n | unmunge
changes:
  - by: admin
    do: Mend the error that `munge -n` prints. For Slurm, give every host the same `AuthType`.
    basis: suggested
sources: https://github.com/dun/munge/blob/master/src/munged/dec.c
examples: "unmunge: Error: No credential specified"
