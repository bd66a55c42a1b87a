title: This user may not perform the GPU operation
match:
  - phrase: Insufficient Permissions
    with_any: [nvml, nvidia-smi, compute instances, GPU instances]
  - NVML_ERROR_NO_PERMISSION
  - NVMLError_NoPermission
cause: Changing clocks, power, compute mode or MIG needs root, as does querying the parent of a MIG device. If NVML cannot even start, the device files are closed to this user.
steps:
  - do: See the device files. They are normally open to all; otherwise note the group.
    run: ls -l /dev/nvidia*; id
changes:
  - by: user
    do: Ask the administrators to make the setting. Under Slurm, `--gpu-freq` can set clocks for a job.
    basis: suggested
  - by: admin
    when: the files belong to a group that the user lacks
    do: Add the user to it, or correct `NVreg_DeviceFileGID` in /etc/modprobe.d.
    basis: suggested
sources: [https://github.com/gpuopenanalytics/pynvml/issues/19, https://github.com/Project-HAMi/HAMi/issues/1044]
examples: "Failed to initialize NVML: Insufficient Permissions"
