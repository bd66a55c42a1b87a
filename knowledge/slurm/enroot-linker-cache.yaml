title: An enroot hook cannot run ldconfig in this image
match: Failed to refresh the dynamic linker cache
cause: Hooks that bring host libraries into the container need glibc's `ldconfig`. Alpine and other musl images have a different one.
steps:
  - do: The next log line names the hook. Check whether the image is based on Alpine.
changes:
  - by: user
    do: Use an image with glibc, such as Ubuntu or Rocky Linux, or turn that hook off as your site documents.
    basis: reported
sources:
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/container-engine/known-issue.md
examples: "slurmstepd: error: pyxis:     [ERROR] Failed to refresh the dynamic linker cache"
