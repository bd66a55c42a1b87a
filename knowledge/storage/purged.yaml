title: Files on scratch were purged
symptoms:
  - my files disappeared from scratch
  - old data on scratch was deleted automatically
  - files in scratch are gone but the empty folders remain
  - conda environment on scratch broke after some weeks, files missing
cause: Most sites delete scratch files unused for some weeks, without backup. Unpacked files with old dates and software environments can lose parts early.
steps:
  - do: Read your site's purge policy, and rule out a missing mount.
    run: df -h {directory}
changes:
  - by: user
    do: Recreate the data, and keep results and environments in project storage.
    basis: suggested
sources: https://github.com/olcf/olcf-user-docs/blob/master/data/index.rst
