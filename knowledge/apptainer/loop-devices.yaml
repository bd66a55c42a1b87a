title: No loop device is free to mount the image
match:
  - "failed to find loop device"
  - "no loop devices available"
  - "could not attach image file to loop device"
  - "No more available loop devices, try increasing"
  - "Could not obtain the image loop device"
symptoms:
  - some apptainer containers fail to start when many run on one node
cause: Each setuid container takes a loop device. They are used up, or the `loop` module is not loaded.
steps:
  - do: On the node, count those in use.
    run: losetup -a | wc -l
changes:
  - by: admin
    do: Load the module with `modprobe loop`, and let containers of one image share a device. Raise `max loop devices` if need be.
    file: apptainer.conf
    set: shared loop devices = yes
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/pkg/util/apptainerconf/config.go
examples: "FATAL:   container creation failed: failed to find loop device: could not attach image file to loop device: no loop devices available"
