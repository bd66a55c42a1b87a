title: This user may not open the AMD GPU devices
match: ["Unable to open /dev/kfd read-write", "group, the default DRM access group"]
symptoms:
  - rocminfo works as root but normal users see no AMD GPU
cause: /dev/kfd and /dev/dri belong to the render or video group, and the user is not in it. "Operation not permitted" points to a job or container without a GPU instead.
steps:
  - do: Compare the files' group with yours.
    run: ls -l /dev/kfd /dev/dri/renderD*; id
changes:
  - by: admin
    do: Add the user to that group; it applies from their next login. Containers need `--group-add` with it.
    basis: upstream
sources: https://github.com/ROCm/rocminfo/blob/amd-staging/rocminfo.cc
examples: "Unable to open /dev/kfd read-write: Permission denied"
