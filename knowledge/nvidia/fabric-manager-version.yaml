title: The fabric manager and the driver are different versions
match: [fabric manager NVIDIA GPU driver interface version, Please update with matching NVIDIA driver package]
cause: The two must match exactly, and one was updated without the other.
steps:
  - do: Compare it with the loaded driver.
    run: nv-fabricmanager --version; cat /proc/driver/nvidia/version
changes:
  - by: admin
    do: Install the fabric manager package of the loaded driver's version, and pin both. Reboot instead if a matching driver is installed but not yet loaded.
    apply: systemctl restart nvidia-fabricmanager
    basis: reported
sources: https://github.com/NVIDIA/gpu-operator/issues/1043
examples: "nv-fabricmanager[2210]: fabric manager NVIDIA GPU driver interface version 535.183.01 don't match with driver version 535.161.08."
