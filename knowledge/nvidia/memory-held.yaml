title: GPU memory is in use with no job to own it
symptoms:
  - nvidia-smi shows memory used but no processes
  - GPU memory not freed after the job ended
  - leftover processes keep holding the GPU
  - GPU is already full when my job starts
  - nvidia-smi shows 100% utilisation with no running process
  - killed my training but the VRAM is still allocated
  - gigabytes of GPU memory are used but the process list is empty
  - GPU shows many GB used with no process listed and no job
cause: A process outlived its job and still holds the device. Inside a container, nvidia-smi also cannot list processes from outside it.
steps:
  - do: On the host, list the holders. Without root you see only your own.
    run: fuser -v /dev/nvidia*
changes:
  - by: user
    do: End your own leftover processes by their ids.
    basis: suggested
  - by: admin
    do: Track jobs with `ProctrackType=proctrack/cgroup`. Reboot the drained node if a process cannot be killed.
    basis: suggested
sources: [https://github.com/pytorch/pytorch/blob/main/docs/source/notes/faq.rst]
