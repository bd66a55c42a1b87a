title: enroot timed out locking the container's root folder
match: Could not acquire rootfs lock
cause: Starts of one container take turns and wait at most 30 seconds. Many started together, a hook is slow, or the folder is on a shared filesystem where `flock` fails.
steps:
  - do: See where containers are unpacked.
    run: grep ENROOT_DATA_PATH /etc/enroot/enroot.conf; echo $ENROOT_DATA_PATH
changes:
  - by: admin
    do: Put `ENROOT_DATA_PATH` on a disk of the node itself.
    basis: suggested
  - by: user
    do: Give concurrent jobs different container names.
    basis: suggested
sources: https://github.com/NVIDIA/enroot/blob/main/src/runtime.sh
examples: "[ERROR] Could not acquire rootfs lock"
