title: The PBS job was put on hold
weight: warning
match:
  - phrase: "Job held by {user} on"
    with_any: [qstat, comment, Hold_Types, PBS]
cause: The job stays in state H until whoever placed the hold releases it.
steps:
  - do: Read `Hold_Types`. `u` is a user hold; `o` and `s` need an operator or manager.
    run: qstat -f {job}
changes:
  - by: user
    do: Release your own hold. For any other, ask the administrators why it was placed.
    apply: qrls {job}
    basis: upstream
sources: https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/known-issues.md
examples: "comment = Job held by alice on Mon Mar  3 09:10:11 2025"
