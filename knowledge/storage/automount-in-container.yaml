title: An automounted path is not reachable from the container
match:
  - phrase: Too many levels of symbolic links
    with_any: [cvmfs, autofs, automount]
symptoms:
  - autofs or CVMFS path works in the container only after visiting it outside
cause: The mount was made after the container or namespace started, and did not propagate into it.
steps:
  - do: Outside the container this should work. If not, the mount itself fails or the link really loops.
    run: ls {path}/
changes:
  - by: user
    do: Enter the path before starting the container and bind it by its full name. In Docker use `-v /cvmfs:/cvmfs:shared`.
    basis: reported
sources:
  - https://github.com/opensciencegrid/docs/pull/801
  - https://github.com/AIDASoft/podio/issues/163
examples: "bash: cd: /cvmfs/soft.example.org: Too many levels of symbolic links"
